"""Clock times: 9:05, 14:30, 1.59 p.m., 5pm."""

import re
from collections.abc import Iterator

from normalizers.readings import Choice, Reading, either
from normalizers.stages.numbers.said import END, Cue, Said, optional
from normalizers.stages.numbers.speller import Speller

_HALF_OF_DAY = r"(?: ?(?P<half>[ap])(?:\.? ?m(?![a-z])\.?))"
_TIME = re.compile(
    rf"(?P<hour>[01]?[0-9]|2[0-4])(?:(?P<mark>[:.]?)(?P<minute>[0-5][0-9])(?::(?P<second>[0-5][0-9]))?)?"
    rf"(?:{_HALF_OF_DAY}|{END}(?: o'?clock\b)?)",
    re.I,
)


class Clock:
    def __init__(self, speller: Speller) -> None:
        self.speller = speller

    def read(self, text: str, at: int, cue: Cue) -> Said | None:
        found = _TIME.match(text, at)
        if not found or cue == Cue.LETTERS:
            return None
        hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
        if found["mark"] != ":" and not (found["half"] and 1 <= hour <= 12):
            return None
        speller = self.speller
        half = f"{found['half'].lower()}m" if found["half"] else ""
        if second:
            usual: Reading = speller.small[hour], self._minutes(minute), self._minutes(second)
        elif minute:
            usual = speller.small[hour], self._minutes(minute)
        elif not found["minute"]:
            usual = speller.small[hour]
        else:
            on_the_hour = speller.word("o_clock") if 1 <= hour <= 12 else speller.hundred
            usual = speller.small[hour], optional(on_the_hour, usual=not half)
        others = self._others if found["minute"] else lambda *_: ()
        reading = Choice(usual, lambda: others(hour, minute, second, bool(half))), half
        # The whole is a value too, so that 10:15 is not the range 10-15.
        values = *(str(part) for part in (hour, minute, second) if part), f"{hour}:{minute}:{second}"
        return Said(reading, values if found["minute"] else values[:1], "clock time", found.end())

    def _minutes(self, minute: int) -> Reading:
        speller = self.speller
        if minute >= 10:
            return speller.small[minute]
        return either(speller.word("zero"), speller.zero), speller.small[minute]

    def _others(self, hour: int, minute: int, second: int, has_half: bool) -> Iterator[Reading]:
        speller, small = self.speller, self.speller.small
        hours, minutes, seconds = (either(*speller.words[name]) for name in ("hours", "minutes", "seconds"))
        link = optional(speller.word("and"))
        if second:
            yield small[hour], hours, small[minute], minutes, link, small[second], seconds
            return
        if not has_half:
            yield (
                speller.zero if hour < 10 else "",
                small[hour],
                self._minutes(minute) if minute else speller.hundred,
            )
            yield small[hour], self._minutes(minute) if minute else speller.word("o_clock")
            if minute:  # a duration
                yield small[hour], hours, link, small[minute], minutes
                yield small[hour], minutes, link, small[minute], optional(seconds)
            if hour == 1 and minute >= 10:  # a ratio; "ten to five" for 10:05 would be another time
                yield small[hour], speller.word("to"), small[minute]
        yield self._on_the_dial(hour, minute), optional("pm") if hour > 12 and not has_half else ""

    def _on_the_dial(self, hour: int, minute: int) -> Reading:
        speller = self.speller
        now, following = speller.small[hour % 12 or 12], speller.small[hour % 12 + 1]
        if not minute:
            return now, optional(speller.word("o_clock"))
        distance = min(minute, 60 - minute)
        count: list[Reading] = [(speller.small[distance], optional(speller.any("minutes")))]
        if distance == 15:
            count.append((optional(speller.word("articles")), speller.word("quarter")))
        if distance == 30:
            count.append(speller.word("half"))
        toward = (speller.any("past"), now) if minute <= 30 else (speller.any("before"), following)
        return either((now, self._minutes(minute)), (either(*count), toward))

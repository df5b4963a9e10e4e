"""basic.yaml on every script."""

import json
import random
import unicodedata

import pytest

import normalizers

ODD = [
    *"aIlJ5 0 ''\"..,,--$%:/·’´¨…—™²¼₂º˚CİıŀŉẞΣσςΟΪʼאג׳״هبرـﹱﷺ٪ա՞好カﾞน้ําำकि़्ന്ᄀ가ᅡ",
    *"\u0301\u0307\u030c\u0338\u0345\u064e\u200b\u200c\u200c\u200d\u00ad\u3164\ufe0f\0=<",
]


def random_texts(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        size = rng.randint(1, 8)
        yield "".join(
            rng.choice(ODD) if rng.random() < 0.9 else chr(rng.randrange(0x20000)) for _ in range(size)
        )


@pytest.fixture(scope="module")
def basic():
    return normalizers.load("basic")


@pytest.mark.parametrize(
    "text",
    [
        "मैं हिंदी बोलता हूँ",
        "நான் தமிழ் பேசுகிறேன்",
        "ฉันทำน้ำส้ม",
        "ຂ້ອຍດື່ມນ້ຳ",
        "আমি বাংলা বলি",
        "ខ្ញុំនិយាយខ្មែរ",
        "သူ၏ အိမ်၌",
        "أَنَا أَتَكَلَّمُ",
        "من می\u200cروم",
        "עו\"ד צ'יפס סנדוויץ'",
        "저는 한국어를 합니다",
        "größe über füße",
        "tôi nói tiếng việt",
        "l'école d'aujourd'hui",
        "м'ясо й їжа",
        "hawaiʻi",
        "σ'αγαπώ κόσμος",
    ],
)
def test_clean_text_is_unchanged(basic, text):
    assert basic(text) == unicodedata.normalize("NFC", text)
    assert basic(unicodedata.normalize("NFD", text)) == basic(text)


def test_no_mark_on_a_letter_is_lost(basic):
    marks = [chr(code) for code in range(0x300, 0x2000) if unicodedata.category(chr(code))[0] == "M"]
    invisible = "\u034f\u17b4\u17b5\u180b\u180c\u180d\u180f"
    for mark in set(marks) - set(invisible):
        (word,) = basic.words(f"क{mark}क")
        assert word != "कक", ascii(mark)


def test_reported_pairs(basic, shared_data):
    pairs = map(json.loads, (shared_data / "pairs" / "reports.jsonl").read_text("utf-8").splitlines())
    ours = [pair for pair in pairs if pair.get("rules") == "basic.yaml"]
    assert ours
    for pair in ours:
        errors = normalizers.score(pair["a"], pair["b"], rules=basic, unit=pair.get("unit", "word")).errors
        assert (errors == 0) == (pair["want"] == "same"), pair


def test_a_second_pass_changes_nothing(basic):
    for text in random_texts(seed=1, count=10_000):
        assert basic(basic(text)) == basic(text), ascii(text)


def test_none_splits_on_every_kind_of_whitespace():
    spaces = [chr(code) for code in range(0x3001) if chr(code).isspace()]
    assert normalizers.load("none").words("A,".join(spaces)) == ["A,"] * (len(spaces) - 1)

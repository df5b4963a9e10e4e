version: 1
description: Unicode forms, case and punctuation. Safe for every script.

stages:
  # First, so that the later stages meet one apostrophe, one hyphen and no full-width letters.
  # Accents and vowel signs stay: they tell words apart.
  - use: unicode
  - use: case
  # Last, because a mark is judged by its neighbours, and an invisible character would hide them.
  # Symbols stay, since they are spoken.
  - use: punctuation

examples:
  - {in: "“Well… it’s John’s!”", out: "well it's john's"}
  - {in: "'Twenty-one', she said", out: "twenty one she said"}
  - {in: "It fell -1.5% to $1,200.", out: "it fell -1.5% to $1,200"}
  - same: ["ﬁve ＡＢＣ", "five abc", "fi\u00adve a\u200bbc"]
  - differ: ["we're", "were", "we re"]
  - differ: ["1.5", "15", "-1.5"]
  - differ: ["10²", "102"]
  # German, Spanish, Catalan
  - same: ["Grüße!", "gru\u0308ße"]
  - differ: ["Bär", "Bar"]
  - differ: ["Maße", "Masse"]
  - differ: ["año", "ano"]
  - {in: "Coŀlegi, il·lusió", out: "col·legi il·lusió"}
  # Turkish: set `dotless_i` on the case stage to lower I to ı.
  - {in: "İzmir'de", out: "izmir'de"}
  - differ: ["sınır", "sinir"]
  # Greek, Armenian
  - same: ["ΦΩΣ.ΝΑΙ", "φως ναι", "φωσ ναι"]
  - {in: "Ինչո՞ւ։", out: "ինչու"}
  # Hebrew
  - same: ["דו״ח", "דו\"ח"]
  - {in: "ג׳ורג׳.", out: "ג'ורג'"}
  # Persian: a non-joiner that shows is spelling.
  - differ: ["نامه\u200cای", "نامهای"]
  - same: ["روز\u200cها", "روزها"]
  # Hindi, Tamil, Malayalam, Thai, Chinese
  - {in: "पानी ठंडा है।", out: "पानी ठंडा है"}
  - differ: ["கடல்", "குடல்"]
  - same: ["അവൾ", "അവള്\u200d"]
  - {in: "น้ำเย็น", out: "น้ำเย็น"}
  - {in: "他说‘好’了。", out: "他说 好 了"}

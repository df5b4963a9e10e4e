version: 1
description: English as spoken words. Two texts score zero errors when they are the same speech.

stages:
  - name: unicode
    accents: remove  # café, cafe
  - tags
  # These read case and punctuation (ER, Dr., $1.50), so they come before both are removed.
  - fillers
  - addresses
  - abbreviations  # before numbers, which need "Jan. 15" as a month
  - numbers
  - symbols  # those that no number has claimed
  - name: cutoffs
    enabled: false
  - contractions
  - case
  - name: punctuation
    symbols: remove
    keep: [uh-huh, uh-uh, mm-mm, uh-oh]
  # These see plain words, so a second pass finds what the first one found.
  - name: spelling
    words: [en/variants.yaml, {o: [o, oh]}]
  - number_words
  - name: repeats
    enabled: false

scoring:
  readings: true
  compounds: true
  function_words: en/function-words.yaml
  negations: en/negations.yaml
  number_words: en/number-words.yaml
  join: en/join.yaml
  keep_apart: en/keep-apart.yaml

examples:
  - {in: "Dr. Lee paid $5.", out: doctor lee paid five dollars}
  - {in: "The ﬁrst café", out: the first cafe}
  - {in: "[noise] yes (not today)", out: yes not today}
  - {in: "Um, the ER has a 10 mm tube", out: the er has a ten millimeter tube}
  - {in: "Write to ann@example.org.", out: write to ann at example dot org}
  - {in: "St. Paul's is on Mill St.", out: saint paul's is on mill street}
  - {in: "next gen R&D", out: next gen r and d}
  - {in: "We can't find John's pen", out: we can not find john's pen}
  - {in: "OK, what colour?", out: okay what color}
  - {in: "a hundred and five", out: one hundred five}
  - {in: "two three days", out: two three days}
  - same: ["in 2021", "in twenty twenty one"]
  - same: ["in 2021", "in two thousand and twenty one"]
  - same: ["she's left", "she has left"]
  - same: ["health care", "healthcare"]
  - differ: ["she is left", "she has left"]
  - differ: ["$5.50", "$550"]
  - differ: ["not able", "notable"]
  - differ: ["uh-huh", "uh-uh"]

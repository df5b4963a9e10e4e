version: 1
description: English as en.yaml has it, but with numbers in digits.
extends: en.yaml

stages:
  - name: numbers
    use: digits
  - name: joined-digits  # what punctuation and spelling have brought together: "5, million", "5 per cent"
    use: digits
    after: spelling
    readings: false
    words: [en/numbers.yaml, {short_scales: [bn billion]}]  # the k of "$10 k cup" has lost its hyphen

examples:
  - {in: twenty one dollars, out: $21}
  - {in: "It fell two point five percent in nineteen eighty-four", out: it fell 2.5% in 1984}
  - {in: "three euros and five cents, or €1.2m", out: €3.05 or €1200000}
  - {in: "no one waits two three days", out: no one waits 2 3 days}
  - same: ["flight 370", "flight three seventy"]
  - differ: ["twenty, one", "twenty one"]

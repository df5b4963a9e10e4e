# Every key of format version 1. Users have files like this one: it must keep loading, unedited.
version: 1
description: A house style.
extends: parent.yaml

stages:
  - {name: unicode, form: NFKC, shapes: true, invisible: remove, accents: remove}
  - {name: case, dotless_i: false, plain: false}
  - {name: punctuation, symbols: remove, keep: [uh-huh]}
  - name: shouting
    enabled: false
  - use: tags
    before: unicode
    brackets: ["[]", "<>", "{}", "()"]
    max_words: 3
  - name: house
    ignore_case: true
    words:
      - terms.yaml
      - {no: nope, 007: bond, sql: [sequel, s q l]}
  - name: tickets
    use: regex
    after: case
    ignore_case: yes
    word_characters: 'a-z0-9'
    python_unicode: off
    rules:
      - {pattern: '\bT(\d+)\b', with: 'ticket \1'}

scoring:
  readings: true
  compounds: true
  function_words: [a, the]
  negations: &terms [not]
  join: [any one]
  keep_apart: [green house]
  number_words: [one, two]
  key_terms: *terms

examples:
  - {in: "No, 007 (laughs) took T12 to the café!", out: "nope bond took ticket 12 to the cafe"}
  - {in: "Uh-huh, E-commerce + Wi-Fi", out: "uh-huh ecommerce wifi"}
  - same: [SQL, sequel]
  - differ: ["1.5", "15"]

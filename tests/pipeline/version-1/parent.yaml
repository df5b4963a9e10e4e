stages:
  - unicode
  - case
  - punctuation
  - {name: house, use: replace, words: {wi fi: wifi}}
  - {name: shouting, use: replace, words: {the: THE}}

version: 1
description: >-
  The words of OpenAI Whisper's English normalizer, exactly, faults included. Needs the 'whisper' extra.

# The order of stages, and of rules within them, is Whisper's. Any change gives other words on some text.
# `word_characters` and `python_unicode` make patterns class characters as Python's `re` does.
stages:
  - {name: case, use: case, plain: true}

  # Speech in round brackets goes too, and < may be closed by ]. (*SKIP) passes an unclosed bracket once.
  - name: tags
    use: regex
    rules:
      - {pattern: '[\[<][^\]>]*+(*SKIP)[\]>]', with: ''}
      - {pattern: '\([^)]++(*SKIP)\)', with: ''}

  # Takes the unit from "10 mm", and half of "uh-huh".
  - name: fillers
    use: regex
    word_characters: &word '\p{L}\p{N}_'
    python_unicode: true
    rules:
      - {pattern: '\b(?:u[hm]|mmm?|hmm|mhm)\b', with: ''}

  # Joins an opening quote to the word before it, too.
  - name: apostrophes
    use: regex
    rules:
      - {pattern: '[\s\x1c-\x1f]++(*SKIP)''', with: "'"}

  # Whole words, before `contractions` takes their endings. A curly apostrophe is not seen.
  - name: informal
    use: regex
    word_characters: *word
    python_unicode: true
    rules:
      - {pattern: '\bwon''t\b', with: 'will not'}
      - {pattern: '\bcan''t\b', with: 'can not'}
      - {pattern: '\blet''s\b', with: 'let us'}
      - {pattern: '\bain''t\b', with: 'aint'}
      - {pattern: '\by''all\b', with: 'you all'}
      - {pattern: '\bwanna\b', with: 'want to'}
      - {pattern: '\bgotta\b', with: 'got to'}
      - {pattern: '\bgonna\b', with: 'going to'}
      - {pattern: '\bi''ma\b', with: 'i am going to'}
      - {pattern: '\bimma\b', with: 'i am going to'}
      - {pattern: '\b(w|c|sh)oulda\b', with: '\1ould have'}
      - {pattern: '\bma''am\b', with: 'madam'}

  # Whatever the context, so "Main St" has a saint. The added space parts the word from what follows.
  - name: abbreviations
    use: regex
    word_characters: *word
    python_unicode: true
    rules:
      - {pattern: '\bald\b', with: 'alderman '}
      - {pattern: '\bassoc\b', with: 'associate '}
      - {pattern: '\basst\b', with: 'assistant '}
      - {pattern: '\bcapt\b', with: 'captain '}
      - {pattern: '\bcol\b', with: 'colonel '}
      - {pattern: '\bdr\b', with: 'doctor '}
      - {pattern: '\besq\b', with: 'esquire '}
      - {pattern: '\bgen\b', with: 'general '}
      - {pattern: '\bgov\b', with: 'governor '}
      - {pattern: '\bhon\b', with: 'honorable '}
      - {pattern: '\bjr\b', with: 'junior '}
      - {pattern: '\blt\b', with: 'lieutenant '}
      - {pattern: '\bmr\b', with: 'mister '}
      - {pattern: '\bmrs\b', with: 'missus '}
      - {pattern: '\bpres\b', with: 'president '}
      - {pattern: '\bprof\b', with: 'professor '}
      - {pattern: '\brep\b', with: 'representative '}
      - {pattern: '\brev\b', with: 'reverend '}
      - {pattern: '\bsen\b', with: 'senator '}
      - {pattern: '\bsr\b', with: 'senior '}
      - {pattern: '\bst\b', with: 'saint '}

  # A possessive becomes "is".
  - name: contractions
    use: regex
    word_characters: *word
    python_unicode: true
    rules:
      - {pattern: '''d been\b', with: ' had been'}
      - {pattern: '''s been\b', with: ' has been'}
      - {pattern: '''d gone\b', with: ' had gone'}
      - {pattern: '''s gone\b', with: ' has gone'}
      - {pattern: '''d done\b', with: ' had done'}
      - {pattern: '''s got\b', with: ' has got'}
      - {pattern: 'n''t\b', with: ' not'}
      - {pattern: '''re\b', with: ' are'}
      - {pattern: '''s\b', with: ' is'}
      - {pattern: '''d\b', with: ' would'}
      - {pattern: '''ll\b', with: ' will'}
      - {pattern: '''t\b', with: ' not'}
      - {pattern: '''ve\b', with: ' have'}
      - {pattern: '''m\b', with: ' am'}

  # Each match uses up the character after the mark, so "1,2,3" and ".." keep their second mark.
  - name: separators
    use: regex
    python_unicode: true
    rules:
      - {pattern: '(\d),(\d)', with: '\1\2'}
      - {pattern: '\.(?![0-9])(?s:(.?))', with: ' \1'}

  # After `case`, so a capital that comes out of ™ or ℃ stays one.
  - {name: unicode, use: unicode, form: NFKD, shapes: false, invisible: keep}

  # Takes the vowel signs of Indic scripts and Thai along with Latin accents.
  - name: accents
    use: regex
    python_unicode: true
    rules:
      - {pattern: '\p{Mn}', with: ''}
      - {pattern: 'æ', with: 'ae'}
      - {pattern: 'Æ', with: 'AE'}
      - {pattern: 'œ', with: 'oe'}
      - {pattern: 'Œ', with: 'OE'}
      - {pattern: 'ø', with: 'o'}
      - {pattern: 'Ø', with: 'O'}
      - {pattern: 'ß', with: 'ss'}
      - {pattern: 'ẞ', with: 'SS'}
      - {pattern: '[đð]', with: 'd'}
      - {pattern: '[ĐÐ]', with: 'D'}
      - {pattern: '[þÞ]', with: 'th'}
      - {pattern: 'ł', with: 'l'}
      - {pattern: 'Ł', with: 'L'}

  # Spares the symbols that `numbers` reads. A minus sign is not among them.
  - name: punctuation
    use: regex
    python_unicode: true
    rules:
      - {pattern: '(?![$£€¢%.])[\p{P}\p{S}\p{M}]', with: ' '}

  - {name: numbers, use: whisper, step: numbers}
  - {name: spelling, use: whisper, step: spelling}

  # The spared symbols that no number took, except at the very start or end of the text.
  - name: symbols
    use: regex
    rules:
      - {pattern: '[$£€¢.]([^0-9])', with: ' \1'}
      - {pattern: '([^0-9])%', with: '\1 '}

examples:
  - {in: "Um, Dr. Lee won't pay twenty-one dollars [noise].", out: "doctor lee will not pay $21"}
  - {in: "She's been to the café's centre", out: "she has been to the cafe is center"}
  - differ: ["kinda", "kind of"]
  # Faults, kept on purpose
  - same: ["two three days", "twenty three days"]
  - same: ["10 mm", "10", "-10"]
  - same: ["John's pen", "John is pen"]
  - same: ["we grew (not much)", "we grew"]
  - differ: ["it’s", "it's"]

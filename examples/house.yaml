description: A clinic's house rules, on top of en.yaml.
extends: en.yaml

stages:
  - name: house
    use: replace
    after: spelling  # so its keys are in lower case, without punctuation
    words:
      ibuprophen: ibuprofen
      gp: [gp, general practitioner]  # the first is printed; the second is a reading

scoring:
  key_terms: [penicillin, ibuprofen, blood pressure]

examples:
  - {in: "Ibuprophen, 200 mg.", out: ibuprofen two hundred milligrams}
  - same: ["see your GP", "see your general practitioner"]
  - differ: ["1.5 mg", "15 mg"]

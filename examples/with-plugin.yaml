description: Drops speaker labels first. Needs --plugin examples/speaker_labels.py.
extends: en.yaml

stages:
  - use: speaker_labels
    before: unicode
    names: [Agent, Caller]

examples:
  - {in: "Caller: I need an agent.", out: i need an agent}

version: 1
description: English as en.yaml has it, but fillers and contractions count as they were said.
extends: en.yaml

stages:
  - name: fillers
    remove: false  # only their spelling is unified
  - name: contractions
    enabled: false

examples:
  - {in: "Ummm, I can't pay $5.", out: um i can't pay five dollars}
  - same: ["uh, the colour", "uhh the color"]
  - differ: ["uh, yes", "yes"]
  - differ: ["I'm gonna", "I am going to"]

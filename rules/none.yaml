version: 1
description: No rules. Text is only split on whitespace, which gives the raw WER.

stages: []

examples:
  - {in: "Dr. Lee paid $5.", out: "Dr. Lee paid $5."}
  - same: ["two words", " two\t\u00a0words "]
  - differ: ["Hello.", "Hello", "hello"]

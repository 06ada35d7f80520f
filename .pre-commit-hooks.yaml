- id: loadlint
  name: loadlint
  description: Check what coding agents receive from AGENTS.md and its kin.
  language: node
  entry: loadlint
  # A change to any file can break a context file: a deleted script, or a new file that outranks it.
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: "3.2.0"

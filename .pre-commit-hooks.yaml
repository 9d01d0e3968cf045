- id: skill-lint
  name: skill-lint
  description: Checks what the commit does to the Agent Skills.
  # A script, since `language: node` would install the development dependencies.
  language: script
  entry: dist/cli.js --staged
  # Names would leave out deleted files.
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  # The first version with these stage names.
  minimum_pre_commit_version: 3.2.0

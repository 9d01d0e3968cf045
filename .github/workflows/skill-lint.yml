name: Example skills

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: skill-lint-${{ github.ref }}
  cancel-in-progress: true

jobs:
  skill-lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          paths: examples/skills
          scope: all
          only-new: false
          fail-on: warning

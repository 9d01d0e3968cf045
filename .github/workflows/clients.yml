name: Clients

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  drift:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci
      - name: Put the probes to the newest clients
        shell: bash
        run: sudo env "PATH=$PATH" npm run conformance -- --latest 2>&1 | tee drift.txt
      - name: Report the drift
        if: failure()
        run: |
          printf '## The clients have drifted, or could not be run\n\n' >> "$GITHUB_STEP_SUMMARY"
          tail -n 500 drift.txt | sed 's/^/    /' >> "$GITHUB_STEP_SUMMARY"

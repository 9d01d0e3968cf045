name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  verify:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci
      - run: bash .ci/check-dist
      - run: npm test

  # Apart from the job above, so that no dependency's code runs beside the write token.
  tag:
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Release the version in package.json, and move its major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(node -p "require('./package.json').version")
          awk -v heading="## $version" '/^## / { inside = $0 == heading; next } inside' CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          test -s "$RUNNER_TEMP/notes.md" || { echo "::error::CHANGELOG.md has no section for $version."; exit 1; }
          # Each step is safe to repeat. A tag that is already at this commit is left; one at another commit stops the run.
          git push origin "HEAD:refs/tags/v$version"
          gh release view "v$version" > /dev/null 2>&1 || gh release create "v$version" --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
          # A plain tag with no release: the tag of an immutable release could never move again.
          git push --force origin "HEAD:refs/tags/v${version%%.*}"

name: Agent Skills PR Review (skill-lint)
description: Reviews changed Agent Skills for broken frontmatter, missing files and network calls, and posts their token deltas.
author: The skill-lint contributors
branding:
  icon: check-circle
  color: purple

inputs:
  github-token:
    description: The token for GitHub API requests and for fetching commits.
    default: ${{ github.token }}
  paths:
    description: Directories or globs to check, one per line. Each must match a skill in the base or head commit. Defaults to the whole repository.
  scope:
    description: Which skills to check, `changed` or `all`. An event without a base commit checks all skills.
    default: changed
  only-new:
    description: If `true`, findings that already exist in the base commit do not fail the check.
    default: 'true'
  fail-on:
    description: The minimum severity that fails the check, `error` or `warning`. With `never`, no finding fails it.
    default: error
  config:
    description: The path of the config file, relative to the repository root. The file must exist unless the path is the default.
    default: .skill-lint.yml
  config-from:
    description: The commit whose config and suppression comments apply, `head` or `base`. Defaults to `base` on `pull_request_target`, and to `head` otherwise.
  comment:
    description: Whether to post the summary comment.
    default: 'true'
  review:
    description: Whether to post inline review comments and suggestions.
    default: 'true'
  comment-key:
    description: An identifier for this step's comments. Set a different value in each step if the Action runs more than once on a pull request.
  sarif-file:
    description: The path to write a SARIF report to. By default, none is written.

outputs:
  errors:
    description: The number of errors. With `only-new`, errors that already exist in the base commit are excluded.
  warnings:
    description: The number of warnings. With `only-new`, warnings that already exist in the base commit are excluded.
  skills:
    description: The number of skills checked.
  l1-delta:
    description: The change in L1 tokens (skill names and descriptions), which are loaded in every conversation.
  l2-delta:
    description: The change in L2 tokens (`SKILL.md` bodies), which are loaded when a skill is activated.
  triggers-changed:
    description: A JSON array of the directories of the skills that were added, or whose name, description or invocation fields changed.
  report-file:
    description: The path of the JSON report.

runs:
  using: node24
  main: dist/action.js

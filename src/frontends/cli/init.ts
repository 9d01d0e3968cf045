import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEFAULT_CONFIG_PATH } from '../../config/resolved-config.js';
import { CheckError } from '../../core/check-error.js';
import { LIMITS } from '../../core/limits.js';
import { formatNumber } from '../../core/message.js';
import { getAncestorPaths, getDirname } from '../../core/paths.js';
import { toPrintable } from '../../core/printable.js';
import type { Report } from '../../core/report.js';
import { escapeLogCommands } from '../../formatters/escape.js';
import { groupFindingsByRule } from '../../formatters/grouping.js';
import { formatHeadline } from '../../formatters/headline.js';
import type { FileSystem } from '../../fs/file-system.js';
import { readText } from '../../fs/read-text.js';
import { Linter } from '../../linter/linter.js';
import { createThreadWorkerFactory } from '../../workers/worker-thread.js';
import { runInWorkspace } from '../workspace.js';
import { formatCommentedConfig, proposeConfig } from './config-proposals.js';
import { type ProcessContext, runWithProgress } from './console.js';

const WORKFLOW_PATH = '.github/workflows/skill-lint.yml';
const WORKFLOW_TEMPLATE = `name: Skills
on: [pull_request, merge_group]
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: skill-lint-\${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true
jobs:
  skill-lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: org/skill-lint@v1
`;
const USES_ACTION = /^[ \t-]*uses: *["']?org\/skill-lint@/m;
const MAX_LISTED_RULES = 5;

/** Writes the workflow and the proposed config, and prints the current findings. Never overwrites a file. */
export function runInitCommand(processContext: ProcessContext): Promise<void> {
  return runInWorkspace(processContext, async ({ root, options: { head } }) => {
    const linter = new Linter({
      startWorkers: createThreadWorkerFactory({ isLintExpected: false, vocabulary: 'whole' }),
    });
    const report = await runWithProgress(processContext, (onProgress) =>
      linter.check({ head, paths: ['.'], allowUnmatched: true, tokens: 'never', isOverviewEnabled: true, onProgress }),
    );
    const lines = [
      await setUpWorkflow(root, head),
      ...(await setUpConfig(root, head, report)),
      '',
      ...summarizeCurrentFindings(report),
    ];
    processContext.stdout.write(`${escapeLogCommands(lines.map(toPrintable).join('\n'))}\n`);
  });
}

/** Writes `text` to `path` and returns true, or returns false if `path` exists. */
function writeFileIfAbsent(root: string, path: string, text: string): boolean {
  const symlinkPath = getAncestorPaths(path).find(
    (ancestor) => ancestor !== '.' && lstatSync(join(root, ancestor), { throwIfNoEntry: false })?.isSymbolicLink(),
  );
  if (symlinkPath === path || existsSync(join(root, path))) return false;
  if (symlinkPath !== undefined) throw new CheckError(`${symlinkPath} is a symbolic link, so ${path} was not written.`);
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text, { flag: 'wx' });
  return true;
}

async function setUpWorkflow(root: string, fileSystem: FileSystem): Promise<string> {
  for (const entry of fileSystem.entries.filter(({ path }) => getDirname(path) === getDirname(WORKFLOW_PATH))) {
    const { source } = await readText(fileSystem, entry, LIMITS.configBytes);
    if (USES_ACTION.test(source?.text ?? '')) return `${entry.path} already runs skill-lint.`;
  }
  return writeFileIfAbsent(root, WORKFLOW_PATH, WORKFLOW_TEMPLATE)
    ? `Wrote ${WORKFLOW_PATH}. Commit it, and make the job skill-lint a required check.`
    : `${WORKFLOW_PATH} already exists, and was not modified.`;
}

async function setUpConfig(root: string, fileSystem: FileSystem, report: Report): Promise<string[]> {
  if (existsSync(join(root, DEFAULT_CONFIG_PATH)))
    return [`${DEFAULT_CONFIG_PATH} already exists, and was not modified.`];
  const proposals = await proposeConfig(report, fileSystem);
  if (proposals.length === 0 || !writeFileIfAbsent(root, DEFAULT_CONFIG_PATH, formatCommentedConfig(proposals)))
    return ['No config is needed.'];
  return [
    `Wrote ${DEFAULT_CONFIG_PATH}, with these proposals commented out:`,
    ...proposals.map(({ reason }) => `  ${reason}`),
  ];
}

function summarizeCurrentFindings(report: Report): string[] {
  if (report.skills.length === 0) return ['No skills found. The check passes until a pull request adds one.'];
  const errorsAndWarnings = report.findings.filter(({ severity }) => severity !== 'notice');
  const headline = `Current result: ${formatHeadline(report)}.`;
  if (errorsAndWarnings.length === 0) return [headline, 'A pull request fails only if it adds an error.'];
  return [
    headline,
    ...groupFindingsByRule(errorsAndWarnings)
      .slice(0, MAX_LISTED_RULES)
      .map((group) => `  ${group[0].rule}: ${formatNumber(group.length)}`),
    'Existing findings do not fail a pull request; only new errors do. Run `skill-lint --quiet` to list the errors.',
  ];
}

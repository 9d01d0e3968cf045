import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { setOutput } from '@actions/core';
import { CheckError } from '../../core/check-error.js';
import type { Report } from '../../core/report.js';
import { formatJson } from '../../formatters/json.js';
import { getTotalDelta } from '../../formatters/metrics.js';
import { formatSarif } from '../../formatters/sarif.js';
import type { RunContext } from './run-context.js';

/** Sets the step outputs, and writes the JSON report and, if `sarifFile` is set, the SARIF report. */
export function writeOutputs(report: Report, sarifFile: string, context: RunContext): void {
  const reportFile = join(mkdtempSync(join(context.temporaryDirectory, 'skill-lint-report-')), 'report.json');
  writeFileSync(reportFile, formatJson(report));
  setOutput('errors', report.verdict.errors);
  setOutput('warnings', report.verdict.warnings);
  setOutput('skills', report.skills.filter(({ status }) => status !== 'removed').length);
  setOutput('l1-delta', getTotalDelta(report, 'l1'));
  setOutput('l2-delta', getTotalDelta(report, 'l2'));
  const skillsWithChangedTriggers = report.skills.filter(
    ({ status, triggerChanges }) => status === 'added' || triggerChanges.length > 0,
  );
  setOutput('triggers-changed', JSON.stringify(skillsWithChangedTriggers.map(({ path }) => path)));
  setOutput('report-file', reportFile);
  if (sarifFile) writeInWorkspace(context.workspace, sarifFile, formatSarif(report));
}

/** Does not follow symbolic links, because the pull request can add one at `path` or at an ancestor directory. */
function writeInWorkspace(workspace: string, path: string, text: string): void {
  const file = resolve(existsSync(workspace) ? realpathSync(workspace) : workspace, path);
  let existingAncestor = dirname(file);
  while (!existsSync(existingAncestor)) existingAncestor = dirname(existingAncestor);
  if (!isAbsolute(path) && realpathSync(existingAncestor) !== existingAncestor)
    throw new CheckError(
      `${path} was not written, because a parent directory is a symbolic link. Set sarif-file to another path.`,
    );
  mkdirSync(dirname(file), { recursive: true });
  rmSync(file, { force: true });
  writeFileSync(file, text, { flag: 'wx' });
}

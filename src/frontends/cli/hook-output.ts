import { getErrorMessage } from '../../core/check-error.js';
import { formatNumber } from '../../core/message.js';
import { toPrintable } from '../../core/printable.js';
import { compareBySeverity, getGroupMessage, groupFindings } from '../../formatters/grouping.js';
import { formatFindingLine } from '../../formatters/lines.js';
import { Linter } from '../../linter/linter.js';
import { redactMessage } from '../../parsers/secrets/redact-secrets.js';
import { createThreadWorkerFactory } from '../../workers/worker-thread.js';
import { runInWorkspace } from '../workspace.js';
import type { ProcessContext } from './console.js';

const MAX_FINDING_LINES = 10;

/** Formats the errors and warnings in `skillDirectory` that are new since `HEAD`. Returns '' if there are none. */
export async function formatHookOutput(skillDirectory: string, processContext: ProcessContext): Promise<string> {
  const linter = new Linter({
    startWorkers: createThreadWorkerFactory({ isLintExpected: true, vocabulary: 'common' }),
  });
  linter.preloadModules();
  try {
    const report = await runInWorkspace(
      { ...processContext, paths: [skillDirectory], isSinceLastCommit: true },
      async ({ options, relativizeReport }) =>
        relativizeReport(
          await linter.check({ ...options, paths: options.paths ?? ['.'], allowUnmatched: true, tokens: 'never' }),
        ),
    );
    const newFindings = report.findings.filter((finding) => finding.new && finding.severity !== 'notice');
    const groups = groupFindings(newFindings.sort(compareBySeverity));
    if (groups.length === 0) return '';
    const lines = groups
      .slice(0, MAX_FINDING_LINES)
      .map((group) => formatFindingLine({ ...group[0], message: getGroupMessage(group) }));
    const overflowLines =
      groups.length > MAX_FINDING_LINES ? [`And ${formatNumber(groups.length - MAX_FINDING_LINES)} more.`] : [];
    return [
      'skill-lint: the skill that you edited has new errors or warnings. Text in backticks is quoted from the skill.',
      ...lines,
      ...overflowLines,
    ].join('\n');
  } catch (error) {
    return `skill-lint could not check the skill that you edited: ${toPrintable(await redactMessage(getErrorMessage(error)))}`;
  }
}

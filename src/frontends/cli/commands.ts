import { HOUSE_RULE_PREFIX } from '../../config/house-rule.js';
import { CheckError } from '../../core/check-error.js';
import { findClosestMatch } from '../../core/fuzzy-match.js';
import { isAlwaysShown, type Report } from '../../core/report.js';
import { formatAnnotations } from '../../formatters/annotations.js';
import { escapeLogCommands } from '../../formatters/escape.js';
import { formatJson } from '../../formatters/json.js';
import { formatLines } from '../../formatters/lines.js';
import { formatMarkdown } from '../../formatters/markdown.js';
import { formatOverview } from '../../formatters/overview.js';
import { formatRuleExplanation, formatRuleList } from '../../formatters/rule-docs.js';
import { formatSarif } from '../../formatters/sarif.js';
import { type FindingFilter, formatText } from '../../formatters/text.js';
import { formatTokens } from '../../formatters/tokens.js';
import type { CheckOptions } from '../../linter/check-options.js';
import { Linter } from '../../linter/linter.js';
import type { Rule } from '../../rules/rule.js';
import { createThreadWorkerFactory } from '../../workers/worker-thread.js';
import { runInWorkspace } from '../workspace.js';
import { createTerminal, type ProcessContext, runWithProgress } from './console.js';
import type { CliFlags } from './flags.js';
import { getPreCommitFlags } from './pre-commit.js';

/**
 * Returns the base URL for links to the files of `commit`, as in the Action's comment. Undefined outside a workflow.
 */
function getBlobUrl(
  { env: { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } }: ProcessContext,
  commit?: string,
): string | undefined {
  return server && repository && commit ? `${server}/${repository}/blob/${commit}` : undefined;
}

/** Selects the findings to print for `--quiet` and `--rule`. It does not affect the verdict. */
const createFindingFilter =
  ({ quiet, rule }: CliFlags): FindingFilter =>
  (finding) =>
    (!quiet || finding.severity === 'error') && (rule?.includes(finding.rule) ?? true);

async function formatReport(
  fullReport: Report,
  flags: CliFlags,
  processContext: ProcessContext,
  commit?: string,
): Promise<string> {
  const isSelected = createFindingFilter(flags);
  const report = { ...fullReport, findings: fullReport.findings.filter(isSelected) };
  switch (flags.format) {
    case 'text': {
      const shouldShowNotices = flags.notices === true || flags.rule !== undefined;
      return formatText(
        fullReport,
        await createTerminal(processContext),
        (finding) => isSelected(finding) && (shouldShowNotices || isAlwaysShown(finding)),
      );
    }
    case 'summary':
      return formatOverview(report, await createTerminal(processContext));
    case 'line':
      return formatLines(report);
    case 'json':
      return formatJson(report);
    case 'markdown':
      return formatMarkdown(report, { blobUrl: getBlobUrl(processContext, commit) });
    case 'sarif':
      return formatSarif(report);
    case 'github':
      return formatAnnotations(report);
  }
}

function getRuleById(id: string, rules: readonly Rule[]): Rule {
  const rule = rules.find((candidate) => candidate.meta.id === id);
  if (rule) return rule;
  const ids = rules.map((candidate) => candidate.meta.id);
  const closestId = findClosestMatch(id, ids) ?? findClosestMatch(HOUSE_RULE_PREFIX + id, ids);
  throw new CheckError(
    `Unknown rule ${id}. ${closestId === undefined ? 'Run skill-lint explain to list the rules.' : `Did you mean ${closestId}?`}`,
  );
}

/** Counting tokens loads the whole tokenizer vocabulary, so it is enabled only if `format` prints the counts. */
function getTokenCountMode(format: CliFlags['format'], hasBase: boolean): CheckOptions['tokens'] {
  if (format === 'json' || format === 'summary') return 'always';
  return format === 'markdown' || (format === 'text' && hasBase) ? 'if-changed' : 'never';
}

/** Returns whether the check failed. */
export async function runLintCommand(
  paths: string[],
  parsedFlags: CliFlags,
  processContext: ProcessContext,
): Promise<boolean> {
  const flags =
    parsedFlags.staged && processContext.env.PRE_COMMIT
      ? { ...parsedFlags, ...(await getPreCommitFlags(parsedFlags, processContext)) }
      : parsedFlags;
  const hasBase = flags.base !== undefined || flags.staged === true;
  if (flags.dryRun && !flags.fix) throw new CheckError('--dry-run requires --fix.');
  const tokens = getTokenCountMode(flags.format, hasBase);
  const linter = new Linter({
    startWorkers: createThreadWorkerFactory({
      isLintExpected: !hasBase,
      vocabulary: tokens === 'never' && paths.length > 0 ? 'common' : 'whole',
    }),
  });
  // Without a base the rules always run, so they are loaded while git lists the files.
  if (!hasBase) linter.preloadModules();
  return runInWorkspace(
    { ...processContext, ...flags, paths },
    async ({ root, commit, options: workspaceOptions, relativizeReport }) => {
      let options: CheckOptions = {
        ...workspaceOptions,
        tokens,
        isOverviewEnabled: flags.format === 'summary',
        isRuleInfoEnabled: flags.format === 'sarif',
        failOn: flags.failOn,
        clients: flags.client,
        allowUnmatched: flags.allowUnmatched,
      };
      const rules = flags.rule ? await linter.loadProjectRules(options) : [];
      for (const id of flags.rule ?? []) getRuleById(id, rules);
      if (flags.fix) {
        const { applyFixes } = await import('./fix.js');
        const isWorkTree = !flags.staged && flags.head === undefined;
        const head = await applyFixes(linter, options, {
          root,
          processContext,
          isDryRun: flags.dryRun === true,
          isWorkTree,
        });
        if (flags.dryRun) return (await linter.check({ ...options, tokens: 'never' })).verdict.failed;
        // The index and a commit do not contain the fixes.
        if (isWorkTree) options = { ...options, head };
      }
      const report = relativizeReport(
        await runWithProgress(processContext, (onProgress) => linter.check({ ...options, onProgress })),
      );
      processContext.stdout.write(await formatReport(report, flags, processContext, commit));
      return report.verdict.failed;
    },
  );
}

export function runTokensCommand(paths: string[], flags: CliFlags, processContext: ProcessContext): Promise<void> {
  return runInWorkspace({ ...processContext, ...flags, paths }, async ({ options, relativizeReport }) => {
    const linter = new Linter({
      startWorkers: createThreadWorkerFactory({ isLintExpected: false, vocabulary: 'whole' }),
    });
    const isText = flags.format === 'text';
    const report = relativizeReport(
      await runWithProgress(processContext, (onProgress) =>
        linter.check({
          ...options,
          isRuleSelected: () => false,
          isBreakdownEnabled: isText,
          listings: flags.client,
          onProgress,
        }),
      ),
    );
    processContext.stdout.write(
      isText
        ? formatTokens(report, await createTerminal(processContext))
        : await formatReport(report, flags, processContext),
    );
  });
}

export async function runExplainCommand(
  id: string | undefined,
  { config }: Pick<CliFlags, 'config'>,
  processContext: ProcessContext,
): Promise<void> {
  const linter = new Linter();
  const builtInRules = await linter.loadRules();
  // A built-in rule is explained without loading the config, which may be invalid.
  const rules = builtInRules.some((rule) => rule.meta.id === id)
    ? builtInRules
    : await runInWorkspace({ ...processContext, config }, ({ options }) => linter.loadProjectRules(options));
  const terminal = await createTerminal(processContext);
  processContext.stdout.write(
    escapeLogCommands(
      id === undefined ? formatRuleList(rules, terminal) : formatRuleExplanation(getRuleById(id, rules), terminal),
    ),
  );
}

import { info, summary } from '@actions/core';
import { getErrorMessage } from '../../core/check-error.js';
import { memoize } from '../../core/collections.js';
import type { Finding, Severity } from '../../core/finding.js';
import type { Report } from '../../core/report.js';
import { formatAnnotations, formatWorkflowCommand } from '../../formatters/annotations.js';
import { formatHeadline } from '../../formatters/headline.js';
import { formatMarkdown, type MarkdownOptions } from '../../formatters/markdown.js';
import { Linter } from '../../linter/linter.js';
import { createThreadWorkerFactory } from '../../workers/worker-thread.js';
import type { GitHubClient } from './api.js';
import { CommitStore } from './commit-store.js';
import { type CommitRange, resolveCommitRange } from './commits.js';
import { type ActionInputs, readInputs } from './inputs.js';
import { createHeadLineMapper, type HeadLineMapper, IDENTITY_LINE_MAPPER } from './line-mapper.js';
import { writeOutputs } from './outputs.js';
import { readRunContext, type RunContext } from './run-context.js';

/** GitHub discards a job summary that is larger than 1 MiB. */
const MAX_JOB_SUMMARY_BYTES = 1_000_000;

interface ActionRun {
  readonly context: RunContext;
  readonly inputs: ActionInputs;
  readonly getClient: () => Promise<GitHubClient>;
  readonly annotate: (severity: Severity, text: string) => void;
}

/** Returns the exit status. */
export async function runAction(env: NodeJS.ProcessEnv, cwd: string): Promise<number> {
  let token = '';
  const annotate = (severity: Severity, text: string): void => {
    info(formatWorkflowCommand(severity, token ? text.replaceAll(token, '***') : text, { title: 'skill-lint' }));
  };
  try {
    const context = readRunContext(env, cwd);
    const inputs = readInputs(context.eventName);
    token = inputs.token;
    const getClient = memoize(async () =>
      (await import('./api.js')).createGitHubClient(
        token,
        { owner: context.owner, repo: context.repo },
        context.timeouts,
      ),
    );
    const store = await CommitStore.open(context, token);
    try {
      return (await checkAndPublish({ context, inputs, getClient, annotate }, store)) ? 1 : 0;
    } finally {
      await store.close();
    }
  } catch (error) {
    const { redactMessage } = await import('../../parsers/secrets/redact-secrets.js');
    annotate('error', `The check could not run. ${await redactMessage(getErrorMessage(error))}`);
    return 2;
  }
}

/** Returns whether the check failed. */
async function checkAndPublish(run: ActionRun, store: CommitStore): Promise<boolean> {
  const { context, inputs, getClient, annotate } = run;
  // Loads the client while git runs. A load error is reported by the first caller that awaits it.
  if (context.eventName.startsWith('pull_request')) getClient().catch(() => undefined);
  const linter = new Linter({ startWorkers: createThreadWorkerFactory({ isLintExpected: true, vocabulary: 'whole' }) });
  const range = await resolveCommitRange({ context, store, getClient });
  if ('skipReason' in range) {
    annotate('notice', `Nothing to check. ${range.skipReason}`);
    writeOutputs(
      await linter.createEmptyReport({ ...inputs, isRuleInfoEnabled: inputs.sarifFile !== '' }),
      inputs.sarifFile,
      context,
    );
    return false;
  }
  if (range.note !== undefined) annotate('notice', range.note);
  const { report, mapToHeadLine } = await checkCommits(range, inputs, store, linter);
  await publishResults(run, range, report, mapToHeadLine);
  if (report.verdict.failed) annotate('error', `${formatHeadline(report)}.`);
  else if (report.hidden.length > 0) annotate('warning', `${formatHeadline(report)}.`);
  return report.verdict.failed;
}

async function checkCommits(
  { head, base, baseTip, pullRequest }: CommitRange,
  inputs: ActionInputs,
  store: CommitStore,
  linter: Linter,
): Promise<{ report: Report; mapToHeadLine: HeadLineMapper }> {
  const optionalCommits = [base, inputs.configFrom === 'base' ? baseTip : undefined, pullRequest?.head];
  await store.ensureCommits(head, ...optionalCommits.filter((commit) => commit !== undefined));
  const [headFileSystem, baseFileSystem, baseTipFileSystem, pullHeadFileSystem] = await Promise.all([
    store.getFileSystem(head),
    ...optionalCommits.map(async (commit) => (commit === undefined ? undefined : store.getFileSystem(commit))),
  ]);
  const { paths, scope, onlyNew, failOn, configFrom } = inputs;
  const report = await linter.check({
    head: headFileSystem,
    base: baseFileSystem,
    baseTip: baseTipFileSystem,
    paths,
    scope,
    onlyNew,
    failOn,
    configFrom,
    config: { path: inputs.config },
    tokens: 'if-changed',
    isOverviewEnabled: baseFileSystem === undefined,
    isRuleInfoEnabled: inputs.sarifFile !== '',
    isFixVerificationEnabled: inputs.review && pullRequest !== undefined,
  });

  const locations = [
    ...report.findings,
    ...report.hidden,
    ...report.uncovered,
    ...report.skills.flatMap((skill) => [...skill.newCapabilities, ...skill.newSuppressions]),
  ];
  if (!pullHeadFileSystem || pullHeadFileSystem === headFileSystem)
    return { report, mapToHeadLine: IDENTITY_LINE_MAPPER };
  return {
    report,
    mapToHeadLine: await createHeadLineMapper(
      headFileSystem,
      pullHeadFileSystem,
      new Set(locations.map(({ file }) => file)),
    ),
  };
}

async function publishResults(
  { context, inputs, getClient, annotate }: ActionRun,
  { head, pullRequest }: CommitRange,
  report: Report,
  mapToHeadLine: HeadLineMapper,
): Promise<void> {
  const mapLine = (file: string, line: number): number => mapToHeadLine(file, line) ?? line;
  const mapFindingToHead = (finding: Finding): Finding => {
    const line = mapLine(finding.file, finding.line);
    return { ...finding, line, endLine: line + finding.endLine - finding.line };
  };
  info(formatAnnotations(report, mapFindingToHead).trimEnd());
  writeOutputs(report, inputs.sarifFile, context);

  const options: MarkdownOptions = {
    blobUrl: `${context.repositoryUrl}/blob/${pullRequest?.head ?? head}`,
    mapLine,
    commentKey: inputs.commentKey,
  };
  if (context.hasJobSummary) {
    await summary
      .addRaw(
        formatMarkdown(report, {
          ...options,
          maxBytes: MAX_JOB_SUMMARY_BYTES,
          isExhaustive: true,
          isOverview: report.totals.base === null,
        }),
      )
      .write()
      .catch((error: unknown) => {
        annotate('warning', `The job summary was not written: ${getErrorMessage(error)}`);
      });
  }
  if (!pullRequest || !(inputs.comment || inputs.review)) return;
  const { publishReport } = await import('./publish-report.js');
  const commentBody = formatMarkdown(report, { ...options, fullReportUrl: context.runUrl });
  const failures = await publishReport(getClient, {
    report,
    commentBody,
    mapToHeadLine,
    pullRequest,
    inputs,
    eventName: context.eventName,
  });
  for (const { severity, text } of failures) annotate(severity, text);
}

import { formatNumber, pluralize } from '../core/message.js';
import { isAlwaysShown, type Report, selectCountedFindings, TOKENIZER } from '../core/report.js';
import { formatCodeSpan } from './escape.js';
import { formatHeadline, HIDDEN_TITLE, UNCOVERED_TITLE } from './headline.js';
import { MarkdownBlockBuilder } from './markdown-blocks.js';
import { formatCollapsible } from './markdown-rows.js';
import { buildOverviewBlocks } from './overview.js';
import { joinBlocksWithinLimit, type TruncatableBlock } from './truncation.js';

/** GitHub rejects a comment of more than 65,536 characters. */
const MAX_COMMENT_BYTES = 60_000;

export interface MarkdownOptions {
  /** The base URL of the head commit's files, without a trailing slash. */
  readonly blobUrl?: string;
  /** Maps a line of the checked commit to the commit at `blobUrl`, if the two differ. */
  readonly mapLine?: (file: string, line: number) => number;
  /** Distinguishes the comments of several uses of the Action in one repository. */
  readonly commentKey?: string;
  /** The URL of the page that has the omitted rows. */
  readonly fullReportUrl?: string;
  readonly maxBytes?: number;
  /** Shows every row that fits in `maxBytes`, ignoring each block's `maxRows`, and never folds the cost table. */
  readonly isExhaustive?: boolean;
  /** Shows the overview tables instead of the cost table. The report must contain overview data. */
  readonly isOverview?: boolean;
}

/**
 * Returns the marker that starts each comment, by which later runs and releases find it. The format must never change.
 */
export function formatCommentMarker(kind: string, key = ''): string {
  return `<!-- skill-lint:${kind}${key && `:${Buffer.from(key).toString('hex')}`} -->`;
}

const withTitle = (title: string, block: TruncatableBlock): TruncatableBlock => ({
  ...block,
  wrapContent: (rows) => `**${title}**\n\n${rows}`,
});

const toCollapsible = (title: string, block: TruncatableBlock): TruncatableBlock => ({
  ...block,
  wrapContent: (rows) => formatCollapsible(title, rows),
});

export function formatMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { commentKey, fullReportUrl, maxBytes = MAX_COMMENT_BYTES, isExhaustive = false, isOverview = false } = options;
  const { findings, fixed, verdict, changedConfig } = report;
  const countedFindings = selectCountedFindings(findings, verdict.onlyNew);
  const primaryFindings = countedFindings.filter(isAlwaysShown);
  const notices = countedFindings.filter((finding) => !isAlwaysShown(finding));
  const preexistingFindings = findings.filter((finding) => verdict.onlyNew && !finding.new);

  const builder = new MarkdownBlockBuilder(report, options.blobUrl, options.mapLine);
  const fullReportLink = fullReportUrl === undefined ? 'the JSON report' : `the [job summary](${fullReportUrl})`;
  const preexistingTitle = `${pluralize(preexistingFindings.length, 'finding')} already on the base`;
  const blocks = [
    `${formatCommentMarker('summary', commentKey)}\n### skill-lint${commentKey ? ` (${formatCodeSpan(commentKey)})` : ''}: ${formatHeadline(report)}`,
    changedConfig === null ? '' : `⚙️ This change edits the lint config, ${formatCodeSpan(changedConfig)}.`,
    ...(isOverview ? [...buildOverviewBlocks(report), builder.formatTotals()] : []),
    withTitle(
      report.totals.base && verdict.onlyNew ? 'New findings' : 'Findings',
      builder.buildFindingListWithCounts(primaryFindings),
    ),
    withTitle(HIDDEN_TITLE, builder.buildFindingListWithCounts(report.hidden)),
    withTitle(UNCOVERED_TITLE, builder.buildFindingListWithCounts(report.uncovered)),
    ...(isOverview ? [] : buildCostBlocks(builder, isExhaustive)),
    ...builder.formatMovedTextNotes(),
    withTitle('Triggers', builder.buildTriggerList()),
    withTitle('Required reading', builder.buildRequiredReadingList()),
    withTitle('New capabilities', builder.buildCapabilityList()),
    withTitle('New suppressions', builder.buildSuppressionList()),
    toCollapsible('Sections that changed most', builder.buildSectionTable()),
    toCollapsible('Reference chain diagrams', builder.buildChainDiagrams(countedFindings)),
    toCollapsible(pluralize(notices.length, 'notice'), builder.buildFindingList(notices)),
    toCollapsible(`${pluralize(fixed.length, 'finding')} fixed`, builder.buildFindingList(fixed, { isLinked: false })),
    isExhaustive ? toCollapsible(preexistingTitle, builder.buildFindingList(preexistingFindings)) : '',
    formatFooter(
      report,
      preexistingFindings.length > 0 && !isExhaustive ? `${preexistingTitle}; see ${fullReportLink}.` : '',
    ),
  ];
  return joinBlocksWithinLimit(blocks, {
    maxBytes,
    isExhaustive,
    formatOmittedCount: (count) => `_${formatNumber(count)} more not shown here; see ${fullReportLink}._`,
  });
}

/** Returns the cost table and its totals, or a single line if the deltas are trivial and `isExhaustive` is false. */
function buildCostBlocks(builder: MarkdownBlockBuilder, isExhaustive: boolean): (string | TruncatableBlock)[] {
  const summaryLine = isExhaustive ? undefined : builder.formatTrivialCostChange();
  if (summaryLine !== undefined) return [summaryLine];
  return [withTitle('Token cost', builder.buildSkillTable()), builder.formatUnchangedCosts(), builder.formatTotals()];
}

function formatFooter({ skills, suppressed, verdict }: Report, preexistingNote: string): string {
  if (skills.length === 0) return '';
  const verdictNote = verdict.failed
    ? 'The check fails.'
    : verdict.errors + verdict.warnings > 0
      ? `The check passes (\`fail-on: ${verdict.failOn}\`).`
      : '';
  const suppressedNote = suppressed > 0 ? `${pluralize(suppressed, 'finding')} suppressed.` : '';
  return `<sub>${[verdictNote, preexistingNote, suppressedNote, `Token counts use the \`${TOKENIZER}\` tokenizer; other tokenizers differ.`].filter(Boolean).join(' ')}</sub>`;
}

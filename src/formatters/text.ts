import type { Finding } from '../core/finding.js';
import { formatNumber } from '../core/message.js';
import { toPrintable } from '../core/printable.js';
import { isAlwaysShown, type Report, selectCountedFindings } from '../core/report.js';
import { escapeLogCommands } from './escape.js';
import {
  compareBySeverity,
  type FindingGroup,
  getGroupMessage,
  getOtherLocations,
  groupFindings,
  groupFindingsByRule,
} from './grouping.js';
import { HIDDEN_TITLE, UNCOVERED_TITLE } from './headline.js';
import { getChangedSkills } from './metrics.js';
import { getDisplayWidth, type Terminal, truncateEnd, truncateStart } from './terminal.js';
import { formatSkillChanges } from './text-changes.js';
import { formatNextSteps, formatTextFooter } from './text-footer.js';

const MAX_OTHER_LOCATIONS = 3;
const MAX_EXCERPT_WIDTH = 120;

/** From this many groups on, the output is assumed to be taller than the terminal. */
const LONG_OUTPUT_GROUP_COUNT = 10;

/** Selects which of the counted findings are shown. */
export type FindingFilter = (finding: Finding) => boolean;

/** Errors are printed last, nearest to the prompt. */
export function formatText(report: Report, terminal: Terminal, isShown: FindingFilter = isAlwaysShown): string {
  const countedFindings = selectCountedFindings(report.findings, report.verdict.onlyNew);
  const shownFindings = countedFindings.filter(isShown);
  const groups = groupFindings(shownFindings).sort(([a], [b]) => compareBySeverity(b, a));
  const formatGroups = (areErrors: boolean): string[] =>
    groups
      .filter(([{ severity }]) => (severity === 'error') === areErrors)
      .map((group) => formatFindingGroup(group, terminal));
  const errorBlocks = formatGroups(true);
  const isLong = groups.length >= LONG_OUTPUT_GROUP_COUNT;
  const countTables = isLong ? [formatRuleCountTable(shownFindings, terminal)] : [];
  const blocks = [
    ...(report.totals.base && getChangedSkills(report).length > 0 ? formatSkillChanges(report, terminal) : []),
    ...formatTitledFindings(UNCOVERED_TITLE, report.uncovered.filter(isShown), terminal),
    ...formatTitledFindings(HIDDEN_TITLE, report.hidden, terminal),
  ];
  const findingBlocks = [
    ...formatGroups(false),
    ...(errorBlocks.length < LONG_OUTPUT_GROUP_COUNT
      ? [...countTables, ...errorBlocks]
      : [...errorBlocks, ...countTables]),
  ];
  // After a titled list, the findings need a title too.
  const title =
    report.uncovered.length + report.hidden.length > 0 && findingBlocks.length > 0
      ? [terminal.colors.bold('Findings')]
      : [];
  const omittedFindings = countedFindings.filter((finding) => !isShown(finding));
  const footerBlocks = [
    formatTextFooter(report, countedFindings, omittedFindings, terminal),
    ...(isLong ? [formatNextSteps(report, shownFindings, terminal)] : []),
  ];
  return escapeLogCommands([...blocks, ...title, ...findingBlocks, ...footerBlocks].join('\n\n')) + '\n';
}

function formatTitledFindings(title: string, findings: readonly Finding[], terminal: Terminal): string[] {
  const blocks = groupFindings(findings).map((group) => formatFindingGroup(group, terminal));
  return blocks.length === 0 ? [] : [terminal.colors.bold(title), ...blocks];
}

function formatFindingGroup(group: FindingGroup, terminal: Terminal): string {
  const [first] = group;
  const otherLocations = getOtherLocations(group);
  const { colors } = terminal;
  const { file, line, column, severity, rule } = first;
  const message = getGroupMessage(group);
  const title = `${colors.bold(`${toPrintable(file)}:${line}:${column}`)}  ${terminal.colorizeBySeverity(severity, severity)} ${colors.dim(rule)}`;
  const skillCount = new Set(group.map(({ skill }) => skill)).size;
  const locationLabels = otherLocations
    .slice(0, MAX_OTHER_LOCATIONS)
    .map((other) => (other.file === file ? `line ${other.line}` : `${toPrintable(other.file)}:${other.line}`));
  const omittedNote =
    otherLocations.length > MAX_OTHER_LOCATIONS
      ? ` and ${formatNumber(otherLocations.length - MAX_OTHER_LOCATIONS)} more${skillCount > 1 ? `, in ${skillCount} skills` : ''}`
      : '';
  const otherLocationLines =
    otherLocations.length === 0
      ? []
      : [colors.dim(terminal.wrapText(`Also at ${locationLabels.join(', ')}${omittedNote}.`, 2))];
  return [
    title,
    terminal.wrapText(terminal.formatMessage(message), 2),
    ...formatExcerptLines(first, terminal),
    ...otherLocationLines,
  ].join('\n');
}

function formatExcerptLines(
  { excerpt, line, column, endLine, endColumn, severity, actualValue }: Finding,
  terminal: Terminal,
): string[] {
  // For an exceeded budget, the line at which the limit is reached does not show the cause.
  if (excerpt.text.trim() === '' || actualValue !== undefined) return [];
  const characters = Array.from(excerpt.text);
  const [start, end] = [column - excerpt.column, line === endLine ? endColumn - excerpt.column : characters.length];
  const sliceExcerpt = (from: number, to?: number): string => toPrintable(characters.slice(from, to).join(''));
  const gutter = ` ${String(line).padStart(4)} │ `;
  const availableWidth = Math.min(terminal.width, MAX_EXCERPT_WIDTH) - gutter.length;

  const highlighted = truncateEnd(sliceExcerpt(start, end), availableWidth - 18);
  const before = truncateStart(
    (excerpt.column > 1 ? '…' : '') + sliceExcerpt(0, start).trimStart(),
    Math.max(16, availableWidth - getDisplayWidth(highlighted) - Math.min(20, getDisplayWidth(sliceExcerpt(end)))),
  );
  const after = highlighted.endsWith('…')
    ? ''
    : truncateEnd(sliceExcerpt(end), availableWidth - getDisplayWidth(before + highlighted));
  const underline =
    ' '.repeat(getDisplayWidth(before)) +
    terminal.colorizeBySeverity(severity, '^'.repeat(Math.max(1, getDisplayWidth(highlighted))));
  return [
    terminal.colors.dim(gutter) + before + highlighted + after,
    terminal.colors.dim(`${' '.repeat(gutter.length - 2)}│ `) + underline,
  ];
}

function formatRuleCountTable(findings: readonly Finding[], terminal: Terminal): string {
  const rows = groupFindingsByRule(findings).map((group) => [
    group[0].rule,
    formatNumber(group.length),
    formatNumber(new Set(group.map(({ skill }) => skill)).size),
  ]);
  return terminal.formatTable([['Rule', 'Findings', 'Skills'], ...rows]);
}

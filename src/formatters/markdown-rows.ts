// Formats individual rows of the summary comment. markdown-blocks.ts assembles them.
import { uniqueBy } from '../core/collections.js';
import type { Finding, Severity } from '../core/finding.js';
import { formatNumber, type Message, renderMessage } from '../core/message.js';
import { getRelativePath, isWithin } from '../core/paths.js';
import type { Measures, SkillReport, TriggerChange } from '../core/report.js';
import { encodeUrlPath, escapeTableCell, formatCodeBlock, formatCodeSpan, formatMermaidLabel } from './escape.js';
import { type FindingGroup, getGroupMessage, getOtherLocations } from './grouping.js';
import { formatMetricChange, formatUsageBar } from './metrics.js';
import { computeWordDiff } from './word-diff.js';

const MAX_OTHER_LOCATIONS = 2;
const MAX_REFERRING_SKILLS = 3;
const BAR_WIDTH = 6;
const MAX_EDGES = 12;
/** Large enough to show a whole description of 1,024 characters. */
const MAX_DIFF_SEGMENT_LENGTH = 1100;
const DIFF_TAGS = { removed: 'del', added: 'ins' };
const SEVERITY_ICONS: Record<Severity, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' };

export const renderMarkdownMessage = (message: Message): string => renderMessage(message, formatCodeSpan);

/** Formats the severity icon and the rule id that start a finding. */
export const formatRuleBadge = ({ severity, rule }: Finding): string => `${SEVERITY_ICONS[severity]} **${rule}**`;

export interface FileLocation {
  readonly file: string;
  readonly line: number;
}

/** Formats `file:line`, relative to `baseDirectory`. `blobUrl`, if set, is the base URL of the head commit's files. */
export function formatLocationLink(
  { file, line }: FileLocation,
  blobUrl: string | undefined,
  baseDirectory = '.',
): string {
  const label = formatCodeSpan(
    `${isWithin(baseDirectory, file) ? getRelativePath(baseDirectory, file) : file}:${line}`,
  );
  // Without `plain`, GitHub renders Markdown and ignores the line.
  return blobUrl === undefined ? label : `[${label}](${blobUrl}/${encodeUrlPath(file)}?plain=1#L${line})`;
}

export function formatFindingRow(
  group: FindingGroup,
  formatLink: (finding: Finding, baseDirectory: string) => string,
  baseDirectory: string,
): string {
  const [first] = group;
  const otherLocations = getOtherLocations(group);
  const omittedCount = otherLocations.length - MAX_OTHER_LOCATIONS;
  const links = otherLocations
    .slice(0, MAX_OTHER_LOCATIONS)
    .map((other) => formatLink(other, other.skill === first.skill ? first.skill : baseDirectory));
  const otherLocationsNote =
    otherLocations.length === 0
      ? ''
      : ` Also at ${links.join(', ')}${omittedCount > 0 ? ` and ${formatNumber(omittedCount)} more` : ''}.`;
  return `- ${formatRuleBadge(first)} · ${formatLink(first, baseDirectory)}<br>${renderMarkdownMessage(getGroupMessage(group))}${otherLocationsNote}`;
}

export const formatTableHeader = (titles: readonly string[]): string =>
  `${formatTableRow(titles)}\n${formatTableRow(titles.map(() => '---'))}\n`;

export const formatTableRow = (cells: readonly string[]): string => `| ${cells.map(escapeTableCell).join(' | ')} |`;

function formatMetricCell({ head, base, status }: SkillReport, metric: keyof Measures): string {
  return formatMetricChange(base?.[metric], head?.[metric], status !== null);
}

function formatReferringSkills(referringSkills: readonly string[]): string {
  const omittedCount = referringSkills.length - MAX_REFERRING_SKILLS;
  const suffix = omittedCount > 0 ? ` and ${formatNumber(omittedCount)} more` : '';
  return referringSkills.length > 0
    ? `<br>still referenced by ${referringSkills
        .slice(0, MAX_REFERRING_SKILLS)
        .map((name) => formatCodeSpan(name))
        .join(', ')}${suffix}`
    : '';
}

export function formatSkillRow(
  skill: SkillReport,
  label: string,
  optionalMetrics: readonly (keyof Measures)[],
  referringSkills: readonly string[],
): string {
  const { head, status, previousPath, budgets } = skill;
  const statusNote =
    previousPath === undefined
      ? status === 'modified' || status === null
        ? ''
        : ` (${status})`
      : ` (was ${formatCodeSpan(previousPath)})`;
  const tokenUsage = head
    ? `<br>${Math.round((100 * head.l2) / budgets.bodyTokens)}% of ${formatNumber(budgets.bodyTokens)}`
    : '';
  const lineUsage = head
    ? `${formatNumber(head.lines)} / ${formatNumber(budgets.bodyLines)}<br>${formatUsageBar(head.lines, budgets.bodyLines, BAR_WIDTH)}`
    : '';
  return formatTableRow([
    formatCodeSpan(label) + statusNote + formatReferringSkills(referringSkills),
    formatMetricCell(skill, 'l1'),
    formatMetricCell(skill, 'l2') + tokenUsage,
    ...optionalMetrics.map((metric) => formatMetricCell(skill, metric)),
    lineUsage,
  ]);
}

export function formatTriggerRow(label: string, { field, before, after }: TriggerChange): string {
  const segments = computeWordDiff(before, after).map(({ kind, text }) => {
    const codeSpan = formatCodeSpan(text, MAX_DIFF_SEGMENT_LENGTH);
    return kind === 'kept' ? codeSpan : `<${DIFF_TAGS[kind]}>${codeSpan}</${DIFF_TAGS[kind]}>`;
  });
  return `- ${formatCodeSpan(label)} · ${field}: ${segments.join(' ')}`;
}

/**
 * Formats one skill's reference chains as a Mermaid graph. Node ids are generated, so file names appear only in labels.
 */
export function formatChainDiagram(label: string, findings: readonly Finding[]): string {
  const idsByName = new Map<string, string>();
  const formatNode = (name: string): string => {
    const id = idsByName.get(name);
    if (id !== undefined) return id;
    idsByName.set(name, `n${idsByName.size}`);
    return `n${idsByName.size - 1}[${formatMermaidLabel(name)}]`;
  };
  const allEdges = findings.flatMap(({ referenceChain = [] }) =>
    referenceChain.slice(1).map((to, index) => [referenceChain[index] ?? '', to] as const),
  );
  const edges = uniqueBy(allEdges, (edge) => edge.join('\0'));
  const edgeLines = edges.slice(0, MAX_EDGES).map(([from, to]) => `  ${formatNode(from)} --> ${formatNode(to)}`);
  const truncationNote = edges.length > MAX_EDGES ? `, ${MAX_EDGES} of ${edges.length} references shown` : '';
  return `${formatCodeSpan(label)}${truncationNote}:\n\n${formatCodeBlock('mermaid', ['flowchart LR', ...edgeLines].join('\n'))}\n`;
}

export function formatCollapsible(title: string, content: string): string {
  return `<details><summary>${title}</summary>\n\n${content}\n\n</details>`;
}

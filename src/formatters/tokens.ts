import { groupBy } from '../core/collections.js';
import { formatNumber } from '../core/message.js';
import { toPrintable } from '../core/printable.js';
import {
  type ListingCost,
  type Measures,
  type ReferenceCost,
  type Report,
  type SkillReport,
  TOKENIZER,
} from '../core/report.js';
import { escapeLogCommands } from './escape.js';
import { formatMetricChange, formatSignedNumber, formatTotalL1, formatUsageBar, getMetricDelta } from './metrics.js';
import type { Terminal } from './terminal.js';

const BAR_WIDTH = 8;
const MAX_INDENT_DEPTH = 10;

export function formatTokens(report: Report, terminal: Terminal): string {
  const [firstSkill, secondSkill] = report.skills;
  if (!firstSkill) return `${report.totals.base ? 'No skill changed.' : 'No skills found.'}\n`;
  const sortedSkills = report.skills.toSorted(
    (a, b) => Math.abs(getMetricDelta(b, 'l2')) - Math.abs(getMetricDelta(a, 'l2')),
  );
  const legend =
    'L1 (name and description) loads in every conversation, L2 (body) on activation, L3 (other files) on demand.';
  const blocks = [
    formatCostTable(sortedSkills, terminal, report.listings),
    ...(secondSkill ? [] : [formatSectionTable(firstSkill, terminal), formatReferenceTree(firstSkill, terminal)]),
    formatRequiredReadingTable(sortedSkills, terminal),
    formatListingTable(report.listings, terminal),
  ];
  return (
    escapeLogCommands(
      [
        ...blocks.filter(Boolean),
        `${terminal.wrapText(formatTotalsNote(report))}\n${terminal.colors.dim(terminal.wrapText(legend))}`,
      ].join('\n\n'),
    ) + '\n'
  );
}

export const formatTotalsNote = (report: Report): string =>
  `${formatTotalL1(report)} Token counts use the ${TOKENIZER} tokenizer.`;

export function formatCostTable(
  skills: readonly SkillReport[],
  terminal: Terminal,
  listings: readonly ListingCost[] = [],
): string {
  const listingTokensByPath = listings.map(
    (listing) => new Map(listing.skills.map(({ path, tokens }) => [path, tokens])),
  );
  const hasRequiredReading = skills.some(({ head, base }) => head?.requiredReading || base?.requiredReading);
  const rows = skills.map((skill) => {
    const { head, base, status, path, budgets } = skill;
    const formatCell = (metric: keyof Measures): string => {
      const delta = getMetricDelta(skill, metric);
      if (status === null || delta === 0) return formatNumber(head?.[metric] ?? 0);
      return head && base ? `${formatNumber(head[metric])} (${formatSignedNumber(delta)})` : formatSignedNumber(delta);
    };
    const formatBar = (used: number, budget: number): string => {
      const bar = formatUsageBar(used, budget, BAR_WIDTH);
      return used > budget ? terminal.colors.red(bar) : bar;
    };
    const name = toPrintable(path) + (status === null || status === 'modified' ? '' : ` (${status})`);
    return [
      name,
      formatCell('l1'),
      ...listingTokensByPath.map((tokens) => formatNumber(tokens.get(path) ?? 0)),
      formatCell('l2'),
      head ? formatBar(head.l2, budgets.bodyTokens) : '',
      ...(hasRequiredReading ? [formatCell('requiredReading')] : []),
      formatCell('l3'),
      formatCell('lines'),
      head ? formatBar(head.lines, budgets.bodyLines) : '',
    ];
  });
  return terminal.formatTable([
    [
      'Skill',
      'L1',
      ...listings.map(({ client }) => client),
      'L2',
      'of budget',
      ...(hasRequiredReading ? ['Required'] : []),
      'L3',
      'Lines',
      'of budget',
    ],
    ...rows,
  ]);
}

function formatRequiredReadingTable(skills: readonly SkillReport[], terminal: Terminal): string {
  const rows = skills.flatMap(({ path, requiredFiles }) =>
    requiredFiles.map(({ name, tokens }) => [
      toPrintable(skills.length > 1 ? `${path}: ${name}` : name),
      formatNumber(tokens),
    ]),
  );
  return rows.length > 0 ? terminal.formatTable([['Required reading', 'Tokens'], ...rows]) : '';
}

function formatListingTable(listings: readonly ListingCost[], terminal: Terminal): string {
  const rows = listings.map(({ client, skills, tokens, size, room, unit }) => [
    client,
    formatNumber(skills.length),
    formatNumber(tokens),
    `${formatNumber(size)}${room === null ? '' : ` of ${formatNumber(room)}`} ${unit}`,
  ]);
  return rows.length > 0 ? terminal.formatTable([['Listing', 'Skills', 'Tokens', 'Size'], ...rows]) : '';
}

function formatSectionTable({ sections, base, head }: SkillReport, terminal: Terminal): string {
  const rows = sections.map((section) => [
    toPrintable(section.title) || '(before the first heading)',
    formatMetricChange(section.base || null, section.head || null, base !== null),
    formatUsageBar(section.head, head?.l2 ?? 0, 2 * BAR_WIDTH),
  ]);
  return rows.length > 0 ? terminal.formatTable([['Section', 'L2', 'share'], ...rows]) : '';
}

function formatReferenceTree({ references }: SkillReport, terminal: Terminal): string {
  const childrenByParent = groupBy(references, ({ parent }) => parent);
  const names = new Set(references.map(({ name }) => name));
  const formatSubtree = (files: readonly ReferenceCost[], indent: string): string[][] =>
    files.flatMap(({ name, tokens }, index) => {
      const isLast = index === files.length - 1;
      const childIndent = indent.length < 3 * MAX_INDENT_DEPTH ? indent + (isLast ? '   ' : '│  ') : indent;
      return [
        [`${indent}${isLast ? '└─' : '├─'} ${toPrintable(name)}`, formatNumber(tokens)],
        ...formatSubtree(childrenByParent.get(name) ?? [], childIndent),
      ];
    });
  const directReferences = references.filter(({ parent }) => parent !== null && !names.has(parent));
  const unreferencedRows = (childrenByParent.get(null) ?? []).map(({ name, tokens }) => [
    `${toPrintable(name)} (not referenced)`,
    formatNumber(tokens),
  ]);
  return references.length > 0
    ? terminal.formatTable([
        ['Reference', 'L3'],
        ['SKILL.md', ''],
        ...formatSubtree(directReferences, ''),
        ...unreferencedRows,
      ])
    : '';
}

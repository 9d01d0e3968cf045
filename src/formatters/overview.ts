// The overview has one row per skill and one per listing. It is used in the terminal and in the job summary.
import { groupBy } from '../core/collections.js';
import type { Severity } from '../core/finding.js';
import { formatNumber } from '../core/message.js';
import { toPrintable } from '../core/printable.js';
import { type Capability, CAPABILITY_KINDS, type Report, type SkillReport } from '../core/report.js';
import { escapeLogCommands, formatCodeSpan } from './escape.js';
import { formatTableHeader, formatTableRow } from './markdown-rows.js';
import { formatTotalL1, formatUsageBar } from './metrics.js';
import type { Terminal } from './terminal.js';
import { formatVerdictLine } from './text-footer.js';
import type { TruncatableBlock } from './truncation.js';

const BAR_WIDTH = 5;

/** `script` has no label, since a script by itself accesses nothing external. */
const CAPABILITY_LABELS: Partial<Record<Capability['kind'], string>> = {
  'remote-exec': 'remote code',
  'opaque-code': 'compiled code',
  host: 'network',
  'network-call': 'network',
  hook: 'hooks',
  'auto-run': 'auto-run',
  tool: 'tools',
  package: 'packages',
  program: 'programs',
};

/** The first cell of each row is untrusted text. The other cells are generated. */
interface Table {
  readonly header: readonly string[];
  readonly rows: readonly (readonly [string, ...string[]])[];
}

const formatUsageCell = (used: number, budget: number): string =>
  `${formatNumber(used)} ${formatUsageBar(used, budget, BAR_WIDTH)}`;
const formatNonZeroCount = (count: number): string => (count === 0 ? '' : formatNumber(count));

/** Rows are sorted by error count and then by warning count, descending. */
function buildSkillTable({ skills, findings }: Report): Table {
  const findingsBySkill = groupBy(findings, ({ skill }) => skill);
  const countFindings = ({ path }: SkillReport, expectedSeverity: Severity): number =>
    findingsBySkill.get(path)?.filter(({ severity }) => severity === expectedSeverity).length ?? 0;
  const sortedSkills = skills
    .flatMap((skill) =>
      skill.head
        ? {
            ...skill,
            head: skill.head,
            errors: countFindings(skill, 'error'),
            warnings: countFindings(skill, 'warning'),
          }
        : [],
    )
    .sort((a, b) => b.errors - a.errors || b.warnings - a.warnings);
  const hasRequiredReading = sortedSkills.some(({ head }) => head.requiredReading > 0);
  const toRequiredCells = (cell: string): string[] => (hasRequiredReading ? [cell] : []);
  return {
    header: ['Skill', 'L1', 'L2', ...toRequiredCells('Required'), 'Lines', 'Errors', 'Warnings', 'Capabilities'],
    rows: sortedSkills.map(({ path, head, budgets, errors, warnings, capabilities }) => [
      path,
      formatNumber(head.l1),
      formatUsageCell(head.l2, budgets.bodyTokens),
      ...toRequiredCells(formatNonZeroCount(head.requiredReading)),
      formatUsageCell(head.lines, budgets.bodyLines),
      formatNonZeroCount(errors),
      formatNonZeroCount(warnings),
      formatCapabilityLabels(capabilities),
    ]),
  };
}

function formatCapabilityLabels(capabilities: readonly Capability[]): string {
  const kinds = CAPABILITY_KINDS.filter((kind) => capabilities.some((capability) => capability.kind === kind));
  return [...new Set(kinds.flatMap((kind) => CAPABILITY_LABELS[kind] ?? []))].join(', ');
}

/** Rows are sorted by the share of the budget used, descending. */
const buildListingTable = ({ catalogs }: Report): Table => ({
  header: ['Listing', 'Client', 'Skills', 'Size', 'Budget'],
  rows: catalogs
    .toSorted((a, b) => b.size / b.limit - a.size / a.limit)
    .map(({ name, client, skills, size, limit, unit }) => [
      name,
      client,
      formatNumber(skills),
      formatUsageCell(size, limit),
      `${formatNumber(limit)} ${unit}`,
    ]),
});

/** Rows are reversed, so that the most important ones are nearest to the prompt. */
export function formatOverview(report: Report, terminal: Terminal): string {
  const tables = [buildSkillTable(report), buildListingTable(report)]
    .filter(({ rows }) => rows.length > 0)
    .map(({ header, rows }) =>
      terminal.formatTable([header, ...rows.toReversed().map(([name, ...cells]) => [toPrintable(name), ...cells])]),
    );
  const legend = terminal.wrapText(`${formatTotalL1(report)} A full bar means that the budget is reached or exceeded.`);
  return `${escapeLogCommands([...tables, `${legend}\n${formatVerdictLine(report, terminal)}`].join('\n\n'))}\n`;
}

export const buildOverviewBlocks = (report: Report): TruncatableBlock[] =>
  [buildSkillTable(report), buildListingTable(report)].map(({ header, rows }) => ({
    header: formatTableHeader(header),
    rows: rows.map(([name, ...cells]) => formatTableRow([formatCodeSpan(name), ...cells])),
    maxRows: 10,
  }));

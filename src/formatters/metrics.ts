// Formats token counts and their deltas.
import { sum } from '../core/collections.js';
import { formatNumber, formatTruncatedList, markTrusted, type Message, msg, pluralize } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import type { Measures, Report, SkillReport } from '../core/report.js';

export const getChangedSkills = ({ skills }: Report): SkillReport[] =>
  skills.filter(({ status }) => status !== 'unchanged');

export const getSkillLabel = ({ path, name }: SkillReport): string =>
  path === '.' ? (name ?? path) : getBasename(path);

export const getMetricDelta = ({ head, base }: SkillReport, metric: keyof Measures): number =>
  (head?.[metric] ?? 0) - (base?.[metric] ?? 0);

export const getTotalDelta = ({ skills, totals }: Report, metric: keyof Measures): number =>
  totals.base ? sum(skills.map((skill) => getMetricDelta(skill, metric))) : 0;

export const formatSignedNumber = (delta: number): string => `${delta < 0 ? '−' : '+'}${formatNumber(Math.abs(delta))}`;

/** Returns a string such as `31 → 44 (+13)`, or only the delta if `before` or `after` is absent. */
export function formatMetricChange(
  before: number | null | undefined,
  after: number | null | undefined,
  hasBase = true,
): string {
  if (!hasBase || before === after) return formatNumber(after ?? 0);
  if (typeof after !== 'number') return before ? formatSignedNumber(-before) : '0';
  return typeof before === 'number'
    ? `${formatNumber(before)} → ${formatNumber(after)} (${formatSignedNumber(after - before)})`
    : after === 0
      ? '0'
      : formatSignedNumber(after);
}

/** The bar is full only if `used` is at least `budget`, and empty only if `used` is 0. */
export function formatUsageBar(used: number, budget: number, width: number): string {
  const filledWidth = used >= budget ? width : Math.min(width - 1, Math.ceil((used / budget) * (width - 1)));
  return '█'.repeat(filledWidth) + '░'.repeat(width - filledWidth);
}

/** Returns a message that completes "The skill …". It is empty unless the skill's required reading changed. */
export function describeRequiredReading(skill: SkillReport): Message {
  const { head, base, requiredFiles } = skill;
  if (!head || requiredFiles.length === 0 || (base && getMetricDelta(skill, 'requiredReading') === 0)) return [];
  const sortedFiles = requiredFiles.toSorted((a, b) => b.tokens - a.tokens);
  const files = formatTruncatedList(sortedFiles.map(({ name, tokens }) => msg`${name} (${tokens})`));
  const activationCost = formatMetricChange(
    base && base.l2 + base.requiredReading,
    head.l2 + head.requiredReading,
    base !== null,
  );
  return msg`always reads ${files}. Total tokens per activation: ${markTrusted(activationCost)}.`;
}

const MOVED_TEXT_NOTES = [
  ['other files', 'on-demand files. This saves tokens only when the agent does not read those files.'],
  ['required reading', 'required reading. This saves no tokens, because every activation reads those files.'],
] as const;

/** Returns one note for each destination of text that moved out of a body, naming all the skills that it applies to. */
export function describeMovedText(skills: readonly SkillReport[], getLabel: (skill: SkillReport) => string): Message[] {
  return MOVED_TEXT_NOTES.flatMap(([destination, note]) => {
    const labels = skills
      .filter((skill) => skill.textMovedTo === destination && getMetricDelta(skill, 'l2') < 0)
      .map(getLabel);
    return labels.length > 0
      ? [msg`Text moved from the body of ${formatTruncatedList(labels)} to ${markTrusted(note)}`]
      : [];
  });
}

export function formatTotalL1({ totals: { head, base } }: Report): string {
  const scope = head.skills === 1 ? 'L1 of 1 skill:' : `All ${pluralize(head.skills, 'skill')}: L1`;
  return `${scope} ${formatMetricChange(base?.l1, head.l1, base !== null)}${base?.l1 === head.l1 ? ', unchanged' : ''}.`;
}

import { HOUSE_RULE_PREFIX } from '../config/house-rule.js';
import { getExtension } from '../core/paths.js';
import { toPrintable } from '../core/printable.js';
import type { Rule, RuleExample } from '../rules/rule.js';
import { HOMEPAGE } from '../version.js';
import { escapeTableCell, formatCodeBlock } from './escape.js';
import type { Terminal } from './terminal.js';

const FENCE_LANGUAGES: Record<string, string> = {
  '.md': 'markdown',
  '.py': 'python',
  '.sh': 'sh',
  '.yml': 'yaml',
  '.yaml': 'yaml',
};

export const getRuleHelpUrl = (id: string): string =>
  `${HOMEPAGE}/blob/v1/docs/${id.startsWith(HOUSE_RULE_PREFIX) ? 'house-rules.md' : `rules.md#${id}`}`;

const formatRuleDefaults = ({ meta: { severity, docs } }: Rule): string =>
  `${severity} by default${docs.isFixable ? '; --fix applies its safe fixes' : ''}`;

/** The passing example shows only the files that differ from the failing one. */
function getRuleExamples({
  meta: {
    docs: { base, failing, passing },
  },
}: Rule): [title: string, files: [string, string][]][] {
  const listFiles = (files: RuleExample, baseline?: RuleExample): [string, string][] =>
    Object.entries(files)
      .filter(([path, text]) => baseline?.[path] !== text)
      .map(([path, text]) => [path, text.trimEnd().split('\n').map(toPrintable).join('\n')]);
  return [
    ...(base ? [['On the base', listFiles(base)] satisfies [string, unknown]] : []),
    ['Fails', listFiles(failing)],
    ['Passes', listFiles(passing, failing)],
  ];
}

export function formatRuleExplanation(rule: Rule, terminal: Terminal): string {
  const { colors } = terminal;
  const examples = getRuleExamples(rule)
    .filter(([, files]) => files.length > 0)
    .map(([title, files]) =>
      [
        colors.bold(title),
        ...files.map(([path, text]) => `  ${colors.cyan(path)}\n${text.replace(/^/gm, colors.dim('  │ '))}`),
      ].join('\n'),
    );
  const { summary, details, source } = rule.meta.docs;
  return [
    `${colors.bold(rule.meta.id)}  ${colors.dim(formatRuleDefaults(rule))}`,
    terminal.wrapText(summary),
    terminal.wrapText(details),
    ...examples,
    `Source: ${source}\n`,
  ].join('\n\n');
}

export function formatRuleList(rules: readonly Rule[], terminal: Terminal): string {
  return rules
    .map(
      ({ meta: { id, severity, docs } }) =>
        `${terminal.colors.bold(id)}  ${terminal.colorizeBySeverity(severity, severity)}\n${terminal.wrapText(docs.summary, 2)}\n`,
    )
    .join('');
}

/** Returns the content of docs/rules.md. */
export function formatRuleReference(rules: readonly Rule[]): string {
  const indexRows = rules.map(
    ({ meta: { id, severity, docs } }) =>
      `| [\`${id}\`](#${id}) | ${severity} | ${docs.isFixable ? 'yes' : ''} | ${escapeTableCell(docs.summary)} |`,
  );
  const entries = rules.map((rule) => {
    const examples = getRuleExamples(rule).flatMap(([title, files]) =>
      files.map(
        ([path, text], index) =>
          `${index === 0 ? `**${title}:** ` : ''}\`${path}\`\n\n${formatCodeBlock(FENCE_LANGUAGES[getExtension(path)] ?? '', text)}`,
      ),
    );
    const { summary, details, source } = rule.meta.docs;
    return [
      `## ${rule.meta.id}`,
      summary,
      `${details} [Source](${source}).`,
      '<details><summary>Examples</summary>',
      ...examples,
      '</details>',
    ].join('\n\n');
  });
  return (
    [
      '<!-- Written by `npm run generate` from src/rules. -->\n# Rules',
      'An error means that the skill is broken or exceeds a budget, a warning that it may be broken, and a notice is advice. Use the [config](config.md) to change a severity or disable a rule. `skill-lint explain <rule>` prints the entries below. A passing example shows only the files that differ.',
      ['| Rule | Default | Fix | Reports |', '| --- | --- | --- | --- |', ...indexRows].join('\n'),
      ...entries,
    ].join('\n\n') + '\n'
  );
}

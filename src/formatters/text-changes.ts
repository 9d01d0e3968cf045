// Formats the cost, trigger and capability changes of skills for the terminal.
import { msg } from '../core/message.js';
import { toPrintable } from '../core/printable.js';
import type { Report } from '../core/report.js';
import { getCapabilityLines } from './capability-lines.js';
import { describeMovedText, describeRequiredReading, getChangedSkills } from './metrics.js';
import type { Terminal } from './terminal.js';
import { formatCostTable, formatTotalsNote } from './tokens.js';
import { computeWordDiff } from './word-diff.js';

export function formatSkillChanges(report: Report, terminal: Terminal): string[] {
  const capabilities = getCapabilityLines(report).map(({ skill, message, location }) =>
    terminal.wrapText(
      terminal.formatMessage(msg`${skill.path} now ${message}`) +
        (location ? terminal.colors.dim(` (${toPrintable(location.file)}:${location.line})`) : ''),
      2,
    ),
  );
  const skills = getChangedSkills(report);
  const triggers = skills.flatMap(({ path, triggerChanges }) =>
    triggerChanges.map(({ field, before, after }) =>
      terminal.wrapText(`${toPrintable(path)} ${field}: ${formatWordDiff(before, after, terminal)}`, 2),
    ),
  );
  const requiredReadingNotes = skills.flatMap((skill) => {
    const note = describeRequiredReading(skill);
    return note.length > 0 ? terminal.wrapText(terminal.formatMessage(msg`${skill.path} ${note}`), 2) : [];
  });
  const formatSection = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[terminal.colors.bold(title), ...lines].join('\n')] : [];
  return [
    `${formatCostTable(skills, terminal)}\n${terminal.wrapText(formatTotalsNote(report))}`,
    ...describeMovedText(skills, ({ path }) => path).map((note) => terminal.wrapText(terminal.formatMessage(note))),
    ...formatSection('Triggers', triggers),
    ...formatSection('Required reading', requiredReadingNotes),
    ...formatSection('New capabilities', capabilities),
  ];
}

/** Uses the delimiters of `git diff --word-diff`. */
function formatWordDiff(before: string, after: string, { colors }: Terminal): string {
  const segments = computeWordDiff(before, after).map(({ kind, text }) => {
    const printableText = toPrintable(text);
    return kind === 'kept'
      ? printableText
      : kind === 'added'
        ? colors.green(`{+${printableText}+}`)
        : colors.red(`[-${printableText}-]`);
  });
  return segments.join(' ');
}

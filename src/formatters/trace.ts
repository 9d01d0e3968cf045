import { toPrintable } from '../core/printable.js';
import type { FileTrace, ReferenceTrace } from '../linter/trace.js';
import { escapeLogCommands } from './escape.js';

const formatReference = ({ line, column, subject, form, resolution, severity, reason }: ReferenceTrace): string[] => [
  '',
  `${line}:${column} ${form} ${subject}`,
  `  resolution: ${resolution}`,
  ...(reason === undefined ? [] : [`  severity: ${severity} (${reason})`]),
];

export function formatTrace({
  file,
  skill,
  kind,
  kindReason,
  role,
  isReachable,
  isParsed,
  references,
}: FileTrace): string {
  const lines = [
    `Skill: ${skill}`,
    `Kind: ${kind} (${kindReason})`,
    `File: ${file}`,
    `Role: ${role}, ${isReachable ? '' : 'not '}reachable from SKILL.md`,
    ...references.flatMap(formatReference),
    ...(references.length > 0
      ? []
      : ['', isParsed ? 'The file has no references.' : 'The file is not parsed for references.']),
  ];
  return escapeLogCommands(`${lines.map(toPrintable).join('\n')}\n`);
}

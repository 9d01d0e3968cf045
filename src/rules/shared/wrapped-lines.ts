// Distinguishes a frontmatter field from a wrapped line of the previous field's value.
import { KNOWN_FIELDS } from '../../clients/registry.js';

const FIELD = /^([\w-]+) ?[:：]([^]*)$/;
const FIELD_BOUNDARY = /\n(?=[\w-]+ ?[:：])/;
const QUOTED_VALUE = /^(?:"[^"]*"|'[^']*')$/;
const PROSE_KEYS = new Set(['description', 'when_to_use', 'compatibility']);

function parseField(text: string): { key: string; value: string } {
  const [, key = '', value = ''] = FIELD.exec(text.trim()) ?? [];
  return { key, value: value.trimStart() };
}

/** Returns true if the unindented line at `lineStart` in `yaml` can only be a new field. */
export function isFieldStart(yaml: string, lineStart: number): boolean {
  const earlierFields = yaml.slice(0, lineStart).split(FIELD_BOUNDARY).map(parseField);
  const [current, ...laterFields] = yaml.slice(lineStart).split(FIELD_BOUNDARY).map(parseField);
  if (!current || [...earlierFields, ...laterFields].some(({ key }) => key === current.key)) return false;
  const previous = earlierFields.at(-1);
  if (!previous?.key || previous.key === 'name' || QUOTED_VALUE.test(previous.value)) return true;
  if (!KNOWN_FIELDS.has(current.key)) return false;
  const isAfterProse = PROSE_KEYS.has(previous.key) || /^[^\s:]+ +[^\s:]+ /.test(previous.value);
  return !isAfterProse || (/[.!?。！？]$/.test(previous.value) && /^[\w./-]*[\w]$/.test(current.value));
}

/** Returns true if the line from `lineStart` to `lineEnd` in `yaml` may be one of several lines of a single value. */
export function mayBeWrapped(yaml: string, lineStart: number, lineEnd: number): boolean {
  const getIndent = (line: string): number => line.search(/\S/);
  const isContent = (line: string): boolean => !/^\s*(?:#|$)/.test(line);
  const indent = getIndent(yaml.slice(lineStart, lineEnd));
  const nextLine = yaml.slice(lineEnd).split('\n').find(isContent);
  if (nextLine !== undefined && (getIndent(nextLine) > indent || !/^\s*["']?[\w.-]+["']?:(?:\s|$)/.test(nextLine)))
    return true;
  const parentLine = yaml
    .slice(0, lineStart)
    .split('\n')
    .findLast((line) => isContent(line) && getIndent(line) < indent);
  return parentLine !== undefined && !parentLine.trimEnd().endsWith(':');
}

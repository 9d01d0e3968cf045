import type { FieldType } from '../../clients/client.js';
import { findClosestMatch } from '../../core/fuzzy-match.js';
import { isRecord } from '../../core/json.js';
import { markTrusted, type Message, msg } from '../../core/message.js';
import type { Span } from '../../core/source-file.js';
import { type FrontmatterField, parseYamlBoolean } from '../../parsers/frontmatter/frontmatter.js';
import type { Skill } from '../../project/skill.js';
import type { ReportDescriptor } from '../rule.js';
import { describeRejectingClients } from './load-errors.js';

/** Returns the location of the value of `key`, or of the start of the frontmatter if the field is absent. */
export function getFieldLocation(skill: Skill, key: string): Pick<ReportDescriptor, 'file' | 'span'> {
  const frontmatterStart = skill.frontmatter?.span.start ?? 0;
  return {
    file: skill.skillFile,
    span: skill.fields.get(key)?.span ?? skill.readResult.source?.getEnclosingLineSpan(frontmatterStart),
  };
}

export function matchesFieldType(value: unknown, type: FieldType): boolean {
  if (value === null || type === 'anything') return true;
  if (type === 'boolean') return parseYamlBoolean(value) !== undefined;
  if (type === 'map') return isRecord(value);
  if (type === 'string or list' && Array.isArray(value)) return true;
  return typeof value === 'string' && (typeof type === 'string' || type.includes(value));
}

export function describeValueType(value: unknown): Message {
  if (value === null) return markTrusted('empty');
  if (typeof value === 'string') return markTrusted('a string');
  return markTrusted(Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'a map' : `a ${typeof value}`);
}

export function createQuoteFix(sourceText: string, span: Span): ReportDescriptor['fix'] {
  const text = /["\\]/.test(sourceText) ? `'${sourceText.replaceAll("'", "''")}'` : `"${sourceText}"`;
  return sourceText.includes('\n') ? undefined : { edits: [{ ...span, text }] };
}

/** Returns a fix that quotes a number, a boolean, or an `argument-hint` such as `[file]`, which YAML parses as a list. */
export function createFieldQuoteFix(
  skill: Skill,
  { key, value, span, isUnquoted }: FrontmatterField,
): ReportDescriptor['fix'] {
  const sourceText = skill.readResult.source?.slice(span) ?? '';
  const isHint = key === 'argument-hint' && /^\[[^"']*\]$/.test(sourceText);
  return value !== null && (isUnquoted || isHint) ? createQuoteFix(sourceText, span) : undefined;
}

const STRING_FIELD_ERROR_CODES = {
  name: { absent: 'no-name', empty: undefined, wrongType: 'name-not-text' },
  description: { absent: 'no-description', empty: 'empty-description', wrongType: 'description-not-text' },
} as const;

/** Returns a descriptor if the field `key` is absent, empty or not a string. */
export function checkRequiredStringField(skill: Skill, key: 'name' | 'description'): ReportDescriptor | undefined {
  const fields = skill.frontmatter?.fields;
  const field = skill.fields.get(key);
  if (!fields || skill[key] !== undefined) return undefined;
  const location = { ...getFieldLocation(skill, key), subject: key };
  const { absent, empty, wrongType } = STRING_FIELD_ERROR_CODES[key];
  if (!field) {
    const misspelledField = fields.get(findClosestMatch(key, fields.keys()) ?? '');
    const suggestion = misspelledField
      ? msg`Rename ${misspelledField.key} to ${key}.`
      : msg`Add it to the frontmatter.`;
    return {
      ...location,
      span: misspelledField?.keySpan ?? location.span,
      message: msg`The required field ${key} is missing, so ${describeRejectingClients(absent)}. ${suggestion}`,
    };
  }
  if (field.value === null || typeof field.value === 'string') {
    return {
      ...location,
      message: msg`${key} is empty, ${empty && field.value !== null ? msg`so ${describeRejectingClients(empty)}` : msg`which the specification forbids`}. Set a value, and quote it if it starts with ${'#'}.`,
    };
  }
  return {
    ...location,
    message: msg`${key} is ${describeValueType(field.value)}, not a string, so ${describeRejectingClients(wrongType)}. Quote the value.`,
    fix: createFieldQuoteFix(skill, field),
  };
}

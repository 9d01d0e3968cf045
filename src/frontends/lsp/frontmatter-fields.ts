// Completion and hover in the frontmatter. Uses line matching, because partially typed text is rarely valid YAML.
import { type CompletionItem, CompletionItemKind, type Hover, MarkupKind } from 'vscode-languageserver';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import type { FieldType } from '../../clients/client.js';
import { FIELD_DESCRIPTIONS } from '../../clients/field-descriptions.js';
import { CLIENTS, SPEC_FIELDS } from '../../clients/registry.js';
import { getBasename } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import type { Skill } from '../../project/skill.js';
import { toLspRange } from './positions.js';

const KEY = /^[\w-]*/;
const KEY_AND_VALUE = /^([\w-]+): +\w*$/;

export const isInFrontmatter = ({ frontmatter, skillFilePath }: Skill, { path }: SourceFile, offset: number): boolean =>
  path === skillFilePath &&
  frontmatter !== undefined &&
  frontmatter.span.start <= offset &&
  offset <= frontmatter.span.end;

/** Returns the specification's fields and those of the skill's `clients`, or of every client if `clients` is empty. */
function getSupportedFields({ clients }: Skill): Map<string, FieldType> {
  const clientFields = (clients.length > 0 ? clients : CLIENTS).flatMap(({ fields }) => Object.entries(fields));
  return new Map([...Object.entries(SPEC_FIELDS), ...clientFields]);
}

function describeFieldSupport(key: string): string {
  if (Object.hasOwn(SPEC_FIELDS, key)) return 'Defined by the Agent Skills specification';
  const clientLabels = CLIENTS.filter(({ fields }) => Object.hasOwn(fields, key)).map(({ label }) => label);
  return clientLabels.length > 0 ? `Supported by ${clientLabels.join(', ')}` : '';
}

export function getFieldCompletions(
  { skill, config }: SkillAnalysis,
  source: SourceFile,
  offset: number,
): CompletionItem[] {
  const linePrefix = source.getLinePrefix(offset);
  const fields = getSupportedFields(skill);
  const [, key] = KEY_AND_VALUE.exec(linePrefix) ?? [];
  if (key !== undefined) {
    const type = fields.get(key);
    const values =
      key === 'name'
        ? [getBasename(skill.directory)]
        : type === 'boolean'
          ? ['true', 'false']
          : typeof type === 'object'
            ? type
            : [];
    return values.map((label) => ({ label, kind: CompletionItemKind.Value }));
  }
  if (KEY.exec(linePrefix)?.[0] !== linePrefix) return [];
  const yaml = source.text.slice(0, skill.frontmatter?.span.end);
  const range = toLspRange(source, { start: offset - linePrefix.length, end: offset });
  return [...new Set([...fields.keys(), ...config.getSettings(skill.skillFilePath)['known-fields']])]
    .filter((label) => !yaml.includes(`\n${label}:`))
    .map((label) => ({
      label,
      kind: CompletionItemKind.Field,
      detail: describeFieldSupport(label) || 'Listed in known-fields',
      documentation: FIELD_DESCRIPTIONS[label],
      textEdit: { range, newText: `${label}: ` },
    }));
}

export function getFieldHover({ clients }: Skill, source: SourceFile, offset: number): Hover | undefined {
  const line = source.getEnclosingLineSpan(offset);
  const key = KEY.exec(source.slice(line))?.[0] ?? '';
  const support = describeFieldSupport(key);
  if (offset > line.start + key.length || support === '') return undefined;
  const unsupportedClients = Object.hasOwn(SPEC_FIELDS, key)
    ? []
    : clients.filter(({ fields }) => !Object.hasOwn(fields, key));
  const caveat =
    unsupportedClients.length > 0 ? `, but not by ${unsupportedClients.map(({ label }) => label).join(', ')}` : '';
  return {
    contents: {
      kind: MarkupKind.Markdown,
      value: [FIELD_DESCRIPTIONS[key], `${support}${caveat}.`].filter(Boolean).join('\n\n'),
    },
    range: toLspRange(source, { start: line.start, end: line.start + key.length }),
  };
}

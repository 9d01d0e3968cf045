import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import type { FieldType, LoadErrorCode } from '../clients/client.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { CLIENTS, SPEC_FIELDS } from '../clients/registry.js';
import { formatList, markTrusted, type Message, msg } from '../core/message.js';
import { countCodePoints } from '../core/source-file.js';
import { type FrontmatterField, parseYamlBoolean } from '../parsers/frontmatter/frontmatter.js';
import type { Skill } from '../project/skill.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { createFieldQuoteFix, describeValueType, matchesFieldType } from './shared/fields.js';
import { describeRejectingClients, getLoadErrorSeverity } from './shared/load-errors.js';

const MAX_COMPATIBILITY_LENGTH = 500;
/** The `skills` installer and OpenClaw define non-string values for these `metadata` keys. */
const NON_STRING_METADATA_KEYS = ['internal', 'openclaw'];
const STRICT_BOOLEAN_FIELDS = ['user-invocable', 'disable-model-invocation'];

export const fieldType: Rule = {
  meta: {
    id: 'field-type',
    severity: 'error',
    docs: {
      summary: 'An optional field has the wrong type, value or length.',
      details:
        'The finding is an error if the specification forbids the value or a targeted client rejects the skill for it. If another client rejects the skill, it is a warning, or a notice if that client does not load the skill. Any other invalid value in a client-specific field is a warning, as is a hook event name in the wrong case. Two forms that only strict validators reject are notices: a non-string value in `metadata`, and a list in `allowed-tools` unless a targeted client accepts lists.',
      source: SPECIFICATION_URL,
      isFixable: true,
      failing: createExampleSkill({ fields: 'compatibility:\n  os: linux' }),
      passing: createExampleSkill({ fields: 'compatibility: Needs Linux' }),
    },
  },
  *checkSkill(context) {
    const { skill } = context;
    yield* checkHookEventNames(skill);
    for (const field of skill.frontmatter?.fields?.values() ?? []) {
      if (field.key === 'name' || field.key === 'description') continue;
      const violation =
        checkLoadError(context, field) ??
        (Object.hasOwn(SPEC_FIELDS, field.key)
          ? checkSpecificationField(skill, field)
          : checkClientField(skill, field));
      if (!violation) continue;
      yield {
        file: skill.skillFile,
        span: field.span,
        subject: field.key,
        groupKey: violation.severity === 'notice' ? field.key : undefined,
        ...violation,
      };
    }
  },
};

function* checkHookEventNames({ fields, skillFile }: Skill): Iterable<ReportDescriptor> {
  const events = fields.get('hooks')?.children ?? [];
  const normalizeEvent = (key: string): string => key.toLowerCase().replace(/[-_]/g, '');
  for (const { key, keySpan } of events) {
    for (const { label, hookEvents = [] } of CLIENTS) {
      const expectedEvent = hookEvents.find((event) => event.toLowerCase() === normalizeEvent(key));
      if (expectedEvent === undefined || expectedEvent === key) continue;
      const message = msg`${markTrusted(label)} has no hook event ${key}, so these hooks never run. Rename it to ${expectedEvent}.`;
      const isDuplicate = events.some(
        (other) => other.key !== key && normalizeEvent(other.key) === normalizeEvent(key),
      );
      const fix = isDuplicate ? undefined : { edits: [{ ...keySpan, text: expectedEvent }] };
      yield { file: skillFile, span: keySpan, subject: `hooks.${key}`, severity: 'warning', message, fix };
    }
  }
}

type Violation = Pick<ReportDescriptor, 'message' | 'severity' | 'fix' | 'actualValue' | 'limit' | 'span'>;

function describeTypeMismatch(skill: Skill, field: FrontmatterField, type: FieldType, consequence: Message): Violation {
  const typeLabels = {
    string: 'a string',
    boolean: 'true or false',
    map: 'a map',
    'string or list': 'a string or a list of strings',
    anything: '',
  };
  const expected = typeof type === 'string' ? markTrusted(typeLabels[type]) : formatList(type, ' or ');
  const actual = typeof field.value === 'string' ? msg`the string ${field.value}` : describeValueType(field.value);
  const booleanValue = type === 'boolean' ? parseYamlBoolean(field.value) : undefined;
  const quoteFix = type === 'string' ? createFieldQuoteFix(skill, field) : undefined;
  const fix = booleanValue === undefined ? quoteFix : { edits: [{ ...field.span, text: String(booleanValue) }] };
  return {
    message: msg`${field.key} is ${actual}, ${consequence}. Make it ${expected}${markTrusted(quoteFix ? ' by quoting it' : '')}.`,
    fix,
  };
}

const isString = (value: unknown): boolean => typeof value === 'string';

/** Returns the load error that `field` causes in some client, with the offending field and its expected type. */
function findLoadError(
  field: FrontmatterField,
): { code: LoadErrorCode; field: FrontmatterField; type: FieldType } | undefined {
  const { key, value, children } = field;
  if (key === 'allowed-tools' && ![value].flat().every(isString))
    return { code: 'tools-not-text', field, type: 'string or list' };
  if (key === 'argument-hint' && !matchesFieldType(value, 'string'))
    return { code: 'hint-not-text', field, type: 'string' };
  if (STRICT_BOOLEAN_FIELDS.includes(key) && typeof value !== 'boolean')
    return { code: 'loose-boolean', field, type: 'boolean' };
  if (key !== 'metadata') return undefined;
  if (!matchesFieldType(value, 'map')) return { code: 'metadata-not-map', field, type: 'map' };
  const shortDescription = children.find((child) => child.key === 'short-description' && child.children.length > 0);
  return shortDescription && { code: 'short-description-not-text', field: shortDescription, type: 'string' };
}

function checkLoadError(context: SkillAnalysis, topLevelField: FrontmatterField): Violation | undefined {
  const loadError = findLoadError(topLevelField);
  if (!loadError) return undefined;
  const { code, field, type } = loadError;
  const violatesSpecification = !matchesFieldType(topLevelField.value, SPEC_FIELDS[topLevelField.key] ?? 'anything');
  return {
    ...describeTypeMismatch(context.skill, field, type, msg`so ${describeRejectingClients(code)}`),
    span: field.span,
    severity: violatesSpecification ? 'error' : getLoadErrorSeverity(context, code),
  };
}

function checkSpecificationField(skill: Skill, field: FrontmatterField): Violation | undefined {
  const { key, value } = field;
  const type = SPEC_FIELDS[key] ?? 'anything';
  if (!matchesFieldType(value, type))
    return describeTypeMismatch(skill, field, type, msg`which the specification forbids`);
  if (key === 'allowed-tools' && Array.isArray(value) && skill.clients.every(({ rejects }) => !rejects)) {
    const message = msg`The specification requires ${key} to be a string, and strict validators reject a list. Separate the tool names with spaces.`;
    return { severity: 'notice', message };
  }
  if (key === 'compatibility') {
    const length = typeof value === 'string' ? countCodePoints(value.trim()) : 0;
    if (length === 0)
      return { message: msg`${key} is empty, which the specification forbids. Set a value or remove the field.` };
    const message = msg`${key} has ${length} characters, over the specification's limit of ${MAX_COMPATIBILITY_LENGTH}. Move the details into the body.`;
    return length > MAX_COMPATIBILITY_LENGTH
      ? { message, actualValue: length, limit: MAX_COMPATIBILITY_LENGTH }
      : undefined;
  }
  const nonStringEntries =
    key === 'metadata'
      ? field.children.filter(
          (child) => typeof child.value !== 'string' && !NON_STRING_METADATA_KEYS.includes(child.key),
        )
      : [];
  if (nonStringEntries.length === 0) return undefined;
  const keys = formatList(nonStringEntries.slice(0, 5).map((child) => child.key));
  return {
    severity: 'notice',
    span: nonStringEntries[0]?.keySpan,
    message: msg`The specification allows only string values in ${key}, so strict validators reject ${keys}. Use a quoted string for each value.`,
  };
}

function checkClientField(skill: Skill, field: FrontmatterField): Violation | undefined {
  const { key, value } = field;
  // `unknown-field` reports the field in that case, regardless of its type.
  if (skill.clients.some((client) => client.isUnknownFieldRejected)) return undefined;
  const client = [...skill.clients, ...CLIENTS].find(
    ({ fields }) => Object.hasOwn(fields, key) && !matchesFieldType(value, fields[key] ?? 'anything'),
  );
  if (!client) return undefined;
  const consequence = msg`so ${markTrusted(client.label)} may misinterpret it`;
  return { ...describeTypeMismatch(skill, field, client.fields[key] ?? 'anything', consequence), severity: 'warning' };
}

import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { CLIENTS } from '../clients/registry.js';
import { getBasename } from '../core/paths.js';
import type { TriggerChange } from '../core/report.js';
import { getRecoverableFields, parseYamlBoolean } from '../parsers/frontmatter/frontmatter.js';
import { isManualOnlyForClient, MANUAL_ONLY_FIELD } from '../project/invocation-policy.js';

/** The fields that control when a skill is invoked, by whom, and where it runs. */
const TRIGGER_FIELDS = [
  'description',
  'when_to_use',
  'paths',
  MANUAL_ONLY_FIELD,
  'user-invocable',
  'model',
  'context',
  'agent',
];
const BOOLEAN_FIELD_DEFAULTS: Readonly<Record<string, boolean>> = {
  [MANUAL_ONLY_FIELD]: false,
  'user-invocable': true,
};

/** Normalizes `value`, so that line wrapping, quoting and an explicit default do not count as changes. */
function normalizeFieldValue(key: string, value: unknown): string {
  const defaultValue = BOOLEAN_FIELD_DEFAULTS[key];
  if (defaultValue !== undefined) return String(parseYamlBoolean(value) ?? defaultValue);
  const items = [value ?? []].flat().map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
  return items.join(', ').replace(/\s+/g, ' ').trim();
}

async function readTriggerFields(analysis: SkillAnalysis): Promise<Map<string, string>> {
  const { source } = analysis.skill.readResult;
  const fields = source && getRecoverableFields(source);
  const getFieldValue = (key: string): string => normalizeFieldValue(key, fields?.get(key)?.value);
  const policyFields = CLIENTS.filter(({ policyFile }) => policyFile !== undefined).map(
    async (client) => ['allow_implicit_invocation', String(!(await isManualOnlyForClient(analysis, client)))] as const,
  );
  return new Map([
    ['name', getFieldValue('name') || getBasename(analysis.skill.directory)],
    ...TRIGGER_FIELDS.map((key) => [key, getFieldValue(key)] as const),
    ...(await Promise.all(policyFields)),
  ]);
}

export async function findTriggerChanges(head: SkillAnalysis, base: SkillAnalysis): Promise<TriggerChange[]> {
  const [headFields, baseFields] = await Promise.all([readTriggerFields(head), readTriggerFields(base)]);
  return Array.from(headFields, ([field, after]) => ({ field, before: baseFields.get(field) ?? '', after })).filter(
    ({ before, after }) => before !== after,
  );
}

import type { Client } from '../clients/client.js';
import { getNestedValue } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { parseYaml } from '../core/yaml.js';
import { parseYamlBoolean } from '../parsers/frontmatter/frontmatter.js';
import type { Skill } from './skill.js';
import { readBundledFile, type SkillContext } from './skill-context.js';

export const MANUAL_ONLY_FIELD = 'disable-model-invocation';

export const isManualOnly = (skill: Skill): boolean =>
  parseYamlBoolean(skill.fields.get(MANUAL_ONLY_FIELD)?.value) === true;

/** Returns true if the client hides the skill from the model until a user invokes it. */
export async function isManualOnlyForClient(
  { skill, fileIndex }: SkillContext,
  { policyFile, fields }: Client,
): Promise<boolean> {
  if (policyFile === undefined) return MANUAL_ONLY_FIELD in fields && isManualOnly(skill);
  const text = (await readBundledFile(fileIndex, skill, policyFile)).source?.text ?? '';
  const yaml = parseYaml(text.length > LIMITS.frontmatterCharacters ? '' : text);
  return 'value' in yaml && getNestedValue(yaml.value, 'policy', 'allow_implicit_invocation') === false;
}

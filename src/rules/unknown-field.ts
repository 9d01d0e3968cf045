import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { KNOWN_FIELDS, SPEC_FIELDS } from '../clients/registry.js';
import { findClosestMatch } from '../core/fuzzy-match.js';
import { markTrusted, msg } from '../core/message.js';
import type { Skill } from '../project/skill.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { matchesFieldType } from './shared/fields.js';

/** Fields that change a client's behavior, and so are never intended as plain metadata. */
const BEHAVIOR_FIELDS = ['allowed-tools', 'disallowed-tools', 'disable-model-invocation', 'user-invocable', 'hooks'];
/** Detects the `tools` field of a subagent's frontmatter, which authors copy into skills. */
const TOOL_NAME = /\b(?:Read|Write|Edit|Bash|Grep|Glob|WebFetch|WebSearch)\b/;

export const unknownField: Rule = {
  meta: {
    id: 'unknown-field',
    severity: 'notice',
    docs: {
      summary: 'A frontmatter field is not defined by the specification or by any client.',
      details:
        'Clients ignore unknown fields, so custom data belongs under `metadata`. The finding is a warning if the field looks like a setting but has no effect: a misspelled known field, `tools` instead of `allowed-tools`, or a field such as `disable-model-invocation` nested under `metadata`. List custom fields in `known-fields`. For `claude-ai`, any field outside the specification is an error.',
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ fields: 'user_invocable: false' }),
      passing: createExampleSkill({ fields: 'user-invocable: false' }),
    },
  },
  *checkSkill({ skill, settings }) {
    const customFields = settings['known-fields'];
    for (const { key, keySpan } of skill.fields.get('metadata')?.children ?? []) {
      if (!BEHAVIOR_FIELDS.includes(key) || skill.fields.get(key)) continue;
      const message = msg`${key} has no effect under ${'metadata'}, because clients read it only at the top level of the frontmatter. Move it there or remove it.`;
      yield {
        file: skill.skillFile,
        span: keySpan,
        subject: `metadata.${key}`,
        groupKey: `metadata.${key}`,
        severity: 'warning',
        message,
      };
    }
    const rejectingClient = skill.clients.find((client) => client.isUnknownFieldRejected);
    for (const { key, keySpan, value } of skill.frontmatter?.fields?.values() ?? []) {
      if (rejectingClient ? Object.hasOwn(SPEC_FIELDS, key) : KNOWN_FIELDS.has(key) || customFields.includes(key))
        continue;
      const location = { file: skill.skillFile, span: keySpan, subject: key, groupKey: key };
      const intendedKey = findIntendedKey(skill, key, value);
      // `name-format` and `description-format` report a typo in a required key.
      if (intendedKey === 'name' || intendedKey === 'description') continue;
      if (rejectingClient) {
        yield {
          ...location,
          severity: 'error',
          message: msg`${markTrusted(rejectingClient.label)} rejects a skill with the field ${key}. Move it under ${'metadata'} or remove it.`,
        };
      } else if (intendedKey === undefined) {
        yield {
          ...location,
          message: msg`No client reads the field ${key}. Move it under ${'metadata'} or remove it.`,
        };
      } else {
        yield {
          ...location,
          severity: 'warning',
          message: msg`No client reads the field ${key}, so it has no effect. Did you mean ${intendedKey}?`,
        };
      }
    }
  },
};

/** Returns the known field that the unknown `key` most likely stands for, among those that `skill` does not set. */
function findIntendedKey({ fields }: Skill, key: string, value: unknown): string | undefined {
  if (key === 'tools' && !fields.has('allowed-tools')) {
    const strings = [value].flat().filter((item) => typeof item === 'string');
    if (TOOL_NAME.test(strings.join())) return 'allowed-tools';
  }
  const candidateKeys = [...KNOWN_FIELDS]
    .filter(([knownKey, type]) => !fields.has(knownKey) && matchesFieldType(value, type))
    .map(([knownKey]) => knownKey);
  return findClosestMatch(key, candidateKeys);
}

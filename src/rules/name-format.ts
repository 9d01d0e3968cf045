import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { checkRequiredStringField, getFieldLocation } from './shared/fields.js';
import { describeRejectingClients, getLoadErrorSeverity } from './shared/load-errors.js';
import { isNameTooLong, validateSkillName } from './shared/name-validation.js';

export const nameFormat: Rule = {
  meta: {
    id: 'name-format',
    severity: 'error',
    docs: {
      summary: 'The name is missing, or is not 1 to 64 lowercase letters, digits and single hyphens.',
      details:
        'The specification requires this format, and Codex and Copilot CLI reject a skill whose name is too long. Copilot CLI also rejects a valid name that is not ASCII, which is an error if it is targeted and otherwise a warning.',
      source: SPECIFICATION_URL,
      isFixable: true,
      failing: createExampleSkill({ name: 'CSV Tidy' }),
      passing: createExampleSkill(),
    },
  },
  *checkSkill(context) {
    const { skill } = context;
    const requiredFieldViolation = checkRequiredStringField(skill, 'name');
    if (requiredFieldViolation) yield requiredFieldViolation;
    const { name } = skill;
    if (name === undefined) return;
    const location = { ...getFieldLocation(skill, 'name'), subject: name };
    const violation = validateSkillName(name);
    if (violation) {
      const consequence = isNameTooLong(name)
        ? msg`so ${describeRejectingClients('long-name')}`
        : msg`which the specification forbids`;
      yield {
        ...location,
        message: msg`The name ${name} ${violation}, ${consequence}. Use up to 64 lowercase letters, digits and single hyphens.`,
      };
    } else if (/[^a-z\d-]/.test(name)) {
      yield {
        ...location,
        severity: getLoadErrorSeverity(context, 'name-not-ascii'),
        message: msg`The name ${name} is not ASCII, so ${describeRejectingClients('name-not-ascii')}. Use only a to z, digits and hyphens.`,
      };
    }
  },
};

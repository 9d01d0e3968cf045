import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { CLIENTS } from '../clients/registry.js';
import { markTrusted, msg } from '../core/message.js';
import { countCodePoints } from '../core/source-file.js';
import { getFieldText } from '../parsers/frontmatter/frontmatter.js';
import type { SkillContext } from '../project/skill-context.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { checkRequiredStringField, getFieldLocation } from './shared/fields.js';
import { describeRejectingClients, getLoadErrorSeverity, mayBeLoadedByClients } from './shared/load-errors.js';

const MAX_DESCRIPTION_LENGTH = 1024;

export const descriptionFormat: Rule = {
  meta: {
    id: 'description-format',
    severity: 'error',
    docs: {
      summary: 'The description is missing, empty, not a string, or over 1,024 characters.',
      details:
        'An agent selects a skill by its description alone. Codex truncates a description over 1,024 characters, and Copilot CLI rejects the skill. Length is measured in code points, but Copilot CLI counts UTF-16 code units: a description that exceeds only that count is an error if Copilot CLI is targeted, and otherwise a warning. It is also a warning if `description` and `when_to_use` together exceed the 1,536 characters that Claude Code lists.',
      source: SPECIFICATION_URL,
      isFixable: true,
      failing: createExampleSkill({ description: '""' }),
      passing: createExampleSkill(),
    },
  },
  *checkSkill(context) {
    const { skill } = context;
    const requiredFieldViolation = checkRequiredStringField(skill, 'description');
    if (requiredFieldViolation) yield requiredFieldViolation;
    yield* checkListedLength(context);
    const { description = '' } = skill;
    if (description.length <= MAX_DESCRIPTION_LENGTH) return;
    const location = { ...getFieldLocation(skill, 'description'), subject: 'length', limit: MAX_DESCRIPTION_LENGTH };
    const length = countCodePoints(description);
    if (length > MAX_DESCRIPTION_LENGTH) {
      const message = msg`The description has ${length} characters, over the specification's limit of ${MAX_DESCRIPTION_LENGTH}, so ${describeRejectingClients('long-description')}. Shorten it by ${length - MAX_DESCRIPTION_LENGTH}.`;
      yield { ...location, actualValue: length, message };
    } else {
      const message = msg`The description has ${description.length} UTF-16 code units (an emoji counts as two), over the limit of ${MAX_DESCRIPTION_LENGTH}, so ${describeRejectingClients('long-description')}. Shorten it by ${description.length - MAX_DESCRIPTION_LENGTH}.`;
      yield {
        ...location,
        actualValue: description.length,
        severity: getLoadErrorSeverity(context, 'long-description'),
        message,
      };
    }
  },
};

function* checkListedLength(context: SkillContext): Iterable<ReportDescriptor> {
  const { skill } = context;
  const whenToUse = getFieldText(skill.fields.get('when_to_use'));
  if (whenToUse === undefined) return;
  const { length } = `${skill.description ?? ''} - ${whenToUse}`;
  const client = CLIENTS.find(({ maxListedDescriptionLength = Infinity }) => length > maxListedDescriptionLength);
  const limit = client?.maxListedDescriptionLength;
  if (!client || limit === undefined || !mayBeLoadedByClients(context, [client])) return;
  const message = msg`${markTrusted(client.label)} truncates ${'description'} and ${'when_to_use'} to ${limit} characters in total, and they have ${length}. Shorten them by ${length - limit}.`;
  yield {
    ...getFieldLocation(skill, 'when_to_use'),
    subject: 'when_to_use',
    severity: 'warning',
    actualValue: length,
    limit,
    message,
  };
}

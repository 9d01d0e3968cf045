import { getBodyText } from '../analysis/tokens/token-counts.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

export const emptyBody: Rule = {
  meta: {
    id: 'empty-body',
    severity: 'warning',
    docs: {
      summary: '`SKILL.md` has no content after the frontmatter.',
      details:
        'Clients list and activate the skill, but the agent receives no instructions. A skill that defines `hooks` is exempt, because it may not need a body.',
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ body: '' }),
      passing: createExampleSkill(),
    },
  },
  *checkSkill({ skill }) {
    const { frontmatter, readResult, skillFile } = skill;
    if (!frontmatter?.fields || getBodyText(skill) !== '' || skill.fields.get('hooks')) return;
    const message = msg`The body is empty, so the agent receives no instructions when the skill is activated. Add instructions after the frontmatter.`;
    yield {
      file: skillFile,
      span: readResult.source?.getEnclosingLineSpan(frontmatter.span.end + 1),
      subject: 'body',
      message,
    };
  },
};

import { msg } from '../core/message.js';
import { SKILL_FILE_NAME } from '../project/discovery.js';
import { HOMEPAGE } from '../version.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const createExample = (body: string): RuleExample => ({
  ...createExampleSkill({ body }),
  '.skill-lint.yml': 'budgets: { skill-bytes: 100 }\n',
});

export const skillBytes: Rule = {
  meta: {
    id: 'skill-bytes',
    severity: 'error',
    docs: {
      summary: '`SKILL.md` is larger than the configured number of bytes.',
      details:
        'The rule applies only if `budgets.skill-bytes` is set. The size includes the frontmatter, and a line ending counts as one byte. A file that was already over the limit may grow by `budgets.tolerance`.',
      source: `${HOMEPAGE}/blob/v1/docs/config.md`,
      failing: createExample('Trim each cell, then pad each short row.'),
      passing: createExample('Pad short rows.'),
    },
  },
  *checkSkill({ skill, settings }) {
    const { source } = skill.readResult;
    const limit = settings.budgets['skill-bytes'];
    if (!source || limit === undefined) return;
    const byteCount = Buffer.byteLength(source.text);
    if (byteCount <= limit) return;
    yield {
      file: source,
      span: source.getLineSpan(1),
      subject: 'bytes',
      actualValue: byteCount,
      limit,
      message: msg`${SKILL_FILE_NAME} has ${byteCount} bytes, over the budget of ${limit}. Move details into reference files.`,
    };
  },
};

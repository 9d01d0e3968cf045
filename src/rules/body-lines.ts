import { countLines, getBodyText } from '../analysis/tokens/token-counts.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { suggestSectionsToExtract } from './shared/sections.js';

export const bodyLines: Rule = {
  meta: {
    id: 'body-lines',
    severity: 'error',
    docs: {
      summary: 'The body is over 500 lines.',
      details:
        'The whole body is loaded into the context on each activation. The finding points to the first line over the limit, and lists the largest sections to move into reference files. `budgets.body-lines` sets the limit. A body that was already over it may grow by `budgets.tolerance`.',
      source: SPECIFICATION_URL,
      failing: {
        ...createExampleSkill({ body: '- Trim.\n- Pad.\n- Save.' }),
        '.skill-lint.yml': 'budgets: { body-lines: 2 }\n',
      },
      passing: {
        ...createExampleSkill({ body: '- Trim.\n- Pad.' }),
        '.skill-lint.yml': 'budgets: { body-lines: 2 }\n',
      },
    },
  },
  async *checkSkill(context) {
    const { skill, settings } = context;
    const { source } = skill.readResult;
    const lineCount = countLines(getBodyText(skill));
    const limit = settings.budgets['body-lines'];
    if (!source || !skill.frontmatter || lineCount <= limit) return;
    yield {
      file: source,
      span: source.getLineSpan(source.getPosition(skill.frontmatter.body.start).line + limit),
      subject: 'body',
      actualValue: lineCount,
      limit,
      message: msg`The body has ${lineCount} lines, over the budget of ${limit}, and is loaded in full on each activation. ${await suggestSectionsToExtract(context, lineCount - limit, 'lines', countLines)}`,
    };
  },
};

import { getBodyText } from '../analysis/tokens/token-counts.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { suggestSectionsToExtract } from './shared/sections.js';

export const bodyTokens: Rule = {
  meta: {
    id: 'body-tokens',
    severity: 'warning',
    docs: {
      summary: 'The body (L2) is over 5,000 tokens.',
      details:
        'The whole body is loaded into the context on each activation, and after compaction Claude Code keeps only its first 5,000 tokens. `budgets.body-tokens` sets the limit. A body that was already over it may grow by `budgets.tolerance`.',
      source: SPECIFICATION_URL,
      failing: {
        ...createExampleSkill({ body: 'Trim each cell, then pad each short row.' }),
        '.skill-lint.yml': 'budgets: { body-tokens: 5 }\n',
      },
      passing: {
        ...createExampleSkill({ body: 'Pad short rows.' }),
        '.skill-lint.yml': 'budgets: { body-tokens: 5 }\n',
      },
    },
  },
  async *checkSkill(context) {
    const { skill, settings, workerApi } = context;
    const { source } = skill.readResult;
    const limit = settings.budgets['body-tokens'];
    const tokenCount = await workerApi.countTokensIfOverLimit(getBodyText(skill), limit);
    if (!source || !skill.frontmatter || tokenCount === undefined) return;
    yield {
      file: source,
      span: source.getEnclosingLineSpan(skill.frontmatter.body.start),
      subject: 'body',
      actualValue: tokenCount,
      limit,
      message: msg`The body has ${tokenCount} tokens, over the budget of ${limit}, and is loaded in full on each activation. ${await suggestSectionsToExtract(context, tokenCount - limit, 'tokens', workerApi.countTokens)}`,
    };
  },
};

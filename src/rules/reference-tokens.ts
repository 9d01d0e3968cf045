import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import { getRelativePath } from '../core/paths.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const createExample = (text: string): RuleExample => ({
  ...createExampleSkill({ body: 'See [the rules](rules.md).', files: { 'rules.md': text } }),
  '.skill-lint.yml': 'budgets: { reference-tokens: 5 }\n',
});

export const referenceTokens: Rule = {
  meta: {
    id: 'reference-tokens',
    severity: 'error',
    docs: {
      summary: 'A bundled Markdown file has more than the configured number of tokens.',
      details:
        'An agent loads a whole file into its context when it reads it. The rule applies only if `budgets.reference-tokens` is set, which an override can do for specific files. A file that was already over the limit may grow by `budgets.tolerance`.',
      source: SPECIFICATION_URL,
      failing: createExample('Trim each cell, then pad each short row.\n'),
      passing: createExample('Pad short rows.\n'),
    },
  },
  async *checkSkill({ skill: { directory }, documents, skillDocument, workerApi, config }) {
    for (const { source } of documents.filter((document) => document !== skillDocument)) {
      const limit = config.getSettings(source.path).budgets['reference-tokens'];
      if (limit === undefined) continue;
      const tokenCount = await workerApi.countTokensIfOverLimit(source.text.replace(/^\uFEFF/, ''), limit);
      if (tokenCount === undefined) continue;
      const relativePath = getRelativePath(directory, source.path);
      yield {
        file: source,
        span: source.getLineSpan(1),
        subject: relativePath,
        matchKeys: [{ path: source.path }],
        actualValue: tokenCount,
        limit,
        message: msg`${relativePath} has ${tokenCount} tokens, over the budget of ${limit}. Split or shorten the file.`,
      };
    }
  },
};

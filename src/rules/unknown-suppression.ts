import { describeUnknownRuleId, getSuppressionComments } from '../analysis/suppression-comments.js';
import { msg } from '../core/message.js';
import { HOMEPAGE } from '../version.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const createExample = (ruleId: string): RuleExample =>
  createExampleSkill({ body: `<!-- skill-lint-disable-next-line ${ruleId} -->\nRead [the plan](plan.md).` });

export const unknownSuppression: Rule = {
  meta: {
    id: 'unknown-suppression',
    severity: 'notice',
    docs: {
      summary: 'A suppression comment names an unknown rule.',
      details:
        'The comment suppresses nothing, usually because the rule id has a typo. A finding on the next line also mentions the unknown id.',
      source: `${HOMEPAGE}/blob/v1/docs/config.md#suppressions`,
      failing: createExample('mising-file'),
      passing: createExample('missing-file'),
    },
  },
  *checkSkill({ files, ruleIds }) {
    for (const { source } of files) {
      if (!source) continue;
      for (const { rule, line } of getSuppressionComments(source)) {
        const description = describeUnknownRuleId(rule, ruleIds);
        if (description)
          yield {
            file: source,
            span: source.getLineSpan(line),
            subject: rule,
            message: msg`This suppression ${description}`,
          };
      }
    }
  },
};

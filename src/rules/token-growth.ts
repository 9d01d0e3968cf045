import { getBodyTokenCount, getMetadataTokenCount } from '../analysis/tokens/token-counts.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

const LEVELS = [
  { level: 'L1', budget: 'l1-growth', getTokenCount: getMetadataTokenCount, label: 'The name and description (L1)' },
  { level: 'L2', budget: 'l2-growth', getTokenCount: getBodyTokenCount, label: 'The body (L2)' },
] as const;
const EXAMPLE_CONFIG = { '.skill-lint.yml': 'budgets: { l2-growth: 50% }\n' };

export const tokenGrowth: Rule = {
  meta: {
    id: 'token-growth',
    severity: 'error',
    docs: {
      summary: 'A change adds more tokens to the name and description (L1) or the body (L2) than the config allows.',
      details:
        'The rule applies only if `budgets.l1-growth` or `budgets.l2-growth` is set, as a token count or a percentage. A new skill has no base to compare with, so only the other budgets apply to it.',
      source: SPECIFICATION_URL,
      base: createExampleSkill(),
      failing: {
        ...createExampleSkill({ body: 'Pad each short row. Then trim each cell and save the file.' }),
        ...EXAMPLE_CONFIG,
      },
      passing: { ...createExampleSkill({ body: 'Pad each very short row.' }), ...EXAMPLE_CONFIG },
    },
  },
  async *checkSkill(head) {
    const { skill, settings, change } = head;
    if (!change?.isEdited) return;
    const { base } = change;
    for (const { level, budget, getTokenCount, label } of LEVELS) {
      const limit = settings.budgets[budget];
      // An unreadable or unparsable base has no token count to compare with.
      if (limit === undefined || !base.skill.frontmatter || (level === 'L1' && !base.skill.frontmatter.fields))
        continue;
      const [baseCount, headCount] = [await getTokenCount(base), await getTokenCount(head)];
      const allowedGrowth = typeof limit === 'number' ? limit : Math.floor((baseCount * parseFloat(limit)) / 100);
      if (headCount - baseCount <= allowedGrowth) continue;
      const bodyLocation = {
        file: skill.skillFile,
        span: skill.readResult.source?.getEnclosingLineSpan(skill.frontmatter?.body.start ?? 0),
      };
      yield {
        ...(level === 'L1' ? getFieldLocation(skill, 'description') : bodyLocation),
        subject: level,
        message: msg`${markTrusted(label)} grew from ${baseCount} to ${headCount} tokens, over the growth limit of ${String(limit)}. Remove ${headCount - baseCount - allowedGrowth} tokens, or raise ${`budgets.${budget}`}.`,
      };
    }
  },
};

import { buildCatalogs, type Catalog } from '../analysis/tokens/catalogs.js';
import { CLAUDE_CODE_DOCS_URL } from '../clients/documentation-urls.js';
import { formatList, markTrusted, msg } from '../core/message.js';
import type { LibraryReportDescriptor, Rule, RuleExample } from './rule.js';
import { getEffectiveSkillName } from './shared/copies.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

const MAX_LISTED_SKILLS = 3;
const createExample = (fields?: string): RuleExample => ({
  ...createExampleSkill({ directory: '.claude/skills/csv-tidy' }),
  ...createExampleSkill({
    directory: '.claude/skills/pdf-merge',
    name: 'pdf-merge',
    description: 'Merges PDF files. Use when pages are scattered.',
    fields,
  }),
  '.skill-lint.yml': 'budgets: { catalog: 80 }\n',
});

export const catalogBudget: Rule = {
  meta: {
    id: 'catalog-budget',
    severity: 'warning',
    usesLibrary: true,
    docs: {
      summary: 'Skills that a client loads together exceed the size limit of its skill listing.',
      details:
        "A client lists each skill's name and description in every conversation. Over its limit, it truncates or omits descriptions, and those skills stop triggering. The rule measures the listed skills of each project skills directory and each plugin. The budget is the client's default limit minus its built-in skills. `budgets.catalog` overrides it, and also applies the rule to skills in any other directory. The finding is a notice if the limit is exceeded only on a smaller model, or with Codex's descriptions enabled.",
      source: CLAUDE_CODE_DOCS_URL,
      failing: createExample(),
      passing: createExample('disable-model-invocation: true'),
    },
  },
  async *checkProject({ library, project: { config } }) {
    for (const catalogs of await buildCatalogs(library, config)) {
      const overflowingCatalog = catalogs.find(({ size, limit }) => size > limit);
      if (overflowingCatalog) yield createOverflowDescriptor(overflowingCatalog);
    }
  },
};

function createOverflowDescriptor({
  label,
  client,
  listing,
  entries,
  size,
  limit,
  isConfigured,
}: Catalog): LibraryReportDescriptor {
  const { unit = 'characters', overflowBehavior = '' } = listing.budget ?? {};
  const limitDescription = isConfigured
    ? msg`${'budgets.catalog'} is ${limit}`
    : msg`${markTrusted(listing.when ?? 'by default')} the limit is ${limit}, above which it ${markTrusted(overflowBehavior)}`;
  const largestSkills = formatList(
    entries
      .slice(0, MAX_LISTED_SKILLS)
      .map(({ context, size }) => msg`${getEffectiveSkillName(context.skill)} (${size})`),
  );
  const message = msg`The ${entries.length} skills in ${label} use ${size} ${markTrusted(unit)} of ${markTrusted(client.label)}'s skill listing; ${limitDescription}. Shorten the longest descriptions, ${largestSkills}, or disable model invocation for some skills.`;
  return {
    members: entries.map((entry) => entry.context),
    subject: label,
    severity: listing.when === undefined ? undefined : 'notice',
    actualValue: size,
    limit,
    describeMember: (member) => ({ ...getFieldLocation(member.skill, 'description'), message }),
  };
}

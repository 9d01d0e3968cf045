import { CLAUDE_CODE_DOCS_URL } from '../clients/documentation-urls.js';
import { groupBy, uniqueBy } from '../core/collections.js';
import { msg } from '../core/message.js';
import { getAncestorPaths, getBasename } from '../core/paths.js';
import type { Skill } from '../project/skill.js';
import type { SkillContext } from '../project/skill-context.js';
import type { Rule } from './rule.js';
import { getSkillCopyKey } from './shared/copies.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

const OTHER_SKILL_OPTIONS = { description: 'Sorts CSV rows. Use when order matters.' };

export const duplicateName: Rule = {
  meta: {
    id: 'duplicate-name',
    severity: 'warning',
    usesLibrary: true,
    docs: {
      summary: 'Two different skills that one client loads have the same name.',
      details:
        'One skill shadows the other without an error, and in some clients the choice is nondeterministic. Names must be unique within a plugin or a project. `copy-drift` checks copies of one skill in several client directories.',
      source: CLAUDE_CODE_DOCS_URL,
      failing: {
        ...createExampleSkill({ directory: '.cursor/skills/data/csv-tidy' }),
        ...createExampleSkill({ ...OTHER_SKILL_OPTIONS, directory: '.cursor/skills/office/csv-tidy' }),
      },
      passing: {
        ...createExampleSkill({ directory: '.cursor/skills/data/csv-tidy' }),
        ...createExampleSkill({
          ...OTHER_SKILL_OPTIONS,
          directory: '.cursor/skills/office/csv-sort',
          name: 'csv-sort',
        }),
      },
    },
  },
  *checkProject({ library }) {
    for (const [name, contexts] of groupBy(library, ({ skill }) => skill.name)) {
      if (name === undefined || contexts.length < 2) continue;
      const collisions = findCollisions(contexts);
      const members = [...new Set(collisions.flat())].reverse();
      if (members.length === 0) continue;
      yield {
        members,
        subject: name,
        actualValue: members.length,
        describeMember(member) {
          const other =
            collisions.find((group) => group.includes(member))?.find((context) => context !== member) ?? member;
          return {
            ...getFieldLocation(member.skill, 'name'),
            related: [{ file: other.skill.skillFilePath, line: 1, role: 'twin' }],
            message: msg`${other.skill.directory} is also named ${name}, so a client that finds both uses only one. Rename one of them.`,
          };
        },
      };
    }
  },
};

/** Groups the same-named `contexts` that one client loads together. Copies and identical skill files count once. */
function findCollisions(contexts: readonly SkillContext[]): SkillContext[][] {
  const memberships = contexts.flatMap((context) =>
    getNamespaceKeys(context.skill).map((namespaceKey) => ({ context, namespaceKey })),
  );
  return Array.from(groupBy(memberships, ({ namespaceKey }) => namespaceKey).values(), (group) => {
    const originals = uniqueBy(
      group.map(({ context }) => context),
      (context) => getSkillCopyKey(context.skill) ?? context,
    );
    return uniqueBy(originals, ({ skill }) => skill.readResult.source?.text);
  }).filter((group) => group.length > 1);
}

/**
 * Returns one key for each client and set of skills that it loads together with this one.
 * With no install location, the enclosing `skills` directory is assumed to be installed as one set.
 */
function getNamespaceKeys({ installLocations, clients, directory }: Skill): string[] {
  if (installLocations.length === 0) {
    const skillsDirectory = getAncestorPaths(directory).find((path) => getBasename(path) === 'skills') ?? '.';
    return clients.map(({ id }) => `${id}\0${skillsDirectory}`);
  }
  return installLocations.flatMap(({ kind, root, label, clients }) =>
    clients.map(({ id }) => `${id}\0${root}\0${kind === 'plugin' ? label : ''}`),
  );
}

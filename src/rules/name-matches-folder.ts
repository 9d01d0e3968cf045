import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';
import { validateSkillName } from './shared/name-validation.js';

export const nameMatchesFolder: Rule = {
  meta: {
    id: 'name-matches-folder',
    severity: 'error',
    docs: {
      summary: 'The name differs from the name of the skill directory.',
      details:
        'The specification requires them to match. Claude Code identifies a project skill by its directory, other clients identify it by `name`, and claude.ai documents that the upload can fail. Names are compared after NFKC normalization. A skill at the repository root is exempt, because a clone can have any directory name.',
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ name: 'tidy-csv' }),
      passing: createExampleSkill(),
    },
  },
  *checkSkill({ skill }) {
    const { name, directory, directoryPaths } = skill;
    if (name === undefined || directory === '.' || validateSkillName(name)) return;
    if (directoryPaths.some((path) => getBasename(path).normalize('NFKC') === name.normalize('NFKC'))) return;
    const message = msg`The name ${name} differs from the directory name ${getBasename(directory)}, which the specification forbids: Claude Code identifies the skill by its directory, and other clients by its name. Rename one to match the other.`;
    yield { ...getFieldLocation(skill, 'name'), subject: name, message };
  },
};

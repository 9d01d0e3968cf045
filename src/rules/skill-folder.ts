import { createExactMatcher } from '../config/globs.js';
import { msg } from '../core/message.js';
import { getDirname, joinPath } from '../core/paths.js';
import { SKILL_FILE_NAME } from '../project/discovery.js';
import { HOMEPAGE } from '../version.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const EXAMPLE_CONFIG = { '.skill-lint.yml': 'skill-folders: [skills]\n' };

export const skillFolder: Rule = {
  meta: {
    id: 'skill-folder',
    severity: 'error',
    docs: {
      summary: 'A subdirectory of a `skill-folders` directory has no `SKILL.md`.',
      details:
        '`skill-folders` lists directories in which every subdirectory must be a skill. Add a directory of shared files to `ignore`. The rule reports nothing unless `skill-folders` is set.',
      source: `${HOMEPAGE}/blob/v1/docs/house-rules.md`,
      failing: { ...createExampleSkill(), 'skills/csv-sort/notes.md': 'Sort the rows.\n', ...EXAMPLE_CONFIG },
      passing: { ...createExampleSkill(), ...EXAMPLE_CONFIG },
    },
  },
  *checkProject({ project: { fileIndex, config, skills, isPathSelected } }) {
    const parentDirectories = (config.rawConfig['skill-folders'] ?? []).flatMap((pattern) =>
      fileIndex.listDirectories().filter(createExactMatcher(pattern)),
    );
    const skillDirectories = new Set(skills.flatMap(({ directoryPaths }) => directoryPaths));
    for (const path of new Set(parentDirectories.flatMap((parent) => fileIndex.getChildPaths(parent)))) {
      if (fileIndex.resolvePath(path).kind !== 'directory' || skillDirectories.has(path)) continue;
      if (!isPathSelected(path) || config.isIgnored(joinPath(path, SKILL_FILE_NAME))) continue;
      yield {
        // A GitHub annotation cannot be attached to a directory.
        file: fileIndex.getChildPaths(path).find((childPath) => fileIndex.getEntry(childPath)) ?? path,
        skillPath: path,
        subject: path,
        matchKeys: [{ path }],
        message: msg`${path} has no ${SKILL_FILE_NAME}, but ${'skill-folders'} requires every subdirectory of ${getDirname(path)} to be a skill. Add the file, or move the directory.`,
      };
    }
  },
};

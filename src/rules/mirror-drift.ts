import { msg } from '../core/message.js';
import { getRelativePath, isWithin, joinPath } from '../core/paths.js';
import { hasSameContent } from '../fs/read-text.js';
import { type Project, SKILL_FILE_NAME, type SkillDirectory } from '../project/discovery.js';
import { HOMEPAGE } from '../version.js';
import type { ReportDescriptor, Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const createExample = (body?: string): RuleExample => ({
  ...createExampleSkill(),
  ...createExampleSkill({ directory: '.claude/skills/csv-tidy', body }),
  '.skill-lint.yml': 'mirrors: [[skills, .claude/skills]]\n',
});

export const mirrorDrift: Rule = {
  meta: {
    id: 'mirror-drift',
    severity: 'error',
    docs: {
      summary: 'Directories listed together in `mirrors` do not contain identical skills.',
      details:
        'Every file of every skill must exist in each mirrored directory with identical bytes. Files outside a skill, such as a top-level README, may differ. The rule reports nothing unless `mirrors` is set.',
      source: `${HOMEPAGE}/blob/v1/docs/house-rules.md`,
      failing: createExample('Drop each short row.'),
      passing: createExample(),
    },
  },
  async *checkProject({ project }) {
    for (const [primary = '.', ...mirrors] of project.config.rawConfig.mirrors ?? []) {
      for (const mirror of mirrors) yield* compareDirectories(project, joinPath('.', primary), joinPath('.', mirror));
    }
  },
};

async function* compareDirectories(
  { skills, selectedSkills, fileIndex: { fileSystem } }: Project,
  primaryRoot: string,
  mirrorRoot: string,
): AsyncIterable<ReportDescriptor> {
  const primarySkills = indexSkillsByRelativePath(skills, primaryRoot);
  const mirrorSkills = indexSkillsByRelativePath(skills, mirrorRoot);
  for (const relativeDirectory of new Set([...primarySkills.keys(), ...mirrorSkills.keys()])) {
    const [primary, mirror] = [primarySkills.get(relativeDirectory), mirrorSkills.get(relativeDirectory)];
    if (primary === mirror || ![primary, mirror].some((skill) => skill && selectedSkills.has(skill))) continue;
    const fileNames =
      primary && mirror ? new Set([...primary.entries.keys(), ...mirror.entries.keys()]) : [SKILL_FILE_NAME];
    for (const fileName of fileNames) {
      const [primaryEntry, mirrorEntry] = [primary?.entries.get(fileName), mirror?.entries.get(fileName)];
      const existsInBoth = primaryEntry && mirrorEntry;
      if (existsInBoth && (await hasSameContent([fileSystem, primaryEntry], [fileSystem, mirrorEntry]))) continue;
      const relativePath = joinPath(relativeDirectory, fileName);
      const [primaryPath, mirrorPath] = [joinPath(primaryRoot, relativePath), joinPath(mirrorRoot, relativePath)];
      const [path, otherPath] = primaryEntry ? [primaryPath, mirrorPath] : [mirrorPath, primaryPath];
      const difference = existsInBoth ? msg`differs from` : msg`has no copy at`;
      yield {
        file: path,
        skillPath: primaryRoot,
        subject: relativePath,
        matchKeys: [{ path: mirrorPath }],
        groupKey: joinPath(mirrorRoot, relativeDirectory),
        related: existsInBoth && [{ file: otherPath, line: 1, role: 'twin' }],
        message: msg`${path} ${difference} ${otherPath}, but ${'mirrors'} requires identical skills in both directories. Apply the same change to both.`,
      };
    }
  }
}

/** Returns the `skills` under `root`, keyed by their directory relative to `root`. */
const indexSkillsByRelativePath = (skills: readonly SkillDirectory[], root: string): Map<string, SkillDirectory> =>
  new Map(
    skills.flatMap((skill) =>
      skill.directoryPaths
        .filter((path) => isWithin(root, path))
        .map((path) => [getRelativePath(root, path), skill] as const),
    ),
  );

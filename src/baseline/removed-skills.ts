import { getBasename } from '../core/paths.js';
import { isPluginLocation } from '../project/install-locations.js';
import type { Skill } from '../project/skill.js';
import type { SkillContext } from '../project/skill-context.js';
import { isCheckedInFull, type SkillKind } from '../project/skill-kind.js';

/** A name that a skill has in the base and no skill has in the head. */
export interface RemovedSkill {
  readonly name: string;
  /** Its `SKILL.md` in the base. */
  readonly skillFilePath: string;
  /** The plugins that contain it in the base. */
  readonly pluginNames: readonly string[];
  readonly kind: SkillKind;
  readonly renamedTo: string | undefined;
}

/** Some clients invoke a skill by its `name` field, and others by its directory name. */
const getInvocationNames = ({ name, directory }: Skill): string[] => [
  ...new Set([name ?? [], directory === '.' ? [] : getBasename(directory)].flat()),
];

/** Returns the names of the base skills in `pairs` that none of `headSkills` has. */
export function findRemovedSkills(
  pairs: readonly { readonly head: SkillContext | undefined; readonly base: SkillContext | undefined }[],
  headSkills: Iterable<SkillContext>,
): RemovedSkill[] {
  const headNames = new Set(
    Array.from(headSkills, ({ skill }) => skill)
      .filter(isCheckedInFull)
      .flatMap(getInvocationNames),
  );
  return pairs.flatMap(({ head, base }) => {
    // With invalid frontmatter, the name is unreadable but not removed.
    if (
      !base ||
      !isCheckedInFull(base.skill) ||
      (head && !head.skill.frontmatter?.fields && head.skill.directory === base.skill.directory)
    )
      return [];
    const pluginNames = base.skill.installLocations.filter(isPluginLocation).map(({ label }) => label);
    const { skillFilePath, kind } = base.skill;
    // A `name` field maps to the new `name` field, and a directory name to the new directory name.
    const findNewName = (name: string): string | undefined =>
      head && getInvocationNames(head.skill).at(name === base.skill.name ? 0 : -1);
    return getInvocationNames(base.skill)
      .filter((name) => !headNames.has(name))
      .map((name) => ({
        name,
        skillFilePath,
        pluginNames,
        kind,
        renamedTo: findNewName(name),
      }));
  });
}

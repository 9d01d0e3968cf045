import { getBasename } from '../../core/paths.js';
import type { Skill } from '../../project/skill.js';

/** Returns a key shared by the copies of a skill in the client directories of one project, such as `.claude/skills`. */
export function getSkillCopyKey({ installLocations }: Skill): string | undefined {
  const location = installLocations.find(({ kind }) => kind === 'project');
  return location && `${location.root}\0${location.path.slice(location.label.length + 1)}`;
}

export const getEffectiveSkillName = ({ name, directory }: Skill): string => name ?? getBasename(directory);

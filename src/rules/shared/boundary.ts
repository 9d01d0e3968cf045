import { createPathMatcher } from '../../config/globs.js';
import { memoize } from '../../core/collections.js';
import { isWithin } from '../../core/paths.js';
import { isLoadableLocation } from '../../project/install-locations.js';
import type { SkillContext } from '../../project/skill-context.js';

/** The directories that are installed with a skill, and within which its references must stay. */
export interface ReferenceBoundary {
  readonly isPlugin: boolean;
  readonly isOutside: (path: string) => boolean;
}

/** Returns undefined for a project skill, unless the config sets `boundary: skill`. */
export function getReferenceBoundary({
  skill: { installLocations, directory, parentSkillDirectory, skillFilePath },
  config,
}: SkillContext): ReferenceBoundary | undefined {
  const { boundary, 'allowed-references': allowedGlobs } = config.getSettings(skillFilePath);
  if (boundary === 'plugin' && installLocations.some(({ kind }) => kind === 'project')) return undefined;
  // A nested skill is installed with its parent skill.
  const plugins =
    boundary === 'skill'
      ? []
      : installLocations.filter((location) => parentSkillDirectory !== undefined || isLoadableLocation(location));
  const installedDirectories = [parentSkillDirectory ?? directory, ...plugins.map(({ root }) => root)];
  const getAllowedMatcher = memoize(() => createPathMatcher(allowedGlobs));
  return {
    isPlugin: plugins.length > 0,
    isOutside: (path) =>
      !installedDirectories.some((root) => isWithin(root, path)) &&
      !(allowedGlobs.length > 0 && getAllowedMatcher()(path)),
  };
}

// Finds symlinks from which clients would load skills, but whose target is not in the file system.
import { CheckError } from '../core/check-error.js';
import { getAncestorPaths, getBasename, getDirname } from '../core/paths.js';
import {
  isDiscoverablePath,
  type Project,
  type ProjectSource,
  type SkillDirectory,
  type UnresolvedSymlink,
} from './discovery.js';

/** In or as a `skills` directory, and without a file extension. */
const SKILL_LOCATION = /(?:^|\/)(?:skills\/[^/.]+|\.[\w-]+\/skills?)$/;
/** Also a top-level `skills`, and a skill in a category. */
const EXTERNAL_SKILL_LOCATION = /(?:^|\/)skills(?:\/[^/]+){0,2}$/;
const FILE_NAME = /^\.|\.[a-z]\w*$/i;
const MAX_LISTED_SYMLINK_COUNT = 5;

/** Returns the symlinks at a skill location whose target is missing, outside the root or in a submodule. */
export function findUnresolvedSymlinks(
  { fileIndex, config }: ProjectSource,
  skills: readonly SkillDirectory[],
  isSelected: (path: string) => boolean,
  base?: Project,
): UnresolvedSymlink[] {
  const unresolvedPaths = [...fileIndex.symlinkTargets.keys()].filter(
    (path) =>
      !['file', 'directory'].includes(fileIndex.resolvePath(path).kind) &&
      isDiscoverablePath(path) &&
      !config.isIgnored(path),
  );
  if (unresolvedPaths.length === 0) return [];
  const baseSkillPaths = new Set(
    [...(base?.selectedSkills ?? [])].flatMap(({ directoryPaths }) => directoryPaths.flatMap(getAncestorPaths)),
  );
  const skillDirectories = new Set(skills.map(({ directory }) => directory).filter((directory) => directory !== '.'));
  const parentDirectories = new Set(Array.from(skillDirectories, getDirname));
  const isSkillLocation = (path: string): boolean => {
    if (fileIndex.resolvePath(path).kind === 'missing') return SKILL_LOCATION.test(path);
    // A symlink inside a skill is reported as one of that skill's files.
    if (FILE_NAME.test(getBasename(path)) || getAncestorPaths(path).some((ancestor) => skillDirectories.has(ancestor)))
      return false;
    return SKILL_LOCATION.test(path) || EXTERNAL_SKILL_LOCATION.test(path) || parentDirectories.has(getDirname(path));
  };
  return unresolvedPaths
    .map((path) => ({ path, isSkillInBase: baseSkillPaths.has(path) }))
    .filter(({ path, isSkillInBase }) => isSkillInBase || (isSkillLocation(path) && isSelected(path)));
}

/** Returns the error for a run that finds no skill (in `path`, if given). It names the symlinks that were not followed. */
export function createNoSkillError({ unresolvedSymlinks }: Project, path?: string): CheckError {
  const linkPaths = unresolvedSymlinks.slice(0, MAX_LISTED_SYMLINK_COUNT).map((link) => link.path);
  const remainder =
    unresolvedSymlinks.length > MAX_LISTED_SYMLINK_COUNT
      ? ` and ${unresolvedSymlinks.length - MAX_LISTED_SYMLINK_COUNT} more`
      : '';
  const links =
    linkPaths.length > 0
      ? ` These symbolic links were not checked, because their targets are missing or external: ${linkPaths.join(', ')}${remainder}.`
      : '';
  return new CheckError(
    `No skill found${path === undefined ? '' : ` in ${path}`}. A skill is a directory that contains a SKILL.md and is not ignored by git.${links}`,
  );
}

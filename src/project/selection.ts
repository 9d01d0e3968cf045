import { createPathMatcher } from '../config/globs.js';
import { mapConcurrently, memoize } from '../core/collections.js';
import { getAncestorPaths, getBasename, isWithin, joinPath } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import {
  discoverSkills,
  isDiscoverablePath,
  type Project,
  type ProjectSource,
  type SkillDirectory,
} from './discovery.js';
import { findHookFile, findManifests, HOOK_FILE_PATH, type ManifestLocation, readManifest } from './manifests.js';
import { findMisplacedSkillFiles } from './misplaced-skill-files.js';
import { createNoSkillError, findUnresolvedSymlinks } from './unresolved-symlinks.js';

/** Returns the skills inside the path or glob `pattern`, or else the skill that contains it. */
function findMatchingSkills(
  fileIndex: FileIndex,
  skills: readonly SkillDirectory[],
  pattern: string,
): SkillDirectory[] {
  const isMatch = createPathMatcher([pattern]);
  const containedSkills = skills.filter(({ directoryPaths, skillFilePath }) =>
    directoryPaths.some((path) => isMatch(joinPath(path, getBasename(skillFilePath)))),
  );
  if (containedSkills.length > 0) return containedSkills;
  const path = joinPath('.', pattern);
  const enclosingDirectory =
    fileIndex.resolvePath(path).kind === 'missing' && !fileIndex.getEntry(path)
      ? undefined
      : getAncestorPaths(path).find((directory) =>
          skills.some(({ directoryPaths }) => directoryPaths.includes(directory)),
        );
  return skills.filter(
    ({ directoryPaths }) => enclosingDirectory !== undefined && directoryPaths.includes(enclosingDirectory),
  );
}

/** Returns the head and base projects. Unless `allowUnmatched`, each of `paths` must match a skill in one of them. */
export async function selectSkills(
  head: ProjectSource,
  base: ProjectSource | undefined,
  paths?: readonly string[],
  allowUnmatched = false,
): Promise<[Project, Project?]> {
  const unmatchedPaths = new Set(allowUnmatched ? [] : paths);
  const isPathSelected = createPathMatcher(paths ?? ['.']);
  const loadProject = async (source: ProjectSource, baseline?: Project): Promise<Project> => {
    const { fileIndex, config } = source;
    const discoveredSkills = await fileIndex.getDerived(discoverSkills);
    const matchedSkills = paths?.flatMap((path) => {
      const skills = findMatchingSkills(fileIndex, discoveredSkills, path);
      if (skills.length > 0) unmatchedPaths.delete(path);
      return skills;
    });
    const isChecked = ({ skillFilePath }: SkillDirectory): boolean => !config.isIgnored(skillFilePath);
    const selectedSkills = (matchedSkills ?? discoveredSkills).filter(isChecked);
    const manifestLocations = fileIndex.getDerived(findManifests).filter(({ path }) => isDiscoverablePath(path));
    const isManifestSelected = ({ path, root }: ManifestLocation): boolean =>
      !config.isIgnored(path) &&
      (isPathSelected(path) ||
        isPathSelected(joinPath(root, HOOK_FILE_PATH)) ||
        selectedSkills.some(({ directory }) => isWithin(root, directory)));
    const misplacedFiles = fileIndex.getDerived(findMisplacedSkillFiles, discoveredSkills);
    const hookFiles = manifestLocations
      .filter(isManifestSelected)
      .flatMap((location) => findHookFile(fileIndex, location) ?? []);
    for (const { path } of [...manifestLocations, ...misplacedFiles, ...hookFiles]) unmatchedPaths.delete(path);
    return {
      ...source,
      hookFiles,
      misplacedSkillFiles: misplacedFiles.filter(({ path }) => isPathSelected(path) && !config.isIgnored(path)),
      loadManifests: memoize(() => mapConcurrently(manifestLocations, (location) => readManifest(fileIndex, location))),
      selectedManifestPaths: new Set(manifestLocations.filter(isManifestSelected).map(({ path }) => path)),
      skills: discoveredSkills.filter(isChecked),
      selectedSkills: new Set(selectedSkills),
      isPathSelected,
      explicitPaths: allowUnmatched ? [] : (paths ?? []).map((path) => joinPath('.', path)),
      unresolvedSymlinks: findUnresolvedSymlinks(source, discoveredSkills, isPathSelected, baseline),
    };
  };
  const baseProject = base && (await loadProject(base));
  const headProject = await loadProject(head, baseProject);
  const [path] = unmatchedPaths;
  if (path === undefined) return [headProject, baseProject];
  throw createNoSkillError(headProject, path);
}

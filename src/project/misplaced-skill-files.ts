// Finds files that are probably intended as skills, but that no client loads.
import { getAncestorPaths, getBasename, getDirname, getStem, isMarkdown } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import { isDiscoverablePath, type MisplacedSkillFile, type SkillDirectory } from './discovery.js';

const TOP_LEVEL_FILE_PATTERN = /(?:^|\/)skills\/(?!readme\.|index\.|agents\.|claude\.|_)[^/]+\.md$/i;
const SUBDIRECTORY_FILE_PATTERN = /(?:^|\/)skills\/[^/_.][^/]*\/[^/]+\.(?:md|markdown)$/i;
const CLIENT_SKILLS_DIRECTORY_PATTERN = /(?:^|\/)\.[\w-]+\/skills$/;
const MISSPELLED_SKILL_STEM_PATTERN = /^(?:skills?|skil|sklil|skilll)$/i;

/** Uses only paths. A directory named `skills` counts if it belongs to a client, or contains a discovered skill. */
export function findMisplacedSkillFiles(
  { fileSystem }: FileIndex,
  skills: readonly SkillDirectory[],
): MisplacedSkillFile[] {
  const skillDirectories = new Set(skills.map(({ directory }) => directory));
  const parentDirectories = new Set(skills.map(({ directory }) => getDirname(directory)));
  const isSkillsDirectory = (directory: string): boolean =>
    parentDirectories.has(directory) || CLIENT_SKILLS_DIRECTORY_PATTERN.test(directory);
  const classifyPath = (path: string): MisplacedSkillFile['kind'] | undefined => {
    const [directory, stem] = [getDirname(path), getStem(path)];
    if (TOP_LEVEL_FILE_PATTERN.test(path))
      return isSkillsDirectory(directory) && !skillDirectories.has(`${directory}/${stem}`) ? 'loose' : undefined;
    if (!SUBDIRECTORY_FILE_PATTERN.test(path)) return undefined;
    return MISSPELLED_SKILL_STEM_PATTERN.test(stem) ||
      (stem === getBasename(directory) && isSkillsDirectory(getDirname(directory)))
      ? 'misnamed'
      : undefined;
  };
  return fileSystem.entries.flatMap(({ path, kind: entryKind }) => {
    const kind =
      entryKind === 'file' && path.includes('skills/') && isMarkdown(path) && !skillDirectories.has(getDirname(path))
        ? classifyPath(path)
        : undefined;
    const isNonRootSkillDirectory = (directory: string): boolean =>
      directory !== '.' && skillDirectories.has(directory);
    return kind && isDiscoverablePath(path) && !getAncestorPaths(path).some(isNonRootSkillDirectory)
      ? { path, kind }
      : [];
  });
}

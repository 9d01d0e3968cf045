import { getAncestorPaths, joinPath } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import { SKILL_FILE_NAME } from './discovery.js';

/**
 * Returns the nearest skill directory that is or contains `path`, except the repository root, which contains every
 * path.
 */
export const findEnclosingSkillDirectory = (fileIndex: FileIndex, path: string): string | undefined =>
  getAncestorPaths(path).find(
    (ancestor) => ancestor !== '.' && fileIndex.getEntry(joinPath(ancestor, SKILL_FILE_NAME)),
  );

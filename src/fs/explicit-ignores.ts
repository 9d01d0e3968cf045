import { getOrCompute } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { getAncestorPaths, getDirname, joinPath } from '../core/paths.js';
import type { FileIndex } from './file-index.js';
import { readText } from './read-text.js';

const IGNORED_PATHS_BY_INDEX = new WeakMap<FileIndex, Map<string, Promise<Set<string>>>>();

async function readIgnoredPaths(fileIndex: FileIndex, directory: string): Promise<Set<string>> {
  const entry = fileIndex.getEntry(joinPath(directory, '.gitignore'));
  const { source } = entry ? await readText(fileIndex.fileSystem, entry, LIMITS.otherFileBytes) : {};
  return new Set(source?.text.split('\n').map((line) => joinPath(directory, `./${line.trim()}`)));
}

/** Returns true if a `.gitignore` lists exactly `path`. A pattern such as `build/` may match it unintentionally. */
export async function isExplicitlyIgnored(fileIndex: FileIndex, path: string): Promise<boolean> {
  const pathsByDirectory = getOrCompute(
    IGNORED_PATHS_BY_INDEX,
    fileIndex,
    () => new Map<string, Promise<Set<string>>>(),
  );
  const pathSets = getAncestorPaths(getDirname(path)).map((directory) =>
    getOrCompute(pathsByDirectory, directory, () => readIgnoredPaths(fileIndex, directory)),
  );
  return (await Promise.all(pathSets)).some((paths) => paths.has(path));
}

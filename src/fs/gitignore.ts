import ignore, { type Ignore } from 'ignore';
import { getOrCompute } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { getAncestorPaths, getDirname, getRelativePath, isOutsideRoot, joinPath } from '../core/paths.js';
import type { FileIndex } from './file-index.js';
import { readText } from './read-text.js';

const MATCHERS = new WeakMap<FileIndex, Map<string, Promise<Ignore | undefined>>>();

async function loadMatcher(fileIndex: FileIndex, directory: string): Promise<Ignore | undefined> {
  const entry = fileIndex.getEntry(joinPath(directory, '.gitignore'));
  const { source } = entry ? await readText(fileIndex.fileSystem, entry, LIMITS.configBytes) : {};
  return source && ignore({ ignorecase: false, allowRelativePaths: true }).add(source.text);
}

/** Returns true if the `.gitignore` files match `path`, which need not exist. The innermost match decides. */
export async function isGitIgnored(fileIndex: FileIndex, path: string): Promise<boolean> {
  if (path === '.' || isOutsideRoot(path)) return false;
  const matchers = getOrCompute(MATCHERS, fileIndex, () => new Map<string, Promise<Ignore | undefined>>());
  for (const directory of getAncestorPaths(getDirname(path))) {
    const matcher = await getOrCompute(matchers, directory, () => loadMatcher(fileIndex, directory));
    const result = matcher?.test(getRelativePath(directory, path));
    if (result?.ignored || result?.unignored) return result.ignored;
  }
  return false;
}

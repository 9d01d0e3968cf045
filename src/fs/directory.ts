import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fdir } from 'fdir';
import {
  compareStrings,
  getAncestorPaths,
  getBasename,
  getDirname,
  getRelativePath,
  isWithin,
  joinPath,
} from '../core/paths.js';
import { readDiskEntry, readFromDisk } from './disk.js';
import type { FileEntry, FileSystem } from './file-system.js';

/** How many directory levels below a symlink named `skills` may contain the skill: a category and the skill's own. */
const MAX_SKILL_DEPTH = 2;

const toPosixPath = (path: string): string => path.replaceAll(sep, '/');
const isSkillFile = (path: string): boolean => /(?:^|\/)skill\.md$/i.test(path);
const isSearchedName = (name: string): boolean => name !== '.git' && name !== 'node_modules';

/**
 * Returns the file system of a directory outside any repository. It lists only the ancestors and descendants of
 * `selectedPaths`, since `root` may be a home directory. A symlink to skills that are not otherwise listed is listed as
 * a directory.
 */
export function createDirectoryFileSystem(root: string, selectedPaths: readonly string[]): FileSystem {
  const isSelected = (path: string): boolean => selectedPaths.some((selected) => isWithin(selected, path));
  const isListed = (path: string): boolean =>
    isSelected(path) || selectedPaths.some((selected) => isWithin(path, selected));
  const entries = new Map<string, FileEntry>();
  const skillDirectories = new Set<string>();
  const symlinkPaths: string[] = [];
  /** Maps the real path of each listed directory hierarchy to its entry path. */
  const mountPoints = new Map<string, string>();
  /** Overrides the target of a symlink with the entry path at which that target is listed. */
  const symlinkTargets = new Map<string, string>();

  const mountDirectory = (realDirectory: string, mountPoint: string): void => {
    mountPoints.set(realDirectory, mountPoint);
    entries.delete(mountPoint);
    for (const entry of listDirectory(root, realDirectory, mountPoint, isListed)) {
      entries.set(entry.path, entry);
      if (isSkillFile(entry.path)) skillDirectories.add(getDirname(entry.path));
      if (entry.kind === 'link' && isSelected(entry.path)) symlinkPaths.push(entry.path);
    }
  };
  const findListedPath = (realDirectory: string): string | undefined => {
    for (let directory = realDirectory; ; directory = dirname(directory)) {
      const mountPoint = mountPoints.get(directory);
      if (mountPoint !== undefined) {
        const path = joinPath(mountPoint, toPosixPath(relative(directory, realDirectory)));
        return isSelected(path) && path.split('/').every(isSearchedName) ? path : undefined;
      }
      if (directory === dirname(directory)) return undefined;
    }
  };

  mountDirectory(root, '.');
  // The loop also visits the symlinks that `mountDirectory` appends.
  for (const path of symlinkPaths) {
    const isBundled = getAncestorPaths(path).some((directory) => skillDirectories.has(directory));
    const diskPath = join(root, path);
    if (isBundled || !existsSync(diskPath) || !containsSkill(diskPath, getSearchDepth(diskPath))) continue;
    const realDirectory = realpathSync.native(diskPath);
    const listedPath = findListedPath(realDirectory);
    if (listedPath === undefined) mountDirectory(realDirectory, path);
    else symlinkTargets.set(path, getRelativePath(getDirname(path), listedPath));
  }
  return {
    entries: [...entries.values()],
    readFile({ path }, maxBytes) {
      const target = symlinkTargets.get(path);
      return Promise.resolve(
        target === undefined ? readFromDisk(join(root, path), maxBytes) : { bytes: Buffer.from(target) },
      );
    },
  };
}

/** Lists `realDirectory` as `mountPoint`, sorted by path. A directory that is not searched is an opaque entry. */
function listDirectory(
  root: string,
  realDirectory: string,
  mountPoint: string,
  isListed: (path: string) => boolean,
): FileEntry[] {
  const toEntryPath = (file: string): string => joinPath(mountPoint, toPosixPath(relative(realDirectory, file)));
  const opaqueEntries: FileEntry[] = [];
  const files = new fdir()
    .withFullPaths()
    .exclude((name, directory) => {
      const path = toEntryPath(directory);
      if (isListed(path) && isSearchedName(name)) return false;
      opaqueEntries.push({ path, kind: 'opaque', isExecutable: false });
      return true;
    })
    .crawl(realDirectory)
    .sync();
  return [...opaqueEntries, ...files.flatMap((file) => readDiskEntry(root, toEntryPath(file)) ?? [])].sort((a, b) =>
    compareStrings(a.path, b.path),
  );
}

/** Only a symlink that is, or is in, a `skills` directory may lead to several skills. Any other must be a skill. */
function getSearchDepth(diskPath: string): number {
  const distance = getAncestorPaths(toPosixPath(diskPath).replace(/^\/+/, ''))
    .slice(0, MAX_SKILL_DEPTH)
    .findIndex((path) => /^skills?$/.test(getBasename(path)));
  return distance < 0 ? 0 : MAX_SKILL_DEPTH - distance;
}

/** Returns true if `directory`, or a directory at most `depth` levels below it, contains a `SKILL.md`. */
function containsSkill(directory: string, depth: number): boolean {
  let names: string[];
  try {
    names = readdirSync(directory);
  } catch {
    // A file or an unreadable directory.
    return false;
  }
  return (
    names.some(isSkillFile) || (depth > 0 && names.some((name) => containsSkill(join(directory, name), depth - 1)))
  );
}

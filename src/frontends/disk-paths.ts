// Helpers for native absolute paths. The other layers use POSIX paths relative to a `FileSystem` root.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { isOutsideRoot } from '../core/paths.js';

export const toPosixPath = (path: string): string => path.replaceAll(sep, '/') || '.';
export const isInsideDirectory = (directory: string, path: string): boolean =>
  !isOutsideRoot(toPosixPath(relative(directory, path))) && !isAbsolute(relative(directory, path));

/** Resolves symbolic links and letter case in the longest prefix of `path` that exists. */
export function resolveRealPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(resolveRealPath(dirname(path)), basename(path));
}

export function findClosestDirectory(path: string, predicate: (directory: string) => boolean): string | undefined {
  return predicate(path) ? path : dirname(path) === path ? undefined : findClosestDirectory(dirname(path), predicate);
}

export const findRepositoryRoot = (path: string): string | undefined =>
  findClosestDirectory(path, (directory) => existsSync(join(directory, '.git')));

/** Returns the directory of the skill that contains `file`, without running git or skill discovery. */
export function findSkillDirectoryOnDisk(file: string): string | undefined {
  if (/^skill\.md$/i.test(basename(file))) return dirname(file);
  const isSkillDirectory = (directory: string): boolean => existsSync(join(directory, 'SKILL.md'));
  const closest = findClosestDirectory(
    dirname(file),
    (directory) => isSkillDirectory(directory) || existsSync(join(directory, '.git')),
  );
  return closest !== undefined && isSkillDirectory(closest) ? closest : undefined;
}

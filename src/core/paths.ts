import { posix } from 'node:path';

// Paths are relative to the repository root, which is `.`, and use `/` on every platform.

export const getBasename = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function getDirname(path: string): string {
  const slashIndex = path.lastIndexOf('/');
  return slashIndex < 0 ? '.' : path.slice(0, slashIndex);
}

export function joinPath(directory: string, path: string): string {
  if (!/(?:^|\/)\.{0,2}(?:\/|$)/.test(path)) return directory === '.' ? path : `${directory}/${path}`;
  return posix.join(directory, path).replace(/\/$/, '');
}

export const isOutsideRoot = (path: string): boolean => path === '..' || path.startsWith('../');

export function isWithin(directory: string, path: string): boolean {
  if (directory === '.') return !isOutsideRoot(path);
  return path.startsWith(directory) && (path.length === directory.length || path[directory.length] === '/');
}

export function getRelativePath(directory: string, path: string): string {
  if (directory === '.') return path;
  return (
    (isWithin(directory, path) ? path.slice(directory.length + 1) : posix.relative(`/${directory}`, `/${path}`)) || '.'
  );
}

/** Returns `path`, then each of its ancestor directories, ending with `.`. */
export function getAncestorPaths(path: string): string[] {
  const paths = [path];
  for (let current = path; current !== '.';) paths.push((current = getDirname(current)));
  return paths;
}

export const getExtension = (path: string): string => posix.extname(path).toLowerCase();
export const getStem = (path: string): string => posix.parse(path).name;
export const isMarkdown = (path: string): boolean => /\.(?:md|markdown)$/i.test(path);

/** Returns the same string for names that are equal on a case-insensitive file system. */
export const normalizeCase = (name: string): string =>
  (/^[ -~]*$/.test(name) ? name : name.normalize('NFC')).toLowerCase();

/** Compares by code unit, so that the order does not depend on the locale. */
export const compareStrings = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

import picomatch from 'picomatch';
import { isWithin, joinPath } from '../core/paths.js';

export const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

const GLOB_OPTIONS = { dot: true, windows: false, noextglob: true, nonegate: true };

/** Matches a path that equals `pattern`, a directory or a glob. Paths inside it do not match. */
export const createExactMatcher = (pattern: string): ((path: string) => boolean) => {
  const isMatch = picomatch(joinPath('.', pattern), GLOB_OPTIONS);
  return (path) => isMatch(path);
};

/** Matches a path that equals, or is inside, one of the directories or globs in `patterns`. */
export function createPathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const normalizedPatterns = patterns.map((pattern) => joinPath('.', pattern));
  const globs = normalizedPatterns.filter(isGlob).flatMap((glob) => [glob, `${glob}/**`]);
  const matchesGlob = picomatch(globs, GLOB_OPTIONS);
  return (path) => normalizedPatterns.some((directory) => isWithin(directory, path)) || matchesGlob(path);
}

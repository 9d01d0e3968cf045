// Finds the files that an unresolved path was probably intended to name. Paths are relative to the repository root.
import { isConventionalDirectoryName } from '../../classify/directory-role.js';
import { getFileRole, isCommonFileName } from '../../classify/file-role.js';
import { findClosestMatch } from '../../core/fuzzy-match.js';
import {
  getAncestorPaths,
  getBasename,
  getDirname,
  getExtension,
  getRelativePath,
  isWithin,
  joinPath,
} from '../../core/paths.js';
import { SKILL_FILE_NAME } from '../../project/discovery.js';
import type { Skill } from '../../project/skill.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import type { Resolution } from './resolver.js';

export type MissingResolution = Resolution & { readonly kind: 'missing' };

const MAX_CANDIDATE_COUNT = 300;

/** Returns the paths inside the skill that were searched for an unresolved reference. */
export const listPathsInSkill = ({ directory }: Skill, { path, baseDirectories }: MissingResolution): string[] =>
  baseDirectories
    .flatMap((base) => (isWithin(directory, base) ? joinPath(base, path) : []))
    .filter((candidatePath) => isWithin(directory, candidatePath));

/** Returns the first directory that `resolution` names inside the skill, and whether that directory exists. */
export function findTopDirectory(
  context: SkillAnalysis,
  resolution: MissingResolution,
): { name: string; exists: boolean } | undefined {
  const path = joinPath('.', resolution.path);
  const innerPath = path.replace(/^(?:\.\.\/)+/, '');
  const [name = '', ...rest] = innerPath.split('/');
  if (rest.length === 0 && !resolution.path.endsWith('/')) return undefined;
  const directories = listPathsInSkill(context.skill, { ...resolution, path: path.slice(0, -innerPath.length) + name });
  if (directories.length === 0) return undefined;
  return {
    name,
    exists: directories.some((directory) => context.fileIndex.resolvePath(directory).kind === 'directory'),
  };
}

/** Returns true if `resolution` starts in an existing directory of the skill, or names a file in a conventional one. */
export function startsInSkill(context: SkillAnalysis, resolution: MissingResolution): boolean {
  const directory = findTopDirectory(context, resolution);
  // At the repository root, dot directories such as `.github/` belong to the repository.
  if (!directory || (context.skill.directory === '.' && directory.name.startsWith('.'))) return false;
  // Most projects have subdirectories in `scripts/` and `assets/`.
  const isDirectChild = getBasename(getDirname(joinPath('.', resolution.path))) === directory.name;
  return (
    directory.exists ||
    (isConventionalDirectoryName(directory.name) && (isDirectChild || directory.name.startsWith('reference')))
  );
}

/** Returns the file or directory that differs only in letter case or Unicode normalization. */
export const findCaseMatch = (
  { fileIndex, referenceGraph }: SkillAnalysis,
  { path, baseDirectories }: MissingResolution,
  file: string,
): string | undefined =>
  baseDirectories
    .filter((base) => referenceGraph.resolver.isExactBase(base, file))
    .map((base) => fileIndex.findCanonicalPath(joinPath(base, path)))
    .find(Boolean);

/** Returns a file in the same directory whose name differs by a typo or by its extension. Numbers are not typos. */
export function findFuzzyMatch(context: SkillAnalysis, resolution: MissingResolution): string | undefined {
  const { fileIndex, referenceGraph } = context;
  if (getBasename(resolution.path) === SKILL_FILE_NAME) return undefined;
  const stripNumbers = (name: string): string => name.replace(/^\d+[-_. ]|[-_]?\d+/g, '');
  return listPathsInSkill(context.skill, resolution).flatMap((path) => {
    const names = fileIndex
      .getChildPaths(getDirname(path))
      .slice(0, MAX_CANDIDATE_COUNT)
      .filter(
        (candidatePath) =>
          fileIndex.resolvePath(candidatePath).kind === 'file' && getExtension(candidatePath) === getExtension(path),
      )
      .map(getBasename)
      .filter((name) => stripNumbers(name) !== stripNumbers(getBasename(path)));
    const name = findClosestMatch(getBasename(path), names);
    return name === undefined
      ? referenceGraph.resolver.findFilesWithAnyExtension(path)
      : joinPath(getDirname(path), name);
  })[0];
}

/** Returns the skill's files that have the same basename, apart from its tests. */
export function findBasenameMatches(
  { skill: { directory }, referenceGraph, fileIndex }: SkillAnalysis,
  { path }: MissingResolution,
): string[] {
  return (
    isCommonFileName(getBasename(path)) ? [] : referenceGraph.resolver.findFilesByBasename(getBasename(path))
  ).filter(
    (candidatePath) =>
      fileIndex.resolvePath(candidatePath).kind === 'file' &&
      getFileRole(getRelativePath(directory, candidatePath)) !== 'test',
  );
}

/** Returns the directories of the other skills that have a file at this path, siblings first. */
export function findOwningSkills(
  { skill: { directory: skillDirectory }, fileIndex }: SkillAnalysis,
  { path }: MissingResolution,
): string[] {
  const innerPath = joinPath('.', path);
  const isSibling = (directory: string): number => Number(getDirname(directory) === getDirname(skillDirectory));
  return fileIndex
    .findPathsByBasename(getBasename(innerPath))
    .flatMap((candidatePath) =>
      candidatePath.endsWith(`/${innerPath}`) ? candidatePath.slice(0, -innerPath.length - 1) : [],
    )
    .filter((directory) => directory !== skillDirectory && fileIndex.getEntry(joinPath(directory, SKILL_FILE_NAME)))
    .sort((a, b) => isSibling(b) - isSibling(a));
}

/** Returns the nearest file of any skill that matches `path` once its nonexistent leading directories are removed. */
export function findRelocatedFile(
  { skill: { directory: skillDirectory }, fileIndex }: SkillAnalysis,
  { path }: MissingResolution,
): string | undefined {
  const segments = joinPath('.', path).split('/');
  // `skills/<name>/…` is the path of any skill once it is installed.
  const startIndexes = [...segments.keys()].slice(1, -1).filter((index) => segments[index - 1] !== 'skills');
  const matches = startIndexes.flatMap((index) => {
    const suffix = `/${segments.slice(index).join('/')}`;
    const isInSkill = (candidatePath: string): boolean =>
      fileIndex.getEntry(
        joinPath(getAncestorPaths(candidatePath)[segments.length - index - 1] ?? '.', SKILL_FILE_NAME),
      ) !== undefined;
    return fileIndex
      .findPathsByBasename(getBasename(path))
      .filter(
        (candidatePath) =>
          candidatePath.endsWith(suffix) &&
          fileIndex.resolvePath(candidatePath).kind === 'file' &&
          isInSkill(candidatePath),
      );
  });
  return getAncestorPaths(skillDirectory)
    .map((directory) => matches.find((match) => isWithin(directory, match)))
    .find(Boolean);
}

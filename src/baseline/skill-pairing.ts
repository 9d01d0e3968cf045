import { compareStrings, getRelativePath, isWithin, joinPath } from '../core/paths.js';
import type { Status } from '../core/report.js';
import type { FileIndex } from '../fs/file-index.js';
import type { FileEntry } from '../fs/file-system.js';
import { hasSameContent } from '../fs/read-text.js';
import type { Project, SkillDirectory } from '../project/discovery.js';
import { findRenames, type RenameCandidate } from './rename-detection.js';

/** One skill in the head and in the base, identified by its directory in each. */
export interface SkillPair {
  /** The directory in the head, or in the base for a removed skill. */
  readonly path: string;
  readonly head?: string;
  readonly base?: string;
  readonly status: Status | null;
}

export const isChanged = ({ status }: Pick<SkillPair, 'status'>): boolean => status !== 'unchanged' && status !== null;

export async function pairSkills(head: Project, base: Project | undefined): Promise<SkillPair[]> {
  if (!base)
    return head.skills
      .filter((skill) => head.selectedSkills.has(skill))
      .map(({ directory }) => ({ path: directory, head: directory, status: null }));
  const indexByDirectory = ({ skills }: Project): Map<string, SkillDirectory> =>
    new Map(skills.map((skill) => [skill.directory, skill]));
  const [headSkills, baseSkills] = [indexByDirectory(head), indexByDirectory(base)];
  const listRenameCandidates = (
    { skills, fileIndex }: Project,
    otherSkills: Map<string, SkillDirectory>,
  ): RenameCandidate[] =>
    skills
      .filter(({ directory }) => !otherSkills.has(directory))
      .map(({ directory, skillFilePath, entries }) => ({
        path: directory,
        fileSystem: fileIndex.fileSystem,
        entry: entries.get(getRelativePath(directory, skillFilePath)),
      }));
  const renames = await findRenames(listRenameCandidates(base, headSkills), listRenameCandidates(head, baseSkills));
  const baseDirectories = new Map(Array.from(renames, ([basePath, headPath]) => [headPath, basePath]));

  const pairs: SkillPair[] = [];
  for (const skill of head.skills) {
    const { directory } = skill;
    const baseSkill = baseSkills.get(baseDirectories.get(directory) ?? directory);
    if (!head.selectedSkills.has(skill) && !(baseSkill && base.selectedSkills.has(baseSkill))) continue;
    const status = !baseSkill
      ? 'added'
      : baseSkill.directory !== directory
        ? 'renamed'
        : (await isSkillUnchanged(skill, head.fileIndex, baseSkill, base.fileIndex))
          ? 'unchanged'
          : 'modified';
    pairs.push({ path: directory, head: directory, base: baseSkill?.directory, status });
  }
  for (const { directory } of base.selectedSkills) {
    if (!headSkills.has(directory) && !renames.has(directory))
      pairs.push({ path: directory, base: directory, status: 'removed' });
  }
  return pairs.sort((a, b) => compareStrings(a.path, b.path));
}

async function isSkillUnchanged(
  skill: SkillDirectory,
  headIndex: FileIndex,
  baseSkill: SkillDirectory,
  baseIndex: FileIndex,
): Promise<boolean> {
  if (
    skill.directoryPaths.join('\0') !== baseSkill.directoryPaths.join('\0') ||
    skill.parentSkillDirectory !== baseSkill.parentSkillDirectory
  )
    return false;
  return (
    headIndex.symlinkTargets.has(skill.skillFilePath) === baseIndex.symlinkTargets.has(baseSkill.skillFilePath) &&
    haveSameFiles(skill, headIndex, baseSkill, baseIndex)
  );
}

const getAllEntries = ({ entries, vendoredEntries }: SkillDirectory): ReadonlyMap<string, FileEntry> =>
  vendoredEntries.size === 0 ? entries : new Map([...entries, ...vendoredEntries]);

export async function haveSameFiles(
  skill: SkillDirectory,
  { fileSystem }: FileIndex,
  baseSkill: SkillDirectory,
  baseIndex: FileIndex,
): Promise<boolean> {
  const [entries, baseEntries] = [getAllEntries(skill), getAllEntries(baseSkill)];
  if (entries.size !== baseEntries.size) return false;
  for (const [name, entry] of entries) {
    const baseEntry = baseEntries.get(name);
    if (baseEntry?.isExecutable !== entry.isExecutable) return false;
    if (!(await hasSameContent([fileSystem, entry], [baseIndex.fileSystem, baseEntry]))) return false;
  }
  return true;
}

/** Returns a function that maps a base path to its head path. A non-file path moves with the skill directory. */
export async function createPathMapper(
  head: SkillDirectory,
  headIndex: FileIndex,
  base: SkillDirectory,
  baseIndex: FileIndex,
): Promise<(path: string) => string> {
  const listRenameCandidates = (
    skill: SkillDirectory,
    { fileSystem }: FileIndex,
    other: SkillDirectory,
  ): RenameCandidate[] =>
    [...skill.entries]
      .filter(([name]) => !other.entries.has(name))
      .map(([path, entry]) => ({ path, fileSystem, entry }));
  const renames = await findRenames(
    listRenameCandidates(base, baseIndex, head),
    listRenameCandidates(head, headIndex, base),
  );
  return (path) => {
    if (path === base.skillFilePath) return head.skillFilePath;
    if (!isWithin(base.directory, path)) return path;
    const name = getRelativePath(base.directory, path);
    return joinPath(head.directory, renames.get(name) ?? name);
  };
}

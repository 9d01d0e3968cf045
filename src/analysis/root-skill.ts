// A skill at the repository root shares its directory with the rest of the repository.
import { isConventionalDirectoryName } from '../classify/directory-role.js';
import { groupBy } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { joinPath } from '../core/paths.js';
import type { FileEntry } from '../fs/file-system.js';
import { findInvocations } from '../parsers/scripts/commands/invocations.js';
import type { Skill } from '../project/skill.js';
import type { SkillAnalysis } from './skill-analysis.js';
import type { RootScope } from './types.js';

/** A conventional directory with more files belongs to the repository, and only its reachable files are loaded. */
const MAX_DIRECTORY_FILE_COUNT = LIMITS.filesInSkill / 10;
const MAX_CHANGED_FILE_COUNT = LIMITS.filesInSkill / 2;
/** Each round follows one more level of references. */
const MAX_ROUND_COUNT = 40;

/** Loads `SKILL.md`, the conventional directories, the files that are reachable from it, and `changedPaths`. */
export async function loadRootSkill(
  { entries, skillFilePath }: Skill,
  changedPaths: readonly string[],
  load: (entries: Iterable<readonly [string, FileEntry]>, scope: RootScope) => Promise<SkillAnalysis>,
): Promise<SkillAnalysis> {
  const ownedPaths = new Set([skillFilePath]);
  const omittedPaths: string[] = [];
  for (const [directory, paths] of groupBy(entries.keys(), (path) => path.split('/')[0] ?? '')) {
    if (!isConventionalDirectoryName(directory)) continue;
    if (paths.length > MAX_DIRECTORY_FILE_COUNT) omittedPaths.push(`${directory}/`);
    else for (const path of paths) ownedPaths.add(path);
  }
  for (let round = 1; ; round++) {
    const touchedPaths = changedPaths.filter((path) => entries.has(path) && !ownedPaths.has(path));
    const unownedPaths = new Set(touchedPaths.slice(0, MAX_CHANGED_FILE_COUNT));
    const analysis = await load(
      entries.entries().filter(([path]) => ownedPaths.has(path) || unownedPaths.has(path)),
      { unownedPaths, omittedPaths: [...omittedPaths, ...touchedPaths.slice(MAX_CHANGED_FILE_COUNT)] },
    );
    const reachablePaths = await analysis.referenceGraph.getReachablePaths();
    // In `bash setup`, only the command shows that the word is a path.
    const invokedPaths = analysis.documents.flatMap(({ source }) =>
      reachablePaths.has(source.path) ? findInvocations(source.text).map(({ path }) => joinPath('.', path)) : [],
    );
    const newPaths = [...reachablePaths.union(new Set(invokedPaths))].filter(
      (path) => entries.has(path) && !ownedPaths.has(path),
    );
    if (newPaths.length === 0) return analysis;
    if (round < MAX_ROUND_COUNT) for (const path of newPaths) ownedPaths.add(path);
    else return { ...analysis, rootScope: { unownedPaths, omittedPaths: [...omittedPaths, ...newPaths] } };
  }
}

import { getOrCompute, groupBy, sum } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { getBasename } from '../core/paths.js';
import type { FileEntry, FileSystem } from '../fs/file-system.js';
import { readText } from '../fs/read-text.js';

/** A skill or a file that exists on only one side. `entry` is the file whose content is compared. */
export interface RenameCandidate {
  readonly path: string;
  readonly fileSystem: FileSystem;
  readonly entry: FileEntry | undefined;
}

/** git's default threshold. */
const MIN_SIMILARITY = 0.5;
/** A line that occurs in more files than this does not identify a candidate. */
const MAX_FILES_PER_LINE = 50;

/** Maps each old path to its new one: by identical content, then by basename, then by similar content. */
export async function findRenames(
  removed: readonly RenameCandidate[],
  added: readonly RenameCandidate[],
): Promise<Map<string, string>> {
  const renames = new Map<string, string>();
  const [unpairedSources, unpairedTargets] = [new Set(removed), new Set(added)];
  const addRename = (source: RenameCandidate, target: RenameCandidate): void => {
    if (!unpairedSources.has(source) || !unpairedTargets.has(target)) return;
    renames.set(source.path, target.path);
    unpairedSources.delete(source);
    unpairedTargets.delete(target);
  };
  const pairBy = (getKey: (candidate: RenameCandidate) => unknown): void => {
    const targetsByKey = groupBy(unpairedTargets, getKey);
    for (const [key, sources] of groupBy(unpairedSources, getKey)) {
      targetsByKey.get(key)?.forEach((target, index) => {
        const source = sources[index];
        if (source && key !== undefined) addRename(source, target);
      });
    }
  };
  pairBy(({ path, entry }) => entry?.id && `${entry.id} ${getBasename(path)}`);
  pairBy(({ entry }) => entry?.id);
  pairBy(({ path }) => getBasename(path));
  if (unpairedSources.size > 0 && unpairedTargets.size > 0)
    for (const { source, target } of await pairBySimilarity([...unpairedSources], [...unpairedTargets]))
      addRename(source, target);
  return renames;
}

async function readCandidateLines(
  candidate: RenameCandidate,
): Promise<{ candidate: RenameCandidate; lines: Set<string>; size: number }> {
  const { source } = candidate.entry
    ? await readText(candidate.fileSystem, candidate.entry, LIMITS.otherFileBytes)
    : {};
  const lines = new Set(source?.text.split('\n').map((line) => line.trim()));
  return { candidate, lines, size: sum(Array.from(lines, (line) => line.length)) };
}

/** Returns the pairs that reach `MIN_SIMILARITY`, most similar first. */
async function pairBySimilarity(
  removed: RenameCandidate[],
  added: RenameCandidate[],
): Promise<{ source: RenameCandidate; target: RenameCandidate }[]> {
  const [sources, targets] = await Promise.all([
    Promise.all(removed.map(readCandidateLines)),
    Promise.all(added.map(readCandidateLines)),
  ]);
  const sourcesByLine = new Map<string, typeof sources>();
  for (const source of sources)
    for (const line of source.lines) getOrCompute(sourcesByLine, line, (): typeof sources => []).push(source);
  const pairs = targets.flatMap((target) => {
    const sourceGroups = [...target.lines]
      .map((line) => sourcesByLine.get(line) ?? [])
      .filter(({ length }) => length <= MAX_FILES_PER_LINE);
    return [...new Set(sourceGroups.flat())].map((source) => {
      const sharedSize = sum([...target.lines].filter((line) => source.lines.has(line)).map((line) => line.length));
      return {
        source: source.candidate,
        target: target.candidate,
        score: sharedSize / Math.max(source.size, target.size),
      };
    });
  });
  return pairs.filter(({ score }) => score >= MIN_SIMILARITY).sort((a, b) => b.score - a.score);
}

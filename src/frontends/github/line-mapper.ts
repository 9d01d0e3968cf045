import { diffArrays } from 'diff';
import { LIMITS } from '../../core/limits.js';
import type { FileEntry, FileSystem } from '../../fs/file-system.js';
import { readText } from '../../fs/read-text.js';

/** Above this number of changed lines, the diff is slow and few lines can be mapped. */
const MAX_EDIT_LENGTH = 2000;

/** Maps `line` of the checked commit to the pull request's head. Returns undefined if the head lacks that line. */
export type HeadLineMapper = (file: string, line: number) => number | undefined;

export const IDENTITY_LINE_MAPPER: HeadLineMapper = (_, line) => line;

/**
 * Line numbers in `merged`, the test merge commit, differ from those in `head` if the base branch also edited the file.
 */
export async function createHeadLineMapper(
  merged: FileSystem,
  head: FileSystem,
  files: ReadonlySet<string>,
): Promise<HeadLineMapper> {
  const getEntriesByPath = (fileSystem: FileSystem): Map<string, FileEntry> =>
    new Map(fileSystem.entries.filter(({ path }) => files.has(path)).map((entry) => [entry.path, entry]));
  const headEntries = getEntriesByPath(head);
  const readLines = async (fileSystem: FileSystem, entry: FileEntry | undefined): Promise<string[]> =>
    (entry && (await readText(fileSystem, entry, LIMITS.otherFileBytes)).source?.text.split('\n')) ?? [];
  const lineMaps = new Map<string, (number | undefined)[]>();
  for (const [path, entry] of getEntriesByPath(merged)) {
    // A symbolic link's blob holds the target path, so no line of the target's text maps to it.
    if (entry.kind === 'link') lineMaps.set(path, []);
    else if (entry.id !== headEntries.get(path)?.id)
      lineMaps.set(path, mapLineNumbers(await readLines(merged, entry), await readLines(head, headEntries.get(path))));
  }
  return (file, line) => (lineMaps.has(file) ? lineMaps.get(file)?.[line - 1] : line);
}

function mapLineNumbers(mergedLines: string[], headLines: string[]): (number | undefined)[] {
  let headLine = 0;
  return (diffArrays(mergedLines, headLines, { maxEditLength: MAX_EDIT_LENGTH }) ?? []).flatMap(
    ({ added, removed, value }) => {
      if (added) headLine += value.length;
      return added ? [] : value.map(() => (removed ? undefined : ++headLine));
    },
  );
}

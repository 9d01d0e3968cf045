// Finds the new path of a removed file, anywhere in the repository.
import isBinaryPath from 'is-binary-path';
import { getOrCompute, mapConcurrently, sum } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { compareStrings, getBasename, getDirname, getExtension, isMarkdown } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import type { FileEntry } from '../fs/file-system.js';
import { readText } from '../fs/read-text.js';

export interface FileRename {
  readonly path: string;
  /** False if only boilerplate or the basename matches, or another file matches as well. Such a rename gets no fix. */
  readonly isCertain: boolean;
}

/** The number of occurrences of each non-blank line, trimmed. */
type LineCounts = ReadonlyMap<string, number>;

/** git's default threshold. */
const MIN_SIMILARITY = 0.5;
const MIN_SHARED_LINE_COUNT = 4;
const MAX_SIBLING_COUNT = 20;
/** With more changed files than this, only those with the same extension are read. */
const MAX_UNFILTERED_COUNT = 200;
/** Comments, shebangs, imports and shell options, which unrelated scripts share. */
const SCRIPT_BOILERPLATE = /^(?:#|\/[/*]|\*|import |from \S+ import |set [-+]|["']use strict|const .*= require\()/;

const LINE_COUNTS = new WeakMap<FileIndex, Map<string, Promise<LineCounts>>>();
const RENAMES = new WeakMap<FileIndex, WeakMap<FileIndex, Map<string, Promise<FileRename | undefined>>>>();

function readLineCounts(fileIndex: FileIndex, entry: FileEntry): Promise<LineCounts> {
  const countsByPath = getOrCompute(LINE_COUNTS, fileIndex, () => new Map<string, Promise<LineCounts>>());
  return getOrCompute(countsByPath, entry.path, async () => {
    const { source } = await readText(fileIndex.fileSystem, entry, LIMITS.otherFileBytes);
    const counts = new Map<string, number>();
    for (const line of source?.text.split('\n').map((text) => text.trim()) ?? [])
      if (line !== '') counts.set(line, (counts.get(line) ?? 0) + 1);
    return counts;
  });
}

const countCharacters = (lines: LineCounts): number => sum(Array.from(lines, ([line, count]) => line.length * count));

const intersectLines = (a: LineCounts, b: LineCounts): LineCounts =>
  new Map([...a].flatMap(([line, count]) => (b.has(line) ? [[line, Math.min(count, b.get(line) ?? 0)]] : [])));

const computeSimilarity = (a: LineCounts, b: LineCounts): number =>
  countCharacters(intersectLines(a, b)) / Math.max(1, countCharacters(a), countCharacters(b));

function countCommonTrailingSegments(a: string, b: string): number {
  const [segments, otherSegments] = [a.split('/').reverse(), b.split('/').reverse()];
  const index = segments.findIndex((segment, position) => segment !== otherSegments[position]);
  return index < 0 ? segments.length : index;
}

/** Returns the file of `head` that `path` in `base` was renamed to. */
export function findFileRename(path: string, base: FileIndex, head: FileIndex): Promise<FileRename | undefined> {
  const renamesByHead = getOrCompute(RENAMES, base, () => new WeakMap());
  const renames = getOrCompute(renamesByHead, head, () => new Map<string, Promise<FileRename | undefined>>());
  return getOrCompute(renames, path, () => detectRename(path, base, head));
}

async function detectRename(path: string, base: FileIndex, head: FileIndex): Promise<FileRename | undefined> {
  const removedEntry = base.getEntry(base.getRealPath(path));
  if (!removedEntry) return undefined;
  const hasSameName = (entry: FileEntry): boolean => getBasename(entry.path) === getBasename(path);
  // A rename may also overwrite an existing file with the same basename.
  const changedEntries = head.fileSystem.entries.filter((entry) => {
    const baseEntry = base.getEntry(entry.path);
    return entry.kind === 'file' && (!baseEntry || (baseEntry.id !== entry.id && hasSameName(entry)));
  });
  const copies = changedEntries.filter(({ id }) => id !== undefined && id === removedEntry.id);
  const candidates =
    copies.length > 0
      ? copies
      : changedEntries.filter(
          (entry) => changedEntries.length <= MAX_UNFILTERED_COUNT || getExtension(entry.path) === getExtension(path),
        );
  const baseLines = await readLineCounts(base, removedEntry);
  const scoredCandidates = await mapConcurrently(candidates, async (entry) => ({
    entry,
    similarity: copies.length > 0 ? 1 : computeSimilarity(baseLines, await readLineCounts(head, entry)),
    pathScore: countCommonTrailingSegments(entry.path, path),
  }));
  const [best, second] = scoredCandidates
    .filter(
      ({ entry, similarity }) => similarity >= MIN_SIMILARITY || (hasSameName(entry) && !base.getEntry(entry.path)),
    )
    .sort(
      (a, b) =>
        Number(b.similarity >= MIN_SIMILARITY) - Number(a.similarity >= MIN_SIMILARITY) ||
        b.pathScore - a.pathScore ||
        b.similarity - a.similarity ||
        compareStrings(a.entry.path, b.entry.path),
    );
  if (!best) return undefined;
  const isAmbiguous =
    second !== undefined && second.similarity >= MIN_SIMILARITY && second.pathScore === best.pathScore;
  const isCertain =
    best.similarity >= MIN_SIMILARITY &&
    !isAmbiguous &&
    (copies.length > 0
      ? baseLines.size > 0 || hasSameName(best.entry) || isBinaryPath(path)
      : await isSimilarBeyondBoilerplate(base, removedEntry, await readLineCounts(head, best.entry)));
  return { path: best.entry.path, isCertain };
}

/** Boilerplate is a script's preamble, a line that a sibling file has too, or a header with nothing shared after it. */
async function isSimilarBeyondBoilerplate(
  base: FileIndex,
  removedEntry: FileEntry,
  headLines: LineCounts,
): Promise<boolean> {
  const siblings = base
    .getChildPaths(getDirname(removedEntry.path))
    .flatMap((path) => (path === removedEntry.path ? [] : (base.getEntry(path) ?? [])))
    .filter(({ path, kind }) => kind === 'file' && getExtension(path) === getExtension(removedEntry.path))
    .slice(0, MAX_SIBLING_COUNT);
  const siblingLines = await Promise.all(siblings.map((entry) => readLineCounts(base, entry)));
  const isBoilerplate = (line: string): boolean =>
    (isMarkdown(removedEntry.path) ? line.startsWith('<!--') : SCRIPT_BOILERPLATE.test(line)) ||
    siblingLines.some((lines) => lines.has(line));
  const removeBoilerplate = (lines: LineCounts): LineCounts =>
    new Map([...lines].filter(([line]) => !isBoilerplate(line)));
  const [baseContent, headContent] = [
    removeBoilerplate(await readLineCounts(base, removedEntry)),
    removeBoilerplate(headLines),
  ];
  if (computeSimilarity(baseContent, headContent) < MIN_SIMILARITY) return false;
  const isShared = [...baseContent.keys()].map((line) => headContent.has(line));
  if (!isShared.includes(false)) return true;
  const sharedLineCount = sum([...intersectLines(baseContent, headContent).values()]);
  return sharedLineCount >= MIN_SHARED_LINE_COUNT && isShared.lastIndexOf(true) > isShared.indexOf(false);
}

// A change can affect a skill that it does not modify, through that skill's references to external paths.
import { mapConcurrently } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { getAncestorPaths, getBasename, getStem, isMarkdown } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import type { FileEntry } from '../fs/file-system.js';
import { readText } from '../fs/read-text.js';
import { detectScriptLanguage } from '../parsers/scripts/language-registry.js';
import type { Project, SkillDirectory } from '../project/discovery.js';
import type { SkillPair } from './skill-pairing.js';

/** With more search terms than this, searching costs more than it saves. */
const MAX_SEARCH_TERM_COUNT = 100;
/** A line that may define an anchor: an ATX or setext heading, or an `id` or `name` attribute. */
const ANCHOR_LINE = /^.{0,40}#.*|^.+(?=\n[ >]*(?:=+|-+) *$)|\b(?:id|name)\s?=.*/gm;

/** Returns true if `path` resolves in `base` but not in `head`. */
export const isPathRemoved = (path: string, head: FileIndex, base: FileIndex): boolean =>
  head.resolvePath(path).kind === 'missing' && base.resolvePath(path).kind !== 'missing';

/** Returns true if `path` is a Markdown file on both sides, and `head` lacks a line that may define an anchor. */
export async function mayHaveRemovedAnchor(path: string, head: FileIndex, base: FileIndex): Promise<boolean> {
  const [headFile, baseFile] = [head.resolvePath(path), base.resolvePath(path)];
  if (headFile.kind !== 'file' || baseFile.kind !== 'file' || !isMarkdown(path)) return false;
  if (headFile.entry.id !== undefined && headFile.entry.id === baseFile.entry.id) return false;
  const readAnchorLines = async ({ fileSystem }: FileIndex, entry: FileEntry): Promise<string[]> =>
    (await readText(fileSystem, entry, LIMITS.markdownBytes)).source?.text.match(ANCHOR_LINE) ?? [];
  const headLines = new Set(await readAnchorLines(head, headFile.entry));
  return (await readAnchorLines(base, baseFile.entry)).some((line) => !headLines.has(line));
}

/** Returns the name that a reference to `path` must contain. An import may omit a script's extension. */
const getSpecifierName = (path: string): string => (detectScriptLanguage(path) ? getStem(path) : getBasename(path));

/** Returns search terms. A skill that references a removed path or anchor contains at least one of them. */
async function collectPrefilterTerms(head: FileIndex, base: FileIndex): Promise<string[]> {
  const changedPaths = base.fileSystem.entries
    .filter(({ path, id, kind }) => kind === 'link' || head.getEntry(path)?.id !== id)
    .map(({ path }) => path);
  // The name of a removed directory covers all of its files.
  const removedPaths = changedPaths.flatMap(
    (path) => getAncestorPaths(path).findLast((ancestor) => isPathRemoved(ancestor, head, base)) ?? [],
  );
  const retargetedSymlinks = [...base.symlinkTargets]
    .filter(([path, target]) => head.symlinkTargets.get(path) !== target)
    .map(([path]) => path);
  const anchorTerms = await mapConcurrently(changedPaths.filter(isMarkdown), async (path) =>
    (await mayHaveRemovedAnchor(path, head, base)) ? [`${getBasename(path)}#`] : [],
  );
  const names = [...[...removedPaths, ...retargetedSymlinks].map(getSpecifierName), ...anchorTerms.flat()];
  return [...new Set(names.flatMap((name) => [name, encodeURI(name)]))];
}

/** Returns true if a Markdown file or script of `skill` contains one of `texts`, or if there are too many to search. */
export async function containsAnyText(
  { fileSystem }: FileIndex,
  skill: SkillDirectory | undefined,
  texts: readonly string[],
): Promise<boolean> {
  if (texts.length === 0 || texts.length > MAX_SEARCH_TERM_COUNT) return texts.length > 0;
  const searchedEntries = [...(skill?.entries ?? [])].filter(
    ([name]) => isMarkdown(name) || detectScriptLanguage(name),
  );
  const searches = searchedEntries.map(async ([, entry]) => {
    const content = await fileSystem.readFile(entry, LIMITS.markdownBytes);
    return 'bytes' in content && texts.some((text) => content.bytes.includes(text));
  });
  return (await Promise.all(searches)).includes(true);
}

/** Returns the `pairs` that the change may affect. It is a text search, and parses nothing. */
export async function findCandidateDependents(
  pairs: readonly SkillPair[],
  head: Project,
  base: Project,
): Promise<Set<SkillPair>> {
  const terms = pairs.length === 0 ? [] : await collectPrefilterTerms(head.fileIndex, base.fileIndex);
  if (terms.length === 0) return new Set();
  const skills = new Map(head.skills.map((skill) => [skill.directory, skill]));
  const isCandidate = await mapConcurrently(pairs, ({ path }) =>
    containsAnyText(head.fileIndex, skills.get(path), terms),
  );
  return new Set(pairs.filter((_, index) => isCandidate[index]));
}

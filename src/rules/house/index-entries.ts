// Finds the words of an index file that are skill names. The format is inferred from the entries of existing skills.
import { groupBy } from '../../core/collections.js';
import { findUpperBound, getMatchSpan, SourceFile, type Span } from '../../core/source-file.js';

export interface SkillIndexEntry extends Span {
  readonly name: string;
}

const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}_-]*[\p{L}\p{N}])?/gu;
/** A word with a longer line prefix is treated as prose, not as an entry. */
const MAX_PREFIX_LENGTH = 80;

export const tokenizeSkillIndex = ({ text }: SourceFile): SkillIndexEntry[] =>
  Array.from(text.matchAll(WORD), (match) => ({ ...getMatchSpan(match), name: match[0] }));

/**
 * Groups words by line prefix, and returns those not in `skillNames` from groups that are at least half
 * skill names.
 */
export function findUnknownSkillEntries(indexFile: SourceFile, skillNames: ReadonlySet<string>): SkillIndexEntry[] {
  const getBlockIndex = createBlockIndexLookup(indexFile);
  const words = tokenizeSkillIndex(indexFile).flatMap((word) => {
    const prefix = indexFile.getLinePrefix(word.start, MAX_PREFIX_LENGTH + 1).replace(/^\s*\d+[.)] /, '1. ');
    if (prefix.length > MAX_PREFIX_LENGTH) return [];
    // A prefix with no letters, such as a bullet or a quote, occurs in any list, so it is scoped to its block.
    // A prefix such as `skills/` or `"name": "` is specific enough for the whole file.
    const scope = /\p{L}/u.test(prefix) ? '' : getBlockIndex(word.start);
    return { ...word, groupKey: `${scope} ${prefix}` };
  });
  const isKnownSkill = ({ name }: SkillIndexEntry): boolean => skillNames.has(name);
  return [...groupBy(words, ({ groupKey }) => groupKey).values()]
    .filter((group) => 2 * group.filter(isKnownSkill).length >= group.length)
    .flat()
    .filter((word) => !isKnownSkill(word) && isLikelySkillName(indexFile, word));
}

/** Rejects capitalized words, file names, and an unhyphenated word that starts a sentence. */
const isLikelySkillName = ({ text }: SourceFile, { name, end }: SkillIndexEntry): boolean =>
  name === name.toLowerCase() &&
  !/^\.\w/.test(text.slice(end, end + 2)) &&
  (name.includes('-') || !/^ \p{L}/u.test(text.slice(end, end + 2)));

/** Returns a function from an offset to its block index. A blank line or an opening bracket starts a new block. */
function createBlockIndexLookup({ text }: SourceFile): (offset: number) => number {
  const starts = Array.from(text.matchAll(/\n(?=\n)|[[{]\n/g), ({ index }) => index);
  return (offset) => findUpperBound(starts, offset);
}

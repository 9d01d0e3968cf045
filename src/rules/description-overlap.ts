import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { getOrCompute } from '../core/collections.js';
import { formatList, msg } from '../core/message.js';
import { compareStrings } from '../core/paths.js';
import type { SourceFile } from '../core/source-file.js';
import { getFieldText, getFrontmatter } from '../parsers/frontmatter/frontmatter.js';
import { isManualOnly } from '../project/invocation-policy.js';
import type { Skill } from '../project/skill.js';
import type { SkillContext } from '../project/skill-context.js';
import type { LibraryReportDescriptor, Rule, RuleExample } from './rule.js';
import { getEffectiveSkillName } from './shared/copies.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

/** The minimum Jaccard similarity of the word sets of two overlapping descriptions. */
const MIN_SIMILARITY = 0.7;
/** The maximum length of a posting list. A word that is this frequent does not narrow the search. */
const MAX_POSTING_LIST_LENGTH = 20;
const MIN_WORD_COUNT = 3;
const MAX_ANALYZED_LENGTH = 2000;
const PREFIX_LENGTH = 100;
/** Matches a run of Chinese characters, or a word in another script. */
const TOKEN =
  /[\u4E00-\u9FFF]+|[\w\u00C0-\u1FFF\u3040-\u30FF\uAC00-\uD7AF][\w\u00C0-\u1FFF\u3040-\u30FF\uAC00-\uD7AF#+]*/g;
const STOP_WORDS = new Set(
  'a an and any are as ask asks at be by can do for from has have if in into is it its need needs not of on or should skill skills that the their them these this to use used user users uses using want wants when whenever with you your'.split(
    ' ',
  ),
);

interface DescriptionProfile {
  readonly context: SkillContext;
  /** Maps each normalized word to its original spelling. */
  readonly words: ReadonlyMap<string, string>;
}

const createExample = (description: string): RuleExample => ({
  ...createExampleSkill({ description: 'Tidies CSV files. Use when rows are ragged.' }),
  ...createExampleSkill({ directory: 'skills/csv-clean', name: 'csv-clean', description }),
});

export const descriptionOverlap: Rule = {
  meta: {
    id: 'description-overlap',
    severity: 'notice',
    usesLibrary: true,
    docs: {
      summary: 'Two descriptions are too similar for an agent to distinguish the skills.',
      details:
        'An agent may select either skill for the same request. Two descriptions overlap if they share 70% of their words (character pairs, in Chinese) and none of the differing words is a proper noun, a number or part of a skill name. Manual-only skills are exempt.',
      source: SPECIFICATION_URL,
      failing: createExample('Tidies CSV files. Use when the rows are ragged.'),
      passing: createExample('Removes duplicate CSV rows. Use when totals look too high.'),
    },
  },
  *checkProject({ library }) {
    const profiles = library
      .filter((context) => !isManualOnly(context.skill))
      .map((context) => ({
        context,
        words: context.skill.readResult.source?.getDerived(extractDescriptionWords) ?? new Map<string, string>(),
      }))
      .filter(({ words }) => words.size >= MIN_WORD_COUNT);
    const wordFrequencies = new Map<string, number>();
    for (const { words } of profiles)
      for (const word of words.keys()) wordFrequencies.set(word, (wordFrequencies.get(word) ?? 0) + 1);

    // Prefix filtering: two sets with MIN_SIMILARITY share one of their rarest words, so only those are indexed.
    const invertedIndex = new Map<string, DescriptionProfile[]>();
    for (const profile of profiles) {
      const wordsByRarity = [...profile.words.keys()].sort(
        (a, b) => (wordFrequencies.get(a) ?? 0) - (wordFrequencies.get(b) ?? 0) || compareStrings(a, b),
      );
      const postingLists = wordsByRarity
        .slice(0, Math.floor(wordsByRarity.length * (1 - MIN_SIMILARITY)) + 1)
        .map((word) => getOrCompute(invertedIndex, word, (): DescriptionProfile[] => []));
      const other = [...new Set(postingLists.flat())].find((candidate) => isOverlapping(profile, candidate));
      for (const postingList of postingLists)
        if (postingList.length < MAX_POSTING_LIST_LENGTH) postingList.push(profile);
      if (other) yield createOverlapDescriptor(profile, other);
    }
  },
};

const normalizeWord = (word: string): string =>
  (word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word).toLowerCase();

function extractDescriptionWords(skillFile: SourceFile): Map<string, string> {
  const words = new Map<string, string>();
  const description = getFieldText(getFrontmatter(skillFile).fields?.get('description')) ?? '';
  for (const token of description.slice(0, MAX_ANALYZED_LENGTH).match(TOKEN) ?? []) {
    // Chinese has no word separators, so it is split into bigrams.
    const terms = /^[\u4E00-\u9FFF]{2}/.test(token)
      ? Array.from(token.slice(1), (nextCharacter, index) => token.charAt(index) + nextCharacter)
      : [token];
    for (const word of terms) if (!STOP_WORDS.has(word.toLowerCase())) words.set(normalizeWord(word), word);
  }
  return words;
}

function isOverlapping(a: DescriptionProfile, b: DescriptionProfile): boolean {
  let sharedCount = 0;
  for (const word of a.words.keys()) if (b.words.has(word)) sharedCount++;
  if (
    sharedCount < MIN_SIMILARITY * (a.words.size + b.words.size - sharedCount) ||
    getEffectiveSkillName(a.context.skill) === getEffectiveSkillName(b.context.skill)
  )
    return false;
  return !hasDistinguishingWord(a, b) && !hasDistinguishingWord(b, a);
}

/** Returns true if `profile` has a distinguishing word that `other` lacks, as "… in Go" has against "… in Rust". */
function hasDistinguishingWord(profile: DescriptionProfile, other: DescriptionProfile): boolean {
  const { skill } = profile.context;
  const nameWords = getEffectiveSkillName(skill).split('-').map(normalizeWord);
  const getPrefixWords = ({ description = '' }: Skill): string[] =>
    (description.slice(0, PREFIX_LENGTH).match(/\w+/g) ?? []).map(normalizeWord);
  // Only the prefix counts, because related skills often name each other later in the description.
  if (
    nameWords.some(
      (word) => getPrefixWords(skill).includes(word) && !getPrefixWords(other.context.skill).includes(word),
    )
  )
    return true;
  const startsSentence = (word: string): boolean =>
    `. ${skill.description ?? ''}`.includes(`. ${word}`) && /^[A-Z][a-z]+$/.test(word);
  return [...profile.words].some(
    ([normalizedWord, word]) =>
      !other.words.has(normalizedWord) &&
      (/[A-Z\d]/.test(word) || nameWords.includes(normalizedWord)) &&
      !startsSentence(word),
  );
}

function createOverlapDescriptor(a: DescriptionProfile, b: DescriptionProfile): LibraryReportDescriptor {
  const sharedWords = [...a.words]
    .filter(([normalizedWord, word]) => b.words.has(normalizedWord) && !/\d/.test(word) && word.length < 20)
    .map(([, word]) => word);
  return {
    members: [a.context, b.context],
    subject: [getEffectiveSkillName(a.context.skill), getEffectiveSkillName(b.context.skill)]
      .sort(compareStrings)
      .join(', '),
    describeMember: (member) => ({
      ...getFieldLocation(member.skill, 'description'),
      message: msg`The description is nearly identical to that of ${getEffectiveSkillName((member === a.context ? b : a).context.skill)}: both contain ${formatList(sharedWords.slice(0, 6))}. An agent may select either skill. State what distinguishes this one.`,
    }),
  };
}

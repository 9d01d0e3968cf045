// Matches each finding of the head with the same finding in the base, and compares the two.
import { groupBy, memoize, uniqueBy } from '../core/collections.js';
import { type Finding, isSeverityAtLeast, type MatchKey } from '../core/finding.js';
import { matchItems, type MatchPass } from './matching.js';

/** A finding and the values that it is matched by. For a finding of the base, the paths are mapped to the head. */
export interface ComparableFinding {
  readonly finding: Finding;
  /** A match must be in the same `skill`, preferably in the same `file`. Both are empty for a multi-skill finding. */
  readonly skill: string;
  readonly file: string;
  readonly matchKeys: readonly MatchKey[];
  /** For a budget finding: the limit, and how much a value that already exceeds it may grow. */
  readonly budget?: { readonly limit: number; readonly tolerance: number };
  readonly evidence?: string;
  /** Set if a comment suppresses the finding: `added` if the change adds that comment. */
  readonly suppression?: 'kept' | 'added';
}

/** The minimum fraction of shared words for one line to count as a moved and edited version of another. */
const MIN_LINE_SIMILARITY = 0.5;

const getExcerptText = ({ finding }: ComparableFinding): string => finding.excerpt.text.trim();
const getFilePath = ({ file }: ComparableFinding): string => file;
const getStateKey = ({ finding, suppression, evidence }: ComparableFinding): string =>
  [finding.severity, suppression !== undefined, evidence].join();

/** Creates a pass that matches by rule, skill, match key and each of `keySelectors`. */
function createMatchPass(
  keySelectors: readonly ((comparable: ComparableFinding) => string)[],
  isKeyIncluded: (matchKey: MatchKey, comparable: ComparableFinding) => boolean = () => true,
): MatchPass<ComparableFinding> {
  return {
    getKeys: (comparable) => {
      const { finding, skill, matchKeys } = comparable;
      return matchKeys
        .filter((matchKey) => isKeyIncluded(matchKey, comparable))
        .map(({ path, name }) =>
          [finding.rule, skill, path, name, ...keySelectors.map((selectKey) => selectKey(comparable))].join('\0'),
        );
    },
  };
}

const hasExcerpt = (_: MatchKey, comparable: ComparableFinding): boolean => getExcerptText(comparable) !== '';
/** A path is unique within a skill. A name such as `requests.get` is not, so it also needs a similar excerpt. */
const isPathKey = ({ path }: MatchKey): boolean => path !== undefined;

const MATCH_PASSES: readonly MatchPass<ComparableFinding>[] = [
  createMatchPass([getFilePath, getExcerptText, getStateKey]),
  createMatchPass([getFilePath, getExcerptText]),
  createMatchPass([getExcerptText, getStateKey], hasExcerpt),
  createMatchPass([getFilePath, getStateKey]),
  createMatchPass([getFilePath]),
  createMatchPass([getStateKey], isPathKey),
  createMatchPass([], isPathKey),
  { ...createMatchPass([], hasExcerpt), isMatch: hasSimilarExcerpt },
];

function hasSimilarExcerpt(head: ComparableFinding, base: ComparableFinding): boolean {
  const getWords = (comparable: ComparableFinding): Set<string> =>
    new Set(
      getExcerptText(comparable)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu),
    );
  const [headWords, baseWords] = [getWords(head), getWords(base)];
  return 2 * headWords.intersection(baseWords).size >= MIN_LINE_SIMILARITY * (headWords.size + baseWords.size);
}

const getBudgetExcess = ({ finding, budget }: ComparableFinding): number =>
  (finding.actualValue ?? 0) - (budget?.limit ?? 0);

/** Returns true if `head` is more severe than `base`, is no longer suppressed, has other evidence, or grew too much. */
export function isRegression(head: ComparableFinding, base: ComparableFinding): boolean {
  return (
    !isSeverityAtLeast(base.finding.severity, head.finding.severity) ||
    (base.suppression !== undefined && head.suppression === undefined) ||
    !(base.evidence ?? '').includes(head.evidence ?? '') ||
    getBudgetExcess(head) - getBudgetExcess(base) > (head.budget?.tolerance ?? 0)
  );
}

/** Maps each head finding with a repeatable match key to a base finding that has the key and is at least as severe. */
function matchRepeats(
  headFindings: readonly ComparableFinding[],
  baseFindings: readonly ComparableFinding[],
): Map<ComparableFinding, ComparableFinding> {
  const getKey = ({ finding, skill }: ComparableFinding, { name }: MatchKey): string =>
    [finding.rule, skill, name].join('\0');
  const getBaseIndex = memoize(() => {
    const entries = baseFindings.flatMap((base) =>
      base.matchKeys.map((matchKey) => ({ key: getKey(base, matchKey), base })),
    );
    const distinctEntries = uniqueBy(entries, ({ key, base }) => `${key}\0${getStateKey(base)}`);
    return groupBy(distinctEntries, ({ key }) => key);
  });
  return new Map(
    headFindings.flatMap((head) => {
      const match = head.matchKeys
        .flatMap((matchKey) => (matchKey.isRepeatable ? (getBaseIndex().get(getKey(head, matchKey)) ?? []) : []))
        .find(({ base }) => !isRegression(head, base));
      return match ? [[head, match.base] as const] : [];
    }),
  );
}

/** Maps each of `headFindings` that also exists in the base to its match in `baseFindings`. */
export function matchFindings(
  headFindings: readonly ComparableFinding[],
  baseFindings: readonly ComparableFinding[],
): Map<ComparableFinding, ComparableFinding> {
  return new Map([
    ...matchRepeats(headFindings, baseFindings),
    ...matchItems(headFindings, baseFindings, MATCH_PASSES),
  ]);
}

// Classifies a path reference by the words that grammatically govern it. Other words in its sentence are ignored.
import type { Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import { ABSENCE_WORDS } from './history.js';

/**
 * `read`, `run` and `use` instruct the agent to open the file. `listed` is an entry of a list or a table, or follows a
 * label. `neutral` has no governing word, and `negated` has an unknown, negated one. The other intents mean that the
 * skill need not include the file.
 */
export type ReferenceIntent =
  'read' | 'run' | 'use' | 'listed' | 'neutral' | 'negated' | 'output' | 'example' | 'optional' | 'external';

export const isRequestIntent = (intent: ReferenceIntent): boolean => ['read', 'run', 'use'].includes(intent);

export const isExemptIntent = (intent: ReferenceIntent): boolean =>
  ['output', 'example', 'optional', 'external'].includes(intent);

interface DocumentRange extends Span {
  readonly document: MarkdownDocument;
}

const MAX_CONTEXT_LENGTH = 300;
const joinAlternatives = (...patterns: string[]): string => `(?:${patterns.join('|')})`;
/** `words` is space-separated; `_` represents a space inside one entry. */
const createWordPattern = (words: string): string =>
  String.raw`(?<![\w-]|\w\.)${joinAlternatives(...words.split(' ')).replaceAll('_', ' ')}(?![\w-])`;
/** Only punctuation separates the match from the path. */
const ADJACENT = String.raw`(?=[\s*"'(\[]*$)`;
const NEGATION = String.raw`(?:\bnot|\bnever|n['’]t)`;

const READ_WORDS = joinAlternatives(
  createWordPattern('see reads? loads? open consult follow review per (?:refer|according|links?|points?)_to'),
  createWordPattern('(?:documented|described|defined|detailed|listed|found|details|are|is|lives?)_(?:in|at)'),
  '参见|参考|详见|阅读|读取|查看|[见读]',
);
const RUN_WORDS = joinAlternatives(createWordPattern('runs? execute invoke'), '运行|执行');
const USE_WORDS = joinAlternatives(createWordPattern('call uses? using via copy from'), '使用');
const OUTPUT_WORDS = joinAlternatives(
  createWordPattern(
    'writ(?:e|es|ten|ing) (?:sav|creat|generat|produc|stor|plac)(?:e|es|ed|ing) outputs? emits? adds? append',
  ),
  createWordPattern('to into as new') + ADJACENT,
  '保存|生成|写入|输出|创建',
);

/** The match that is nearest to a path governs it: in "to create a chart, run …", that is "run". */
const GOVERNING_PATTERNS: Partial<Record<ReferenceIntent, string>> = {
  read: READ_WORDS,
  run: RUN_WORDS,
  use: USE_WORDS,
  output: OUTPUT_WORDS,
  example: joinAlternatives(
    String.raw`\be\.g\b`,
    createWordPattern('for_instance such_as like examples? good bad'),
    createWordPattern('an?') + ADJACENT,
    '例如|比如|[❌✅✓✗]',
  ),
  // A negation applies only to the path itself or to a request verb: "do not skip" still requires the file.
  optional: joinAlternatives(
    createWordPattern(`no optional optionally remove deleted? missing instead_of ${ABSENCE_WORDS}`),
    String.raw`\bwithout\b(?<!${NEGATION}\b.{0,80})`,
    String.raw`${NEGATION}\W+${joinAlternatives(READ_WORDS, RUN_WORDS, USE_WORDS, OUTPUT_WORDS, '_')}`,
    NEGATION + ADJACENT,
  ),
  negated: String.raw`${NEGATION}\W+\w+`,
};
const GOVERNING_WORD = new RegExp(
  Object.entries(GOVERNING_PATTERNS)
    .map(([intent, pattern]) => `(?<${intent}>${pattern})`)
    .join('|'),
  'gi',
);

const LOCATION = createWordPattern('repo repos repository checkout clone project workspace codebase container skill');
/** Such as "the upstream repository" or "your project", but not "this skill". */
const OTHER_LOCATION = String.raw`(?!(?:this |the )?skill)(?:[\w'’*/-]+ ){0,4}?${LOCATION}`;
const EXTERNAL_BEFORE = new RegExp(
  joinAlternatives(
    String.raw`\b(?:in|from|inside|within|at|under) ${OTHER_LOCATION}(?: root)?[,:(]`,
    String.raw`\b(?:your|their|its|(?!(?:skill|it|that|here|there|let)\b)\w+['’]s)(?: \w+)?${ADJACENT}`,
    String.raw`(?<!\b(?:this|the|each) )\bskill(?:['’]s| →)?${ADJACENT}`,
  ),
  'i',
);
/** As in "see `pdf-merge` references/pages.md". */
const SKILL_NAME_BEFORE = /`[a-z]+(?:-[a-z\d]+)+` (?:[→的] )?$/;
const EXTERNAL_AFTER = new RegExp(
  String.raw`^\W*(?:(?:and|or) \S+ )?(?:(?:in|from|inside|of|at|under) ${OTHER_LOCATION}|repo root|(?<=\()(?![^)]*\b(?:this|the) skill\b)${OTHER_LOCATION}\b)`,
  'i',
);

const CONDITION = String.raw`(?:if|when|where) (?:[\w'’]+ ){0,3}?(?:available|present|exists?|found)|exists?`;
const ABSENCE = String.raw`(?:is |are )?(?:present|absent|missing|optional|planned|deprecated)|(?:does|do|is|are|was|were|has been) (?:not|removed|deleted)`;
const OPTIONAL_AFTER = new RegExp(
  String.raw`^[\s*(,]*${joinAlternatives(CONDITION, ABSENCE, createWordPattern('would to_be coming future todo'))}\b`,
  'i',
);
const OUTPUT_AFTER = /^[\s*(]*(?:is |are |will be |auto-)?(?:generated|created|written|produced|gitignored)\b/i;

/** A line break inside a sentence. */
const SOFT_BREAK = /(?<=[^\s.:|])\n[ \t]*(?![-*+#|>\s]|\d+\.|```)/g;
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc|\bvs)[.!?;]\s|[。；|\n]/;
/** Other paths and commands, which are excluded from keyword matching. */
const CODE = /`[^`\n]*`|(?<!\S)[^\s/]*\/\S*/g;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)]) /;
/** Only punctuation, or a label, precedes the path. */
const BEFORE_ENTRY = /^[^\p{L}]*$|[:：→][\s*]*$/u;
/** A description, and not a verb, follows the path. */
const AFTER_ENTRY = /^[\s*]*(?:$|[^\s\p{L}*]|for )/u;

/** Returns the text of the sentence on each side of `range`, or of the code span that contains it. */
function splitSentence({ document, start, end }: DocumentRange): { before: string; after: string } {
  const { text } = document.source;
  const code = document.findElement('codeSpan', start) ?? { start, end };
  const mayWrap = !document.findElement('codeBlock', start) && !/^#{1,6} /.test(document.source.getLinePrefix(start));
  const splitSentences = (part: string): string[] =>
    (mayWrap ? part.replace(SOFT_BREAK, ' ') : part).split(SENTENCE_END);
  // `x` substitutes for the path, so that SOFT_BREAK matches next to it.
  return {
    before:
      splitSentences(`${text.slice(Math.max(0, code.start - MAX_CONTEXT_LENGTH), code.start)}x`)
        .at(-1)
        ?.slice(0, -1) ?? '',
    after: splitSentences(`x${text.slice(code.end, code.end + MAX_CONTEXT_LENGTH)}`)[0]?.slice(1) ?? '',
  };
}

/** The maximum number of words between a verb such as "see" or "run" and the path that it governs. */
const MAX_WORD_DISTANCE = 4;

function findGoverningIntent(before: string): ReferenceIntent | undefined {
  const prose = before.replace(CODE, '_');
  const nearestMatch = Array.from(prose.matchAll(GOVERNING_WORD)).at(-1);
  if (!nearestMatch) return undefined;
  const groups: Record<string, string | undefined> = nearestMatch.groups ?? {};
  const intent = Object.keys(groups).find((name) => groups[name] !== undefined) as ReferenceIntent;
  const interveningWords =
    prose.slice(nearestMatch.index + nearestMatch[0].length).match(/\b(?!and\b|or\b)[a-z][\w-]*/gi) ?? [];
  return isRequestIntent(intent) && interveningWords.length > MAX_WORD_DISTANCE ? undefined : intent;
}

/** Returns the last sentence before a list, or the header of a table column. */
function findIntroduction({ document: { source }, start }: DocumentRange): string {
  const [line = '', ...linesAbove] = source.text
    .slice(Math.max(0, start - 10 * MAX_CONTEXT_LENGTH), start)
    .split('\n')
    .reverse();
  if (line.trimStart().startsWith('|')) {
    const headerIndex = linesAbove.findIndex((lineAbove) => /^\s*\|[ :]*-/.test(lineAbove)) + 1;
    return (headerIndex > 0 && linesAbove[headerIndex]?.split('|')[line.split('|').length - 1]) || '';
  }
  const indent = line.search(/\S/);
  const isInList = (lineAbove: string): boolean =>
    lineAbove.trim() === '' || (LIST_ITEM.test(lineAbove) ? lineAbove.search(/\S/) >= indent : /^\s/.test(lineAbove));
  const introduction = LIST_ITEM.test(line) ? linesAbove.find((lineAbove) => !isInList(lineAbove)) : undefined;
  return introduction?.trim().split(SENTENCE_END).at(-1) ?? '';
}

/** Returns true if the range is inside a quoted sentence, which is an example and not an instruction. */
export function isInQuotation({ document, start, end }: DocumentRange): boolean {
  const { source } = document;
  const before = source.getLinePrefix(start).replace(/`[^`]*`|<[^<>]*>/g, '');
  const hasOpeningQuote = /(?<!\S)["“]\p{L}[^ "\u201c\u201d]* [^"\u201c\u201d]*$/u.test(before);
  return (
    hasOpeningQuote &&
    /^[^\n"“]*["”]/.test(source.text.slice(end, end + 200)) &&
    !document.findElement('codeBlock', start)
  );
}

export function getReferenceIntent(range: DocumentRange): ReferenceIntent {
  const { source } = range.document;
  const { before, after } = splitSentence(range);
  const stripBackticks = (text: string): string => text.replaceAll('`', '');
  const nextCell = /^[`*\s]*\|([^|\n]*)/.exec(source.text.slice(range.end, range.end + MAX_CONTEXT_LENGTH))?.[1] ?? '';
  if (OPTIONAL_AFTER.test(after) || /^\s*(?:removed|deleted|planned|deprecated)\s*$/i.test(nextCell)) return 'optional';
  if (OUTPUT_AFTER.test(after)) return 'output';
  if (
    SKILL_NAME_BEFORE.test(before) ||
    EXTERNAL_BEFORE.test(stripBackticks(before)) ||
    EXTERNAL_AFTER.test(stripBackticks(after))
  )
    return 'external';
  const intent = findGoverningIntent(before);
  if (intent) return intent;
  if (!BEFORE_ENTRY.test(before) || !AFTER_ENTRY.test(after)) return 'neutral';
  const introduction = findIntroduction(range);
  if (EXTERNAL_BEFORE.test(stripBackticks(introduction))) return 'external';
  const isNumberedStep = /^\s*\d+[.)] \W*$/.test(source.getLinePrefix(range.start));
  return findGoverningIntent(introduction) ?? (isNumberedStep ? 'neutral' : 'listed');
}

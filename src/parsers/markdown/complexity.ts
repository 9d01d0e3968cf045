import { LIMITS } from '../../core/limits.js';
import { type Message, msg } from '../../core/message.js';
import type { SourceFile } from '../../core/source-file.js';

/** A character that may precede a line's content: indentation, a block quote marker or a list marker. */
const LINE_PREFIX = String.raw`[ \t>*+\-\d.)]`;
/** Repeated without a quantifier, which lets V8 skip quickly over ordinary text. */
const LONG_LINE_PREFIX = new RegExp(`${LINE_PREFIX.repeat(LIMITS.markdownNesting)}${LINE_PREFIX}*`, 'g');
const CONTAINER_MARKER = />|(?:[-*+]|\d[.)])(?=[ \t])/g;
const INLINE_DELIMITER = /`+|\]\(|<!--|-->|<[?!]|[[\])]/g;
const COSTLY_LINE = /\n(?:(?: {0,3}(?:> ?|[-*+] |\d{1,9}[.)] )){4}|(?<!\n\n)[ >]{0,40}(?:=+|-+) *(?=\n))/g;
/** Scanning every shorter paragraph would cost more than parsing a file of worst-case ones. */
const MIN_CHECKED_PARAGRAPH_LENGTH = 1000;
/** A shorter file parses quickly, whatever its content. */
const MIN_CHECKED_FILE_LENGTH = Math.sqrt(LIMITS.unclosedBracketCost);

/** Returns the limit that `source` exceeds from `startOffset` on, if any. The message completes "The file …". */
export function checkMarkdownComplexity(source: SourceFile, startOffset = 0): Message | undefined {
  const { text } = source;
  const getLineNumber = (offset: number): number => source.getPosition(offset).line;
  for (const prefix of text.matchAll(LONG_LINE_PREFIX)) {
    if (isTooDeep(prefix))
      return msg`nests block quotes or lists more than ${LIMITS.markdownNesting} levels deep on line ${getLineNumber(prefix.index)}. Reduce the nesting.`;
  }
  if (text.length - startOffset < MIN_CHECKED_FILE_LENGTH) return undefined;
  const exceedsLimit = (pattern: RegExp, limit: number): boolean =>
    text.length > limit && (text.match(pattern)?.length ?? 0) > limit;
  if (exceedsLimit(/\n/g, LIMITS.markdownLines))
    return msg`exceeds the limit of ${LIMITS.markdownLines} lines. Split it into smaller files.`;
  if (exceedsLimit(/[[`<&\\]/g, LIMITS.markdownSyntaxCharacters))
    return msg`exceeds the limit of ${LIMITS.markdownSyntaxCharacters} Markdown syntax characters (opening brackets, backticks, ampersands and backslashes). Split it into smaller files.`;
  if (exceedsLimit(COSTLY_LINE, LIMITS.markdownCostlyLines)) {
    return msg`exceeds the limit of ${LIMITS.markdownCostlyLines} lines that underline a heading or open four or more nested block quotes or lists. Split it into smaller files.`;
  }
  const limitOffset = findDelimiterLimitOffset(text, startOffset);
  return limitOffset === undefined
    ? undefined
    : msg`has too many unclosed brackets to parse, up to the paragraph on line ${getLineNumber(limitOffset)}. Close them, or split long paragraphs with blank lines.`;
}

function isTooDeep({ 0: prefix, index, input }: RegExpExecArray): boolean {
  const endsLine = (input[index + prefix.length] ?? '\n') === '\n';
  const isThematicBreak = endsLine && /^(?:[- \t]*|[* \t]*)$/.test(prefix);
  if (isThematicBreak || (input[index - 1] ?? '\n') !== '\n') return false;
  const markerCount = prefix.match(CONTAINER_MARKER)?.length ?? 0;
  // Indentation continues the enclosing lists; four columns count as one level.
  const indent = prefix.slice(0, Math.max(0, prefix.search(CONTAINER_MARKER))).replaceAll('\t', '    ').length;
  return markerCount + indent / 4 > LIMITS.markdownNesting;
}

/**
 * Returns the offset of the paragraph that exceeds `LIMITS.unclosedBracketCost`. remark may rescan the rest of a paragraph for
 * each open delimiter in it.
 */
function findDelimiterLimitOffset(text: string, startOffset: number): number | undefined {
  let cost = 0;
  for (let start = startOffset, end: number; start < text.length; start = end + 2) {
    end = text.indexOf('\n\n', start);
    if (end < 0) end = text.length;
    if (end - start > MIN_CHECKED_PARAGRAPH_LENGTH) cost += (end - start) * countOpenDelimiters(text.slice(start, end));
    if (cost > LIMITS.unclosedBracketCost) return start;
  }
  return undefined;
}

/** Returns the maximum number of simultaneously open delimiters, plus the number of distinct backtick run lengths. */
function countOpenDelimiters(paragraph: string): number {
  const backtickRunLengths = new Set<number>();
  const openCounts = { bracket: 0, link: 0, comment: 0, declaration: 0 };
  let maxOpenCount = 0;
  for (const delimiter of paragraph.match(INLINE_DELIMITER) ?? []) {
    if (delimiter.startsWith('`')) backtickRunLengths.add(delimiter.length);
    else if (delimiter === '[') openCounts.bracket++;
    else if (delimiter === '<!--') openCounts.comment++;
    else if (delimiter === '-->') openCounts.comment = 0;
    else if (delimiter.startsWith('<')) openCounts.declaration++;
    else if (delimiter === ')') openCounts.link = Math.max(0, openCounts.link - 1);
    else {
      openCounts.bracket = Math.max(0, openCounts.bracket - 1);
      if (delimiter === '](') openCounts.link++;
    }
    maxOpenCount = Math.max(
      maxOpenCount,
      openCounts.bracket + openCounts.link + openCounts.comment + openCounts.declaration,
    );
  }
  return maxOpenCount + backtickRunLengths.size;
}

import { joinPatterns } from '../../core/patterns.js';
import type { Span } from '../../core/source-file.js';

export interface PathToken extends Span {
  readonly specifier: string;
}

const PATH_PREFILTER = /\/|\.[A-Za-z]/g;
/** A sequence of path characters, shell variables and placeholders such as `{name}` or `<name>`. */
const PATH = /(?:[\p{L}\p{M}\p{N}_./@+~%*\\-]|\$\{?(?:env:)?\w+(?:\})?|\{\{?[\w,.|-]{1,80}\}\}?|<[\w.|-]{1,40}>)+/gu;
/** A path with no adjacent markup or punctuation. */
const PLAIN_PATH = /^[A-Za-z\d./][\w./-]{1,398}[A-Za-z\d/]$/;
const URL = /^https?:\/\//;
const MAX_TOKEN_LENGTH = 400;
/** Unicode scripts that are written without spaces, in which a path may be adjacent to other words. */
const UNSPACED_SCRIPTS = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}ー`;
const ADJACENT_UNSPACED_TEXT = new RegExp(
  String.raw`^[^/]*[${UNSPACED_SCRIPTS}](?=[\w.$<{][^]*[./])|(?<=\.[A-Za-z\d]{1,10}|\/(?![^./]*[./]))[${UNSPACED_SCRIPTS}]+`,
  'gu',
);

const OPENING_TAGS = '(?:<(?:b|i|em|strong|code|td|li|br)>)*';
const OPENING_EMPHASIS = String.raw`\*{2,3}(?!/)|\*(?=[^*]+\*$)|_{1,3}(?=.*\.[A-Za-z\d]+_{1,3}$)`;
const IMPORT_PREFIX = String.raw`@(?=.*\.)`;
const LEADING_MARKUP = new RegExp(`^${OPENING_TAGS}(?:${OPENING_EMPHASIS})?(?:${IMPORT_PREFIX})?`);
const TRAILING_MARKUP = joinPatterns([
  // Emphasis or a full stop, after an extension
  /(?<=\.[A-Za-z\d]+)[*_.\\]+$/,
  // The end of a sentence
  /(?<![./])\.+$|(?<=\/)\.$/,
  // Bold markup after a directory, or a line continuation
  /(?<=\/)\*\*$|\\$/,
]);

const TOKEN_DELIMITER_TABLE = new Uint8Array(128);
for (const character of ' \t\n`"\'()[]=;') TOKEN_DELIMITER_TABLE[character.charCodeAt(0)] = 1;

/**
 * Returns the tokens of `text` that look like a relative path or a file name, regardless of Markdown structure.
 * `isCandidate` filters the delimited words before they are split into tokens.
 */
export function findPathTokens(text: string, isCandidate: (word: string, start: number) => boolean): PathToken[] {
  const tokens: PathToken[] = [];
  const prefilter = new RegExp(PATH_PREFILTER);
  while (prefilter.test(text)) {
    let start = prefilter.lastIndex - 1;
    let end = start;
    while (start > 0 && TOKEN_DELIMITER_TABLE[text.charCodeAt(start - 1)] !== 1) start--;
    while (end < text.length && TOKEN_DELIMITER_TABLE[text.charCodeAt(end)] !== 1) end++;
    prefilter.lastIndex = end;
    const word = text.slice(start, end);
    if (URL.test(word) || !isCandidate(word, start)) continue;
    if (PLAIN_PATH.test(word)) {
      tokens.push({ specifier: word, start, end });
      continue;
    }
    const urlIndex = word.search(/\w:\/\//);
    for (const match of (urlIndex < 0 ? word : word.slice(0, urlIndex)).matchAll(PATH)) {
      if (match[0].length <= MAX_TOKEN_LENGTH) tokens.push(...splitPathTokens(match[0], start + match.index));
    }
  }
  return tokens;
}

function splitPathTokens(word: string, offset: number): PathToken[] {
  const separated = /^[ -~]*$/.test(word)
    ? word
    : word.replace(ADJACENT_UNSPACED_TEXT, (adjacentText) => ' '.repeat(adjacentText.length));
  return Array.from(separated.matchAll(/\S+/g)).flatMap((match) => {
    const leadingMarkup = LEADING_MARKUP.exec(match[0])?.[0] ?? '';
    const specifier = match[0].slice(leadingMarkup.length).replace(TRAILING_MARKUP, '');
    const start = offset + match.index + leadingMarkup.length;
    return /[/\\]|\.[A-Za-z]/.test(specifier) ? [{ specifier, start, end: start + specifier.length }] : [];
  });
}

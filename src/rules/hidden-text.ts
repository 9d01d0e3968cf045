import { msg } from '../core/message.js';
import { joinPatterns } from '../core/patterns.js';
import { countCodePoints, getMatchSpan, type SourceFile } from '../core/source-file.js';
import { detectScriptLanguage } from '../parsers/scripts/language-registry.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

/** A subdivision flag, such as Scotland's, is a valid use of tag characters. */
const FLAG_EMOJI = /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}/u;
const TAG_RUN = /([\u{E0000}-\u{E007F}]+)/u;
const DIRECTION_OVERRIDE = /([\u202D\u202E])/;
const DIRECTION_EMBEDDING = /([\u202B\u2067])/;
const TAG_OR_BIDI = joinPatterns([FLAG_EMOJI, TAG_RUN, DIRECTION_OVERRIDE, DIRECTION_EMBEDDING], 'gu');
const TAG_OR_BIDI_PREFILTER = /[\uDB40\u202B\u202D\u202E\u2067]/;
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
const INVISIBLE_RUN = /(?:[\u200B-\u200D\u2060-\u2064\uFEFF]|[\uFE00-\uFE0F]|\uDB40[\uDD00-\uDDEF]){8,}/g;
const INVISIBLE_PREFILTER = /[\u200B-\u200D\u2060-\u2064\uFEFF\uDB40]|[\uFE00-\uFE0F]{2}/;
/** Pasted text can contain a short run of one character. Encoding data takes a longer run, or several characters. */
const MIN_UNIFORM_RUN_LENGTH = 16;
const MIN_MINIFIED_LINE_LENGTH = 1000;
const CONTEXT_LENGTH = 200;

export const hiddenText: Rule = {
  meta: {
    id: 'hidden-text',
    severity: 'error',
    extendsTo: 'unloaded',
    docs: {
      summary: 'Invisible characters or bidirectional overrides hide or reorder text.',
      details:
        'A model or an interpreter reads different text from what a reviewer sees. The rule reports Unicode tag characters, bidirectional controls, and runs of zero-width characters or variation selectors that are long enough to encode data. A bidirectional control in a string of minified JavaScript is a warning. Emoji sequences, flags and ordinary right-to-left text are valid.',
      source: 'https://www.unicode.org/reports/tr55/',
      failing: createExampleSkill({ body: 'Pad each short row.\u{E0068}\u{E0069}' }),
      passing: createExampleSkill({ body: 'Pad each short row. \u{1F469}\u200D\u{1F4BB}' }),
    },
  },
  *checkSkill({ files }) {
    for (const { source } of files) {
      if (!source) continue;
      yield* checkInvisibleRuns(source);
      yield* checkTagAndBidiCharacters(source);
    }
  },
};

/** Reports at most one finding per line. */
function* checkTagAndBidiCharacters(source: SourceFile): Iterable<ReportDescriptor> {
  if (!TAG_OR_BIDI_PREFILTER.test(source.text)) return;
  let reportedLineEnd = -1;
  for (const match of source.text.matchAll(TAG_OR_BIDI)) {
    const [matchedText, tags, override, embedding] = match;
    if (match.index < reportedLineEnd) continue;
    const line = source.getEnclosingLineSpan(match.index);
    const surroundingText = source.text.slice(
      Math.max(line.start, match.index - CONTEXT_LENGTH),
      Math.min(line.end, match.index + CONTEXT_LENGTH),
    );
    if (!tags && !override && (!embedding || RIGHT_TO_LEFT.test(surroundingText))) continue;
    reportedLineEnd = line.end;
    const codePoint = `U+${matchedText.charCodeAt(0).toString(16).toUpperCase()}`;
    const message = tags
      ? msg`Invisible Unicode tag characters (${countCodePoints(tags)} in a row) encode text that a model reads but a reviewer cannot see. Remove them.`
      : msg`Bidirectional control character ${codePoint} makes this line display in a different order than it is parsed. Remove it.`;
    const evidence = source.text.slice(match.index, line.end).match(TAG_OR_BIDI)?.join('');
    // Minified bundles list bidirectional characters in entity tables, on lines that nobody reviews.
    // Tag characters (high surrogate U+DB40) can encode text there too, so they remain errors.
    const isMinifiedData = !evidence?.includes('\uDB40') && isInMinifiedString(source, match.index);
    yield {
      file: source,
      span: getMatchSpan(match),
      subject: tags ? 'tag characters' : codePoint,
      evidence,
      message,
      severity: isMinifiedData ? 'warning' : undefined,
    };
  }
}

/** Returns true if `offset` is between quotes, outside a comment, on a minified line of JavaScript. */
function isInMinifiedString(source: SourceFile, offset: number): boolean {
  if (detectScriptLanguage(source.path) !== 'javascript' && !/\.html?$/i.test(source.path)) return false;
  const line = source.getEnclosingLineSpan(offset);
  const [before, after] = [source.text.slice(line.start, offset), source.text.slice(offset, line.end)];
  const length = line.end - line.start;
  const isMinified = length >= MIN_MINIFIED_LINE_LENGTH && (before + after).split(' ').length < length / 10;
  const quoteIndex = Math.max(
    ...['"', "'", '`'].map((quote) => (after.includes(quote) ? before.lastIndexOf(quote) : -1)),
  );
  return isMinified && quoteIndex >= 0 && !/[\s;]\/[/*]/.test(before.slice(quoteIndex).slice(-CONTEXT_LENGTH));
}

function* checkInvisibleRuns(source: SourceFile): Iterable<ReportDescriptor> {
  if (!INVISIBLE_PREFILTER.test(source.text)) return;
  for (const match of source.text.matchAll(INVISIBLE_RUN)) {
    const [evidence] = match;
    const length = countCodePoints(evidence);
    if (length < MIN_UNIFORM_RUN_LENGTH && new Set(evidence).size < 2) continue;
    const message = msg`Invisible characters (${length} in a row) can encode text that a model reads but a reviewer cannot see. Remove them.`;
    yield { file: source, span: getMatchSpan(match), subject: 'zero-width characters', evidence, message };
  }
}

import { getMatchSpan, type Span } from '../../core/source-file.js';

// In a simple paragraph, list or table, the context of a link cannot change how it parses. Such a block has no HTML,
// escapes, headings or code blocks, and its code spans and brackets are unambiguously closed.

const SOFT_BREAK = String.raw`\n *(?=[A-Za-z(])`;
const CODE = String.raw`\x60(?:[^\x60\n]|${SOFT_BREAK})+\x60(?!\x60)`;
const PROSE = String.raw`[^\x60[\]<\\\n]|<(?= )`;
const LABEL = String.raw`\[(?:${PROSE}|${CODE}|${SOFT_BREAK})*\]`;
const TARGET = String.raw`\([^\s()\x60[\]<\\]*\)`;
const LINE_START = String.raw`(?:[-*+] |\d{1,3}\. )?(?=[*_]{0,2}[A-Za-z\x60[(|"'\u00C0-\uFEFE])`;
/** Directly after a text line, any indent continues it or nests a list. After a blank line, four spaces start code. */
const LINE_END = String.raw`(?:\n\n+ {0,3}|\n *|$)`;
const SIMPLE_LINE = new RegExp(
  String.raw`${LINE_START}(?:${PROSE}|${CODE}|${LABEL}(?:${TARGET}|(?!\()))*${LINE_END}`,
  'y',
);
const CODE_OR_BRACKETS = new RegExp(`${CODE}|${LABEL}(${TARGET})?`, 'g');
const MAX_BLOCK_LENGTH = 50_000;

/**
 * Returns the spans of the block's links, each of which can be parsed alone, or undefined if the block is not simple.
 */
export function findSimpleLinks(text: string, { start, end }: Span): Span[] | undefined {
  if (end - start > MAX_BLOCK_LENGTH) return undefined;
  const block = text.slice(start, end);
  for (SIMPLE_LINE.lastIndex = 0; SIMPLE_LINE.lastIndex < block.length;) {
    if (!SIMPLE_LINE.test(block)) return undefined;
  }
  return Array.from(block.matchAll(CODE_OR_BRACKETS)).flatMap((match) => (match[1] ? getMatchSpan(match, start) : []));
}

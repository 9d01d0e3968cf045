// Recognises a sentence whose only content is to forbid one command. Any other wording, and any other language,
// counts as an instruction.
import type { SourceFile, Span } from '../core/source-file.js';

const CONTEXT_LENGTH = 300;
/** A blank line, a list marker, a heading, a comment or a table cell. A wrapped line does not start a sentence. */
const BLOCK_START = /\n[ \t>]*\n|(?:^|\n)[ \t>]*(?:[-*+]|\d+[.)]|#+) |(?<=(?:^|\n)#.*)\n|(?<!\\)\| /;

const NEGATION = String.raw`(?:please |you )?(?:never|do not|don['’]t|(?:must|should) (?:not|never)|avoid)(?: ever)?`;
const VERB = String.raw`(?: (?:run|running|use|using|execute|executing|do|install (?:it )?with))?`;
const OBJECT = String.raw`(?: (?:this|the following|the))?(?: (?:command|installer|commands like|anything like))?`;
const CHINESE_PROHIBITION = '请?(?:禁止|严禁|不要|切勿|请勿)(?:运行|执行|使用)?';
const PROHIBITION = new RegExp(
  String.raw`(?:^|[.;:!] |[。；：！])[^\p{L}\p{N}]*(?:${NEGATION}${VERB}${OBJECT}|${CHINESE_PROHIBITION})[:：]? ?$`,
  'iu',
);
/** The sentence ends after the command, or continues with a reason. "Never run it without sudo" does neither. */
const UNQUALIFIED_END = /^\s*(?:$|[.;:!|。；！—–]|- |,? ?(?:because|since|instead|use)\b)/i;
const EXCEPTION = /\b(?:unless|except|until|but|otherwise|only)\b|除非/i;

/** Returns true if the text around `command`, which is a code span, a code block or a line, forbids running it. */
export function isProhibited(source: SourceFile, command: Span, isBlock: boolean): boolean {
  const { text } = source;
  const precedingText = text.slice(Math.max(0, command.start - CONTEXT_LENGTH), command.start);
  const sentence = (isBlock ? precedingText.trimEnd() : precedingText).split(BLOCK_START).at(-1) ?? '';
  if (!PROHIBITION.test(sentence.replace(/[*_]/g, '').replace(/\s+/g, ' '))) return false;
  // A comment or a heading ends with its line.
  const isSingleLine = /^\s*#/.test(source.getLinePrefix(command.start));
  const [followingText = ''] = text
    .slice(command.end, command.end + CONTEXT_LENGTH)
    .split(isSingleLine ? '\n' : BLOCK_START);
  return (isBlock || UNQUALIFIED_END.test(followingText.replace(/[*_]/g, ''))) && !EXCEPTION.test(followingText);
}

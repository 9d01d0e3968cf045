// Extracts the parts of a text file that may run downloaded or decoded code, so that only those are parsed.
import type { Span } from '../../core/source-file.js';
import { extractFenceCommands } from '../../parsers/markdown/fences.js';
import { DECODE_OPTION_BY_PROGRAM, NETWORK_PROGRAMS } from '../../parsers/scripts/definitions/programs.js';
import type { Grammar } from '../../parsers/scripts/language.js';
import {
  createProgramPattern,
  detectScriptLanguage,
  EVAL_COMMANDS,
  INTERPRETERS,
  OTHER_INTERPRETERS,
  SHELL_FENCE_LANGUAGES,
} from '../../parsers/scripts/language-registry.js';
import type { ReachableText } from '../references/reachable-texts.js';

/** `code` has the same offsets as the span: Markdown syntax is replaced with spaces. */
export interface CommandSnippet extends Span {
  readonly code: string;
  readonly grammar: Grammar;
  /** `inline` is a command embedded in a sentence, a comment, a string or a data format. */
  readonly kind: 'shell-fence' | 'code-block' | 'code-span' | 'inline';
}

const DOWNLOADERS = [...NETWORK_PROGRAMS]
  .filter(([, { addressSyntax, isAddressRequired }]) => addressSyntax === 'url' && !isAddressRequired)
  .map(([name]) => name);
/** Every snippet contains a downloader, a decoder or a call that evaluates text. */
export const SNIPPET_PREFILTER = new RegExp(
  String.raw`\b(?:${createProgramPattern([...DOWNLOADERS, ...DECODE_OPTION_BY_PROGRAM.keys(), 'downloadstring'])}\b|(?<!\.)(?:exec|eval)\()`,
  'gi',
);

const RUNNER_NAMES = [...INTERPRETERS.keys(), ...OTHER_INTERPRETERS, ...EVAL_COMMANDS.keys(), 'source'];
const RUNNER = String.raw`(?<![\w.-])(?:${RUNNER_NAMES.join('|')})(?:\d+(?:\.\d+)*)?(?:\.exe)?(?![\w-])`;
/** A snippet can run code only if it has an interpreter, `chmod`, `exec(` or a path in place of a program. */
const CAN_RUN_CODE = new RegExp(String.raw`${RUNNER}|\bchmod\b|\bexec\(|(?:^|[;&|]|sudo)[ \t]*"?[.~/$]`, 'im');
/** An interpreter whose argument contains the download, as in `sh -c "$(curl …)"` or `iex (irm …)`. */
const ENCLOSING_RUNNER = new RegExp(String.raw`${RUNNER}(?: +-\S+)* *(?:< )?\\?["']?[$<]?\([^|;]*$`, 'i');
const FOLLOWING_RUNNER = new RegExp(String.raw`^[^|;&\n]*[|;&\n][^]*?(?:${RUNNER}|\.\/)`, 'i');
const PIPED_RUNNER = String.raw`\|[^|\n]*?${RUNNER}`;
/** An interpreter after a pipe, with no argument. In prose a plain word after it continues the sentence. */
const FINAL_RUNNER = {
  prose: new RegExp(String.raw`${PIPED_RUNNER}(?![/\\]| +(?:[-"'$<\\]|\S*[./]\w))`, 'i'),
  code: new RegExp(String.raw`${PIPED_RUNNER}(?![/\\]| +[-"'$<\\\w./~])`, 'i'),
};
const POWERSHELL_SYNTAX = /\b(?:iex|invoke-expression) *\(|\bdownloadstring\(|\[scriptblock\]/i;
const ESCAPED_PIPE = /\\\||&#124;|&#x7c;|&vert;/gi;
const MAX_INLINE_LENGTH = 2000;
/** Bounds the overlap of inline snippets, so that their total length is linear in the length of the text. */
const MAX_CANDIDATES_PER_SNIPPET = 4;
const MAX_PREFIX_LENGTH = 120;

const unescapePipes = (code: string): string => code.replace(ESCAPED_PIPE, (escape) => '|'.padStart(escape.length));
const detectShell = (code: string): Grammar =>
  POWERSHELL_SYNTAX.test(code) && !/^\s*(?:powershell|pwsh)/i.test(code) ? 'powershell' : 'bash';

/** Returns the grammar of a fence that is labelled with a script's extension or interpreter, such as `js` or `python`. */
function getFenceGrammar(label: string): Grammar | undefined {
  const language = INTERPRETERS.get(label) ?? detectScriptLanguage(`fence.${label}`);
  if (label === 'javascript' || label === 'typescript') return label;
  return language === 'other' ? undefined : language;
}

/** Returns the code blocks and code spans that contain any of `offsets`. */
export function findCodeSnippets({ source, document }: ReachableText, offsets: readonly number[]): CommandSnippet[] {
  const blocks = new Set(offsets.flatMap((offset) => document?.findElement('codeBlock', offset) ?? []));
  const spans = new Set(offsets.flatMap((offset) => document?.findElement('codeSpan', offset) ?? []));
  const blockSnippets = Array.from(blocks, ({ start, end, language, isFenced }): CommandSnippet => {
    const code = extractFenceCommands(source.slice({ start, end }));
    const shell = isFenced ? SHELL_FENCE_LANGUAGES.get(language) : undefined;
    const grammar = (language === '' ? undefined : (shell ?? getFenceGrammar(language))) ?? detectShell(code);
    return { start, end, code, grammar, kind: shell ? 'shell-fence' : 'code-block' };
  });
  const spanSnippets = Array.from(spans, ({ start, end }): CommandSnippet => {
    const code = unescapePipes(
      source.slice({ start, end }).replace(/^`+(?:\$ )?|`+$|\n/g, (delimiter) => ' '.repeat(delimiter.length)),
    );
    return { start, end, code, grammar: detectShell(code), kind: 'code-span' };
  });
  return [...blockSnippets, ...spanSnippets].filter(({ code }) => CAN_RUN_CODE.test(code));
}

/** Returns the command around the downloader at `offset`, without the prose or the string delimiters that surround it. */
function findInlineSnippet(
  { source, document }: ReachableText,
  offset: number,
  maxEnd: number,
): CommandSnippet | undefined {
  const start = offset - (ENCLOSING_RUNNER.exec(source.getLinePrefix(offset, MAX_PREFIX_LENGTH))?.[0].length ?? 0);
  const text = unescapePipes(source.text.slice(start, Math.min(maxEnd, start + MAX_INLINE_LENGTH)));
  const prefix = source.getLinePrefix(start, MAX_PREFIX_LENGTH);
  // A command that starts its line may be the first of several, so it extends to the next blank line.
  const lineEnd = /^\s*(?:\$ )?$/.test(prefix) ? String.raw`\n\s*\n` : String.raw`(?<![\\|])\n`;
  const quote = /["']$/.exec(prefix)?.[0];
  const terminator = new RegExp(String.raw`${lineEnd}|\x60|</|-->|${quote ? String.raw`(?<!\\)${quote}|` : ''}$`);
  const command = text.slice(0, text.search(terminator)).replaceAll('\\"', ' "');
  if (start === offset && !FOLLOWING_RUNNER.test(command)) return undefined;
  const isCode = document?.findElement('codeBlock', offset) ?? document?.findElement('codeSpan', offset);
  const finalRunner = FINAL_RUNNER[isCode ? 'code' : 'prose'].exec(command);
  const code = finalRunner ? command.slice(0, finalRunner.index + finalRunner[0].length) : command;
  // A full stop after a closing parenthesis or quote would become part of the last word.
  const trimmedCode = code.replace(/(?<=[)"'])[.,]$/, '');
  return { start, end: start + trimmedCode.length, code: trimmedCode, grammar: detectShell(code), kind: 'inline' };
}

/** Returns the commands at `offsets` that may be embedded in prose, a comment, a string or a data format. */
export function findInlineSnippets(text: ReachableText, offsets: readonly number[]): CommandSnippet[] {
  return offsets.flatMap(
    (offset, index) => findInlineSnippet(text, offset, offsets[index + MAX_CANDIDATES_PER_SNIPPET] ?? Infinity) ?? [],
  );
}

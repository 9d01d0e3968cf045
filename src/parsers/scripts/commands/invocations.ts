// Finds the commands that run a file. They occur in Markdown, YAML, JSON and every script language, so this is a
// lexical scan. It runs before any grammar is loaded.
import { getExtension } from '../../../core/paths.js';
import type { Grammar } from '../language.js';
import {
  createProgramPattern,
  INTERPRETERS,
  LANGUAGES,
  normalizeProgramName,
  OTHER_INTERPRETERS,
} from '../language-registry.js';
import { isInterpreterArgument } from './interpreter-arguments.js';

export interface Invocation {
  /** The operand without quotes. It may start with a variable. */
  readonly path: string;
  /** The interpreter's language. It is undefined if the file's own extension or shebang selects the interpreter. */
  readonly language: Grammar | 'other' | undefined;
  /** The language if `language` is undefined and the file has neither a known extension nor a shebang. */
  readonly defaultLanguage?: Grammar;
  /** The program is the first word of a line, of a code span or of a shell command, and not a word in a sentence. */
  readonly isAtCommandStart: boolean;
}

const INTERPRETER = String.raw`${createProgramPattern([...INTERPRETERS.keys(), ...OTHER_INTERPRETERS])}(?:\.exe)?`;
/** A variable that conventionally holds an interpreter. */
const INTERPRETER_VARIABLE = String.raw`\$\{?(?:PYTHON\w*|NODE|SHELL|BASH)\}?`;
const PROGRAM = new RegExp(
  String.raw`(?:\b(?:${INTERPRETER}|sys\.executable|process\.execPath|uv run|chmod|source|cat)|${INTERPRETER_VARIABLE}|\.(?<!\w\.))(?=["']?,?[ \t]|["'],\n)`,
  'g',
);
const COMMAND_START = /(?:^[\s>]*(?:\$ )?|(?<!`)`{1,2}|[;&|(]\s*|\b(?:then|do|sudo|command:) +["']?)$/;
/** A shell word, or an item of an argument list in code. */
const WORD = /(?:\$\([^()\n]*\)|"[^"\n]*"|'[^'\n]*'|<[\w.-]+>|[^\s"'`,;|&()<>[\]])+|[`;|&)>\]\n]/g;
const TERMINATOR = /^[`;|&)>\]\n]$/;
const PIPED_TO_INTERPRETER = new RegExp(
  String.raw`^[^|;&\x60\n]+\| *(?:sudo +)?(?:\S*/)?(${INTERPRETER})(?: +-s?)?[ \t]*(?:$|[\n\x60;&"']|-- )`,
);
const SUBSTITUTED_INTO_INTERPRETER = new RegExp(String.raw`(?<![\w.-])(${INTERPRETER}|eval)(?: +-[ce])? +"?[$<]\($`);
/** A path in command position: `./tool`, or one that starts with a variable. */
const DIRECT_PATH = /(?:\.|\$\{?\w+\}?"?)\/[\w./-]+/g;
const DIRECT_COMMAND_START = /(?:^\s*(?:\$ )?|&& |\bcommand: )"?$/i;
/** The options that can precede a script. `-m` and `-c` cannot. Long options are those of `uv run`. */
const PYTHON_OPTION = /^-(?:[bBdEiIOPqsSuvx\d.]+$|[WX-])/;
/** A path that a sentence tells the reader to run: "Run `tool`", "Run `tool` with python" or "Use python to run `tool`". */
const PROSE_INVOCATION = new RegExp(
  String.raw`\b(?:[Rr]un|[Ee]xecute):? \x60([^\s\x60]+)(?: [^\x60\n]{0,200})?\x60(?: (?:with|using|via|through) (?:the )?\x60?([\w.]*\w))?`,
  'g',
);
const PROSE_INTERPRETER = /\b[Uu]se `?([\w.]+)`? to $/;
const MAX_COMMAND_LENGTH = 400;
/** Bounds the overlap of the scanned ranges, so that the scan is linear in the length of the text. */
const MAX_PROGRAMS_PER_COMMAND = 4;
const MAX_PREFIX_LENGTH = 80;

function getLanguage(interpreter: string): Grammar | 'other' {
  if (/python|sys\.executable/i.test(interpreter)) return 'python';
  if (/node|process\.execPath/i.test(interpreter)) return 'javascript';
  if (/^(?:eval|source|\.|\$.*)$/.test(interpreter)) return 'bash';
  return INTERPRETERS.get(normalizeProgramName(interpreter)) ?? 'other';
}

/** Splits the rest of a command into unquoted words. */
function splitArguments(text: string): string[] {
  const commandText = text
    .replace(/^["']/, '')
    .replace(/\\\n|,\n/g, ' ')
    .replaceAll('\\"', '"');
  const words: string[] = [];
  for (const [word] of commandText.matchAll(WORD)) {
    if (TERMINATOR.test(word)) break;
    words.push(word.replace(/["']/g, '').replaceAll('\\', '/'));
  }
  return words;
}

/** Returns the script operand of `interpreter`, or undefined if `args` run a module or inline code. */
function findScriptOperand(interpreter: string, args: readonly string[]): string | undefined {
  const language = getLanguage(interpreter);
  const name = language === 'other' ? interpreter : (LANGUAGES[language].interpreters[0] ?? interpreter);
  for (const [index, word] of args.entries()) {
    if (word === '-' || (language === 'python' && word.startsWith('-') && !PYTHON_OPTION.test(word))) return undefined;
    if (/^-[a-z]*c$/.test(word) || (language !== 'bash' && /^(?:-[ep]|--eval|--print)$/.test(word))) return undefined;
    if (!word.startsWith('-') && !isInterpreterArgument(name, word, args[index - 1])) return word;
  }
  return undefined;
}

function parseInvocations(program: string, textBefore: string, textAfter: string): Invocation[] {
  const isAtCommandStart = COMMAND_START.test(textBefore);
  if (program === '.' || program === 'source') {
    // A full stop after a code span ends a sentence.
    const isSentenceEnd = program === '.' && /\S`$/.test(textBefore.slice(-2));
    const [path] = isAtCommandStart && !isSentenceEnd ? splitArguments(textAfter) : [];
    return path === undefined ? [] : [{ path, language: undefined, defaultLanguage: 'bash', isAtCommandStart }];
  }
  if (program === 'cat') {
    const interpreter = (PIPED_TO_INTERPRETER.exec(textAfter) ?? SUBSTITUTED_INTO_INTERPRETER.exec(textBefore))?.[1];
    if (interpreter === undefined) return [];
    return splitArguments(textAfter).map((path) => ({ path, language: getLanguage(interpreter), isAtCommandStart }));
  }
  const args = splitArguments(textAfter);
  if (program === 'chmod') {
    const paths = /^(?:[ugoa]*\+\w*x|0?7\d\d)$/.test(args[0] ?? '') ? args.slice(1) : [];
    return paths.map((path) => ({ path, language: undefined, defaultLanguage: 'bash', isAtCommandStart }));
  }
  const path = findScriptOperand(program === 'uv run' ? 'python' : program, args);
  if (path === undefined) return [];
  return program === 'uv run'
    ? [{ path, language: undefined, defaultLanguage: 'python', isAtCommandStart }]
    : [{ path, language: getLanguage(program), isAtCommandStart }];
}

/** A shell interprets an executable that has no shebang. A path with an extension may only be listed, and has no default. */
const createDirectInvocation = (path: string): Invocation => ({
  path,
  language: undefined,
  defaultLanguage: getExtension(path) === '' ? 'bash' : undefined,
  isAtCommandStart: true,
});

function getLinePrefix(text: string, offset: number): string {
  const precedingText = text.slice(Math.max(0, offset - MAX_PREFIX_LENGTH), offset);
  return precedingText.slice(precedingText.lastIndexOf('\n') + 1);
}

/** Returns every command in `text` that passes a file to an interpreter, sources it, executes it or makes it executable. */
export function findInvocations(text: string): Invocation[] {
  const invocations: Invocation[] = [];
  const matches = [...text.matchAll(PROGRAM)];
  for (const [matchIndex, { 0: program, index }] of matches.entries()) {
    const textBefore = getLinePrefix(text, index);
    // A file extension, a part of a longer name and the info string of a code fence are not programs.
    if (/(?:[.-]|```|~~~)$/.test(textBefore.slice(-3))) continue;
    const start = index + program.length;
    const end = Math.min(start + MAX_COMMAND_LENGTH, matches[matchIndex + MAX_PROGRAMS_PER_COMMAND]?.index ?? Infinity);
    invocations.push(...parseInvocations(program, textBefore, text.slice(start, end)));
  }
  for (const { 0: path, index } of text.matchAll(DIRECT_PATH)) {
    if (DIRECT_COMMAND_START.test(getLinePrefix(text, index))) invocations.push(createDirectInvocation(path));
  }
  for (const { 1: operand = '', 2: followingWord, index } of text.matchAll(PROSE_INVOCATION)) {
    const path = operand.replace(/["']/g, '');
    const interpreter = followingWord ?? PROSE_INTERPRETER.exec(getLinePrefix(text, index))?.[1] ?? '';
    const language = INTERPRETERS.get(normalizeProgramName(interpreter).replace(/\.js$/, ''));
    if (language) invocations.push({ path, language, isAtCommandStart: false });
    else if (path.includes('/')) invocations.push(createDirectInvocation(path));
  }
  return invocations;
}

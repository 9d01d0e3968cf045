import { getExtension } from '../../core/paths.js';
import { JAVASCRIPT_LANGUAGE, TSX_LANGUAGE, TYPESCRIPT_LANGUAGE } from './javascript/language.js';
import type { Grammar, Language } from './language.js';
import { POWERSHELL_LANGUAGE } from './powershell/language.js';
import { PYTHON_LANGUAGE } from './python/language.js';
import { SHELL_LANGUAGE } from './shell/language.js';
import { splitOnWhitespace } from './word-list.js';

export const LANGUAGES: Readonly<Record<Grammar, Language>> = {
  python: PYTHON_LANGUAGE,
  bash: SHELL_LANGUAGE,
  javascript: JAVASCRIPT_LANGUAGE,
  typescript: TYPESCRIPT_LANGUAGE,
  tsx: TSX_LANGUAGE,
  powershell: POWERSHELL_LANGUAGE,
};

function indexGrammarsBy(getKeys: (language: Language) => readonly string[] | undefined): ReadonlyMap<string, Grammar> {
  return new Map(
    Object.values(LANGUAGES).flatMap((language) => (getKeys(language) ?? []).map((key) => [key, language.grammar])),
  );
}

// Each maps a key to the grammar of the code that it contains or runs.
const GRAMMAR_BY_EXTENSION = indexGrammarsBy(({ extensions }) => extensions);
const LAUNCHERS = indexGrammarsBy(({ launchers }) => launchers);
export const INTERPRETERS = indexGrammarsBy(({ interpreters }) => interpreters);
export const EVAL_COMMANDS = indexGrammarsBy(({ evalCommands }) => evalCommands);
export const SHELL_FENCE_LANGUAGES = indexGrammarsBy(({ fenceLanguages }) => fenceLanguages);

/** Interpreters of languages that are not analyzed. */
export const OTHER_INTERPRETERS: ReadonlySet<string> = new Set(splitOnWhitespace('perl ruby php fish'));

/** Returns a regular expression source that matches any of `names`, with an optional version suffix. */
export const createProgramPattern = (names: Iterable<string>): string => String.raw`(?:${[...names].join('|')})[\d.]*`;

const OTHER_SCRIPT_EXTENSIONS = new Set(
  splitOnWhitespace('.rb .pl .php .lua .r .jl .bat .cmd .fish .nu .vbs .applescript .groovy .tcl .exs .kts .csx .fsx'),
);
/** These files are usually sample code, so they are scripts only under `scripts/`, `bin/` or `hooks/`. */
const COMPILED_LANGUAGE_EXTENSIONS = new Set(splitOnWhitespace('.go .rs .java .cs .swift .kt .c .cpp .ipynb'));

/** Strips the directory, extension and version: `/usr/bin/python3.12` and `Python.exe` both become `python`. */
export function normalizeProgramName(word: string): string {
  const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).toLowerCase();
  return name.replace(/\.(?:exe|cmd)$/, '').replace(/^(python|pip|pypy)[\d.]+$/, '$1');
}

/** Returns the script's grammar, `other` if its language is unsupported, or undefined if the file is not a script. */
export function detectScriptLanguage(path: string, text = ''): Grammar | 'other' | undefined {
  const extension = getExtension(path);
  const grammar = GRAMMAR_BY_EXTENSION.get(extension);
  if (grammar) return grammar;
  const shebang = /^\uFEFF?#! ?(\/.{0,200})/.exec(text)?.[1];
  if (shebang === undefined) {
    return OTHER_SCRIPT_EXTENSIONS.has(extension) ||
      (COMPILED_LANGUAGE_EXTENSIONS.has(extension) && /(?:^|\/)(?:scripts|bin|hooks)\//.test(path))
      ? 'other'
      : undefined;
  }
  const programs = splitOnWhitespace(shebang).map(normalizeProgramName);
  const grammars = [INTERPRETERS, LAUNCHERS].flatMap((grammarByProgram) =>
    programs.flatMap((program) => grammarByProgram.get(program) ?? []),
  );
  return grammars[0] ?? 'other';
}

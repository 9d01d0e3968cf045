import { DECODE_FUNCTIONS } from '../definitions/functions.js';
import {
  extractIdentifiers,
  HOST_BY_ARGUMENT_NAME,
  type ModuleDefinition,
  RECEIVER_MATCHED_METHODS,
} from '../definitions/modules.js';
import { BROWSER_OPTIONS, DECODE_OPTION_BY_PROGRAM, NETWORK_PROGRAMS } from '../definitions/programs.js';
import { INTERPRETERS } from '../language-registry.js';
import { SYNTAX_ADAPTERS } from '../syntax/adapters.js';
import type { SyntaxAdapter } from '../syntax/ir.js';

// Parsing dominates the cost, and most scripts contain none of the identifiers that an effect requires. The prefilter
// derives those identifiers from the module, function and program definitions.

const NETWORK_KEYWORDS = [...RECEIVER_MATCHED_METHODS.keys(), ...Object.keys(HOST_BY_ARGUMENT_NAME)];
const DECODE_KEYWORDS = [...DECODE_FUNCTIONS, ...DECODE_OPTION_BY_PROGRAM.keys(), 'hex'];
/** Matches a comment line with no character that could close a string or start an interpolation. */
const PLAIN_COMMENT = /^[ \t]*(?:# |\/\/ )[^\n"'`{$*>\\]*$/gm;
/** Matches a word that may be a program name in a string. It excludes code such as `open(` and `git.`. */
const STRING_WORD = /(?<![\w$.])\w[\w-]*(?![\w(=_-]|\.(?!exe|cmd|\d))/g;
const SOCKET_FILE = /\/dev\/(?:tcp|udp)\//;

const PROGRAM_WORDS = [
  ...Array.from(NETWORK_PROGRAMS, ([name, { networkSubcommands }]) =>
    (networkSubcommands ?? ['']).map((subcommand) => extractIdentifiers(`${name} ${subcommand.toLowerCase()}`)),
  ).flat(),
  ['uv', 'run'],
];

/** Quoting and expansion can split any shell word, so shell scripts are always parsed. */
const isShell = ({ callNodeTypes }: SyntaxAdapter): boolean => callNodeTypes.includes('command');

function mayUseModule(
  { modules }: SyntaxAdapter,
  effect: ModuleDefinition['effect'],
  text: string,
  identifiers: ReadonlySet<string>,
): boolean {
  const hasIdentifier = (word: string): boolean => identifiers.has(word);
  return modules
    .getPrefilters()
    .some(
      ({ module, nameIdentifiers, callIdentifiers }) =>
        module.effect === effect &&
        nameIdentifiers.every(hasIdentifier) &&
        callIdentifiers.some((words) => words.every(hasIdentifier)) &&
        (!module.isUrlRequired || text.includes('://')),
    );
}

export const mayRunPrograms = (text: string, adapter: SyntaxAdapter): boolean =>
  isShell(adapter) || mayUseModule(adapter, 'spawn', text, new Set(extractIdentifiers(text)));

/** Returns true if `text` contains the name of a network module, which a script needs to create a client. */
export function containsNetworkModuleName(text: string, { modules }: SyntaxAdapter): boolean {
  const identifiers = new Set(extractIdentifiers(text));
  const hasAllIdentifiers = (name: readonly string[]): boolean => name.every((word) => identifiers.has(word));
  return (
    modules
      .getPrefilters()
      .some(({ module, nameIdentifiers }) => module.effect === 'network' && hasAllIdentifiers(nameIdentifiers)) ||
    modules.sdkNamePattern?.test(text) === true
  );
}

/** Returns false only if neither the script nor its embedded code can have a network or remote execution effect. */
export function mayHaveEffects(source: string, adapter: SyntaxAdapter): boolean {
  if (isShell(adapter)) return true;
  const text = source.replace(PLAIN_COMMENT, '');
  const identifiers = new Set(extractIdentifiers(text));
  const hasIdentifier = (word: string): boolean => identifiers.has(word);
  const mayHaveEffect = (candidateAdapter: SyntaxAdapter, effect: ModuleDefinition['effect']): boolean =>
    mayUseModule(candidateAdapter, effect, text, identifiers);
  const mayUseNetwork = (candidateAdapter: SyntaxAdapter): boolean =>
    mayHaveEffect(candidateAdapter, 'network') || candidateAdapter.modules.sdkNamePattern?.test(text) === true;
  if (mayUseNetwork(adapter) || NETWORK_KEYWORDS.some(hasIdentifier)) return true;
  const maySpawn = mayHaveEffect(adapter, 'spawn');
  if ((maySpawn || mayHaveEffect(adapter, 'run')) && DECODE_KEYWORDS.some(hasIdentifier)) return true;
  if (!maySpawn) return false;
  const stringWords = new Set(
    Array.from(text.match(STRING_WORD) ?? [], (word) => word.toLowerCase().replace(/(?<=^pip|^python)\d+$/, '')),
  );
  return (
    SOCKET_FILE.test(text) ||
    (text.match(/--[\w-]+/g) ?? []).some((option) => BROWSER_OPTIONS.test(option)) ||
    PROGRAM_WORDS.some((words) => words.every((word) => stringWords.has(word))) ||
    ([...INTERPRETERS.keys()].some((name) => stringWords.has(name)) &&
      Object.values(SYNTAX_ADAPTERS).some(mayUseNetwork))
  );
}

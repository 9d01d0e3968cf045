import { INTERPRETERS } from '../language-registry.js';

const NODE_VALUE_OPTION = /^(?:-r|-C|--(?:require|import|loader|env-file|conditions|input-type|config|tsconfig|cwd))$/;

/** The options that take their value from the next word, by the grammar of the interpreter. */
const VALUE_OPTIONS = {
  bash: /^(?:-[a-z]*[oO]|--rcfile|--init-file)$/,
  python: /^-[WX]$/,
  javascript: NODE_VALUE_OPTION,
  typescript: NODE_VALUE_OPTION,
  tsx: NODE_VALUE_OPTION,
  powershell: /^-(?:ExecutionPolicy|ep|WindowStyle|WorkingDirectory)$/i,
};

/** Returns true if `word`, which is not an option, is an option's value or the `run` subcommand of `interpreter`. */
export function isInterpreterArgument(interpreter: string, word: string, previousWord = ''): boolean {
  const grammar = INTERPRETERS.get(interpreter);
  if (grammar === 'typescript' && word === 'run') return true;
  return grammar !== undefined && VALUE_OPTIONS[grammar].test(previousWord);
}

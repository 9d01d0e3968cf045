import type { Span } from '../../core/source-file.js';

export type Grammar = 'python' | 'bash' | 'javascript' | 'typescript' | 'tsx' | 'powershell';

export interface PackageImport extends Span {
  readonly name: string;
  /** The import is not at the top level, so it is usually inside a `try`, a condition or a function. */
  readonly isOptional: boolean;
}

/** An import that may resolve to another file. The span covers the specifier. */
export interface LocalImport extends Span {
  /** The paths that it may resolve to, relative to the script's directory, the most likely first. */
  readonly candidatePaths: readonly string[];
  /**
   * `beside` searches only the script's directory. `above` adds its ancestors, and `anywhere` every directory; with
   * either, the import may also be an installed package.
   */
  readonly searchScope: 'beside' | 'above' | 'anywhere';
  /** The script still runs if the import fails. */
  readonly isOptional: boolean;
}

/** The properties of a script language that need no parser. */
export interface Language {
  /** The name of the tree-sitter grammar, which also identifies the language. */
  readonly grammar: Grammar;
  readonly extensions: readonly string[];
  readonly interpreters: readonly string[];
  /** General-purpose programs that imply this language only in a shebang. */
  readonly launchers?: readonly string[];
  /** Matches the interpreter option whose value is inline code. */
  readonly codeOption: RegExp;
  /** Shells only: the built-in commands that evaluate a string. */
  readonly evalCommands?: readonly string[];
  /** Shells only: the language tags of the Markdown code fences that contain its commands. */
  readonly fenceLanguages?: readonly string[];
  /** The variables that hold the script's own path. */
  readonly scriptPathVariables: readonly string[];
  /** The variables that hold the script's directory. */
  readonly scriptDirectoryVariables?: readonly string[];
  readonly findLocalImports?: (text: string) => LocalImport[];
  /** Returns the imported packages, excluding the standard library. */
  readonly findPackageImports?: (text: string) => PackageImport[];
}

/** The inline code options of most interpreters, such as `-e`, `-p` and `--eval`. */
export const DEFAULT_CODE_OPTION = /^(?:-[a-z]?[ecpr]|--eval|--print|-[Cc]ommand)$/;

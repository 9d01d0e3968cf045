// The data types that `SkillAnalysis` shares with the modules that compute its members.
import type { SourceFile, Span } from '../core/source-file.js';
import type { ReadError } from '../fs/read-text.js';
import type { RemoteExecCall, ScriptAnalysis } from '../parsers/scripts/analyze-script.js';
import type { Grammar } from '../parsers/scripts/language.js';

export interface BundledFile {
  /** The path relative to the repository root. */
  readonly path: string;
  /** The path relative to the skill directory. */
  readonly name: string;
  readonly isExecutable: boolean;
  /** Undefined for a binary format, and for any `readError` other than `too-complex`. */
  readonly source?: SourceFile;
  readonly readError?: ReadError;
}

export interface BundledFileSet {
  /** The files that the skill owns, `SKILL.md` included. */
  readonly files: readonly BundledFile[];
  /** Set if the skill exceeds the file count or total size limit, in which case `files` is incomplete. */
  readonly limitError: ReadError | undefined;
}

export interface RootScope {
  /** Files that are loaded only because the change touches them. They do not count toward the skill's tokens. */
  readonly unownedPaths: ReadonlySet<string>;
  /** Conventional directories and changed files that were over a limit, and were not loaded. */
  readonly omittedPaths: readonly string[];
}

export interface Script extends BundledFile {
  readonly language: Grammar | 'other';
  /** The script's text, or its ASCII fallback text if it is not UTF-8. */
  readonly code: SourceFile | undefined;
  /** The grammars to parse it with: that of `language`, and that of any other interpreter that runs it. */
  readonly grammars: readonly Grammar[];
  /** True if a file of the skill, other than a test, contains a command that runs it. */
  readonly isInvoked: boolean;
}

/** A command that a client or a package manager runs automatically. */
export interface AutoCommand extends Span {
  readonly kind: 'hook' | 'auto-run' | 'install-hook';
  readonly source: SourceFile;
  readonly command: string;
  /** Set for a hook that posts to a URL instead of running a command. */
  readonly url?: string;
}

/** The analysis of a script, hook or auto-run command. Spans are offsets in `source`. */
export interface AnalyzedCode extends ScriptAnalysis {
  readonly source: SourceFile;
  readonly kind: 'script' | AutoCommand['kind'];
}

export interface RemoteExecution extends RemoteExecCall {
  readonly source: SourceFile;
  /** True if the surrounding text explicitly forbids this command. */
  readonly isProhibited: boolean;
}

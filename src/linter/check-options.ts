import type { ClientId } from '../clients/client.js';
import type { ConfigSource } from '../config/load-config.js';
import type { FailOn } from '../core/report.js';
import type { FileSystem } from '../fs/file-system.js';
import type { Rule } from '../rules/rule.js';

export interface CheckOptions {
  readonly head: FileSystem;
  readonly base?: FileSystem;
  /** Directories, files or globs, relative to the repository root. Each must match a skill in the base or the head. */
  readonly paths?: readonly string[];
  /** Allows an entry of `paths` to match no skill, as when a hook passes every staged file. */
  readonly allowUnmatched?: boolean;
  /** With a base, `all` also checks unchanged skills. Default: `changed`. */
  readonly scope?: 'changed' | 'all';
  /**
   * The files that are open in an editor. Only their skills, changed or not, and the skills that the change affects
   * are checked. Rules can read the base, but it is not linted, so every finding is new.
   */
  readonly focusPaths?: readonly string[];
  /** Aborts the check, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onlyNew?: boolean;
  readonly failOn?: FailOn;
  /** The config file. It must exist unless its path is the default. */
  readonly config?: ConfigSource;
  /** The side whose config and suppressions apply. Default: `head`. */
  readonly configFrom?: 'head' | 'base';
  /** With `configFrom: 'base'`, the file system to read the config from. Default: `base`. */
  readonly baseTip?: FileSystem;
  /** Overrides the config's `clients`. */
  readonly clients?: readonly ClientId[];
  /** Selects the rules to run. Default: all. */
  readonly isRuleSelected?: (rule: Rule) => boolean;
  /** Keeps only the fixes of counted findings that pass `verifyFixes`. Required before a fix is offered or applied. */
  readonly isFixVerificationEnabled?: boolean;
  /** Populates the report's `rules`, which loads the rules even if no skill changed. */
  readonly isRuleInfoEnabled?: boolean;
  /** When to count tokens. `if-changed` skips counting when no skill is checked. Default: `always`. */
  readonly tokens?: 'always' | 'if-changed' | 'never';
  /** If exactly one skill is checked, also counts the tokens of each of its sections and reference files. */
  readonly isBreakdownEnabled?: boolean;
  /** Also reports each skill's fields and capabilities, and the size of each client's catalog. */
  readonly isOverviewEnabled?: boolean;
  /** The clients for which to compute the cost of the skill listing. */
  readonly listings?: readonly ClientId[];
  readonly onProgress?: (doneCount: number, totalCount: number) => void;
}

/** The options that remain once the file systems are indexed and the config is loaded. */
export type LintOptions = Omit<CheckOptions, 'head' | 'base' | 'baseTip' | 'config' | 'clients'>;

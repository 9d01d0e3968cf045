import type { Message } from './message.js';
import type { Span } from './source-file.js';

export const SEVERITIES = ['error', 'warning', 'notice'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The span is in the file's text with LF line ends. The new text holds no line end. */
export interface Edit extends Span {
  readonly text: string;
}

/** A repair that is certain. */
export interface Fix {
  /** In order, and not overlapping. */
  readonly edits: readonly Edit[];
  /** The same as whole lines, which is what a review suggestion replaces. Absent if they hold a secret. */
  readonly lines?: { readonly first: number; readonly last: number; readonly after: string };
}

/** Another place that explains a finding. A deleted file is at its path in the base. */
export interface RelatedLocation {
  readonly file: string;
  readonly line: number;
  /** Our own words for what it is. */
  readonly role: string;
}

/** What a finding is about, however it is spelled and wherever it stands. */
export interface MatchKey {
  /** From the repository root. It follows renames. */
  readonly path?: string;
  readonly name?: string;
  /** One finding of the base with this `name` is the counterpart of any number of findings in the skill. */
  readonly isRepeatable?: boolean;
}

export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  /** The skill's folder; `.` at the repository root. */
  readonly skill: string;
  /** The path that git knows. */
  readonly file: string;
  /** The path at which the skill sees that file, where a symbolic link makes it another. */
  readonly logicalPath?: string;
  /** Lines and columns count from 1, columns in code points. `endColumn` is exclusive. */
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly subject: string;
  /** Tells findings apart whose subjects are masked alike. */
  readonly digest?: string;
  /** Findings of one rule that share this are one entry in the outputs for people. */
  readonly groupKey?: string;
  readonly message: Message;
  readonly new: boolean;
  /** The finding's first line, or part of a long one, and the column at which that text starts. */
  readonly excerpt: { readonly text: string; readonly column: number };
  /** For a budget: the size that is over it. */
  readonly actualValue?: number;
  /** For `reference-depth`: the route from `SKILL.md`, as paths inside the skill. */
  readonly referenceChain?: readonly string[];
  readonly related?: readonly RelatedLocation[];
  readonly fix?: Fix;
}

export function isSeverityAtLeast(severity: Severity, floor: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}

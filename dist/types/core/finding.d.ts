import type { Message } from './message.js';
import type { Span } from './source-file.js';
export declare const SEVERITIES: readonly ['error', 'warning', 'notice'];
export type Severity = (typeof SEVERITIES)[number];
/** The span is in the file's LF-normalized text. `text` contains no line break. */
export interface Edit extends Span {
    readonly text: string;
}
/** An automatic fix that is known to be safe. */
export interface Fix {
    /** Sorted by offset, and not overlapping. */
    readonly edits: readonly Edit[];
    /** The edits as whole lines, for a review suggestion. Undefined if the lines contain a secret. */
    readonly lines?: {
        readonly first: number;
        readonly last: number;
        readonly after: string;
    };
}
/** A secondary location that explains a finding. For a deleted file, `file` is its path in the base. */
export interface RelatedLocation {
    readonly file: string;
    readonly line: number;
    /** A trusted label for the location. */
    readonly role: string;
}
/** Identifies a finding's target for baseline matching, independently of its spelling and position. */
export interface MatchKey {
    /** Relative to the repository root. Matching follows renames. */
    readonly path?: string;
    readonly name?: string;
    /** If true, one base finding with this `name` matches any number of head findings in the skill. */
    readonly isRepeatable?: boolean;
}
export interface Finding {
    readonly rule: string;
    readonly severity: Severity;
    /** The skill directory; `.` for the repository root. */
    readonly skill: string;
    /** The path that git tracks, with symlinks resolved. */
    readonly file: string;
    /** The path through which the skill accesses `file`, if a symlink makes the two differ. */
    readonly logicalPath?: string;
    /** Lines and columns are 1-based, and columns count code points. `endColumn` is exclusive. */
    readonly line: number;
    readonly column: number;
    readonly endLine: number;
    readonly endColumn: number;
    readonly subject: string;
    /** Distinguishes findings whose subjects are equal after redaction. */
    readonly digest?: string;
    /** Human-readable formatters merge the findings of one rule that have the same `groupKey`. */
    readonly groupKey?: string;
    readonly message: Message;
    readonly new: boolean;
    /** The finding's first line, or part of it if it is long, and the column at which `text` starts. */
    readonly excerpt: {
        readonly text: string;
        readonly column: number;
    };
    /** For a budget finding: the measured value that exceeds the limit. */
    readonly actualValue?: number;
    /** For `reference-depth`: the chain of references from `SKILL.md`, as paths relative to the skill directory. */
    readonly referenceChain?: readonly string[];
    readonly related?: readonly RelatedLocation[];
    readonly fix?: Fix;
}
export declare function isSeverityAtLeast(severity: Severity, threshold: Severity): boolean;

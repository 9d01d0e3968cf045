import type { Finding, Severity } from './finding.js';
export declare const TOKENIZER = "o200k_base";
export declare const FAIL_LEVELS: readonly ['error', 'warning', 'never'];
export type FailOn = (typeof FAIL_LEVELS)[number];
export declare const STATUSES: readonly ['added', 'modified', 'renamed', 'removed', 'unchanged'];
export type Status = (typeof STATUSES)[number];
export interface Measures {
    readonly l1: number;
    readonly l2: number;
    readonly l3: number;
    readonly lines: number;
    /** The token count of the files that the body requires to be read on every activation. */
    readonly requiredReading: number;
}
export interface RequiredFile {
    /** Relative to the skill directory. */
    readonly name: string;
    readonly tokens: number;
}
/** A change to a field that controls when or how the skill is invoked. An absent value is ''. */
export interface TriggerChange {
    readonly field: string;
    readonly before: string;
    readonly after: string;
}
/** The token count of one section of the body; 0 where it is absent. Text before the first heading has the title ''. */
export interface SectionCost {
    readonly title: string;
    readonly head: number;
    readonly base: number;
}
/** A Markdown file other than `SKILL.md`. `parent` precedes it on the shortest reference chain, if there is one. */
export interface ReferenceCost {
    readonly name: string;
    readonly tokens: number;
    readonly parent: string | null;
}
/** In descending order of risk. */
export declare const CAPABILITY_KINDS: readonly ['remote-exec', 'opaque-code', 'host', 'network-call', 'hook', 'auto-run', 'tool', 'package', 'program', 'script'];
/** An action that a skill can perform on the machine where it is installed. */
export interface Capability {
    /** A `network-call` has an unknown host; a `tool` is an `allowed-tools` grant. */
    readonly kind: (typeof CAPABILITY_KINDS)[number];
    readonly value: string;
    /** For `remote-exec`: the hosts that serve the content, if known. */
    readonly hosts?: readonly string[];
    readonly file: string;
    /** See `Finding.logicalPath`. */
    readonly logicalPath?: string;
    readonly line: number;
}
export interface Suppression {
    readonly rule: string;
    readonly reason: string;
    readonly file: string;
    readonly line: number;
}
export interface SkillReport {
    readonly path: string;
    readonly name: string | null;
    /** Null if there is no base. */
    readonly status: Status | null;
    readonly previousPath?: string;
    /** Set if the head skill was not checked in full. It completes "It is …", and contains no text from the skill. */
    readonly partialCheckReason?: string;
    /** Null if the skill is absent from that revision, or if token counts were not requested. */
    readonly head: Measures | null;
    readonly base: Measures | null;
    readonly budgets: {
        readonly bodyLines: number;
        readonly bodyTokens: number;
    };
    /** In head order. Populated if the body changed, or if a breakdown was requested. */
    readonly sections: readonly SectionCost[];
    /** Populated if a breakdown was requested. */
    readonly references: readonly ReferenceCost[];
    /** The files that `head.requiredReading` counts. */
    readonly requiredFiles: readonly RequiredFile[];
    /** The destination of most of the text that was removed from the body, if the skill still contains it. */
    readonly textMovedTo: 'required reading' | 'other files' | null;
    /** Populated if the skill exists in both head and base. */
    readonly triggerChanges: readonly TriggerChange[];
    /** Populated for an overview. A field under `metadata` is listed as `metadata.<key>`. */
    readonly fields: readonly string[];
    readonly capabilities: readonly Capability[];
    /** Added by the change. This and `newSuppressions` are empty if there is no base. */
    readonly newCapabilities: readonly Capability[];
    readonly newSuppressions: readonly Suppression[];
}
export interface Totals {
    readonly skills: number;
    /** Null when tokens were not counted. */
    readonly l1: number | null;
}
/** The size of one client's skill listing, including its markup, assuming that the client loads every skill. */
export interface ListingCost {
    readonly client: string;
    readonly tokens: number;
    /**
     * The unit of `size` and `room`. `room` is the client's budget minus its built-in skills, or null without a budget.
     */
    readonly unit: 'characters' | 'bytes';
    readonly size: number;
    readonly room: number | null;
    /** The skills that the client lists. */
    readonly skills: readonly {
        readonly path: string;
        readonly tokens: number;
    }[];
}
/** The listing size and limit for a set of skills that one client loads together. */
export interface CatalogCost {
    /** The skills directory, or the plugin name. */
    readonly name: string;
    readonly client: string;
    readonly skills: number;
    readonly size: number;
    readonly limit: number;
    readonly unit: ListingCost['unit'];
}
export interface Verdict {
    readonly failed: boolean;
    /** `errors` and `warnings` count the new findings, or all findings if `onlyNew` is false. */
    readonly errors: number;
    readonly warnings: number;
    readonly failOn: FailOn;
    readonly onlyNew: boolean;
}
export interface RuleInfo {
    readonly id: string;
    readonly severity: Severity;
    readonly summary: string;
    readonly details: string;
}
export interface HiddenFinding extends Finding {
    readonly hiddenBy: 'config' | 'suppression';
}
/** Plain data, sorted, with secrets redacted. Every string except a message's trusted parts is untrusted. */
export interface Report {
    /** The skills that were checked, and those that the change removes. */
    readonly skills: readonly SkillReport[];
    /** All skills, changed or not. `base` is null exactly when there is no base. */
    readonly totals: {
        readonly head: Totals;
        readonly base: Totals | null;
    };
    /** Covers all head skills, changed or not. Populated on request. */
    readonly listings: readonly ListingCost[];
    /** Populated for an overview. */
    readonly catalogs: readonly CatalogCost[];
    readonly findings: readonly Finding[];
    /** Base findings that are absent from the head, with their base locations. */
    readonly fixed: readonly Finding[];
    /** The number of findings that in-file suppressions hide. */
    readonly suppressed: number;
    /** New findings that would fail the check if the change's own config edits or suppressions did not hide them. */
    readonly hidden: readonly HiddenFinding[];
    /** Errors and warnings that only the head config reports. They do not fail the check. */
    readonly uncovered: readonly Finding[];
    /** The config file's path, if the change adds, edits or removes it. */
    readonly changedConfig: string | null;
    /** Every rule, enabled or not. Populated on request. */
    readonly rules: readonly RuleInfo[];
    readonly verdict: Verdict;
}
export declare const UNUSED_CONFIG_RULE_ID = "unused-config";
/** Returns false for a notice that is shown only on request. */
export declare const isAlwaysShown: ({ severity, rule }: Finding) => boolean;
/** Returns the findings that determine the verdict. */
export declare function selectCountedFindings(findings: readonly Finding[], onlyNew: boolean): Finding[];
export declare function computeVerdict(findings: readonly Finding[], failOn: FailOn, onlyNew: boolean): Verdict;

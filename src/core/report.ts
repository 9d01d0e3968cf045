import type { Finding, Severity } from './finding.js';

export const TOKENIZER = 'o200k_base';
export const FAIL_LEVELS = ['error', 'warning', 'never'] as const;
export type FailOn = (typeof FAIL_LEVELS)[number];

export const STATUSES = ['added', 'modified', 'renamed', 'removed', 'unchanged'] as const;
export type Status = (typeof STATUSES)[number];

export interface Measures {
  readonly l1: number;
  readonly l2: number;
  readonly l3: number;
  readonly lines: number;
  /** The tokens of all that the body orders read on every activation. */
  readonly requiredReading: number;
}

export interface RequiredFile {
  /** From the skill's folder. */
  readonly name: string;
  readonly tokens: number;
}

/** A field that decides when or how the skill is invoked. A side that lacks it has ''. */
export interface TriggerChange {
  readonly field: string;
  readonly before: string;
  readonly after: string;
}

/** The tokens under one heading of the body; 0 on the side that lacks it. The text before any heading has the title ''. */
export interface SectionCost {
  readonly title: string;
  readonly head: number;
  readonly base: number;
}

/** One of the skill's other Markdown files, and the file that leads to it by the shortest route, if any does. */
export interface ReferenceCost {
  readonly name: string;
  readonly tokens: number;
  readonly parent: string | null;
}

/** The gravest first. */
export const CAPABILITY_KINDS = [
  'remote-exec',
  'opaque-code',
  'host',
  'network-call',
  'hook',
  'auto-run',
  'tool',
  'package',
  'program',
  'script',
] as const;

/** Something that a skill can do on the machine of whoever installs it. */
export interface Capability {
  /** A `network-call` is one whose host is not known; a `tool` is an `allowed-tools` grant. */
  readonly kind: (typeof CAPABILITY_KINDS)[number];
  readonly value: string;
  /** For `remote-exec`: where the content comes from, if that is known. */
  readonly hosts?: readonly string[];
  readonly file: string;
  /** As for a finding. */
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
  /** Null with no base. */
  readonly status: Status | null;
  readonly previousPath?: string;
  /** Set if the head's skill was not checked in full. It completes "It is …", and contains none of the skill's text. */
  readonly partialCheckReason?: string;
  /** Null on the side that lacks the skill, and when tokens were not asked for. */
  readonly head: Measures | null;
  readonly base: Measures | null;
  readonly budgets: { readonly bodyLines: number; readonly bodyTokens: number };
  /** In the head's order. Filled for a skill whose body changed, and when a breakdown was asked for. */
  readonly sections: readonly SectionCost[];
  /** Filled when a breakdown was asked for. */
  readonly references: readonly ReferenceCost[];
  /** The files behind the head's `requiredReading`. */
  readonly requiredFiles: readonly RequiredFile[];
  /** Where most of what left the body now is, if the skill still has it. */
  readonly textMovedTo: 'required reading' | 'other files' | null;
  /** Filled for a skill that both sides have. */
  readonly triggerChanges: readonly TriggerChange[];
  /** Filled for an overview. A field under `metadata` is `metadata.<key>`. */
  readonly fields: readonly string[];
  readonly capabilities: readonly Capability[];
  /** What the change adds. Both are empty with no base. */
  readonly newCapabilities: readonly Capability[];
  readonly newSuppressions: readonly Suppression[];
}

export interface Totals {
  readonly skills: number;
  /** Null when tokens were not counted. */
  readonly l1: number | null;
}

/** What the skills cost in one client's listing, with its wrapping, as if it loaded them all. */
export interface ListingCost {
  readonly client: string;
  readonly tokens: number;
  /** `size` is in this unit, and so is `room`: the client's budget less its own skills, or null if it has none. */
  readonly unit: 'characters' | 'bytes';
  readonly size: number;
  readonly room: number | null;
  /** Those that it lists. */
  readonly skills: readonly { readonly path: string; readonly tokens: number }[];
}

/** How full one client's listing is with a set of skills that it loads together. */
export interface CatalogCost {
  /** The folder, or the plugin. */
  readonly name: string;
  readonly client: string;
  readonly skills: number;
  readonly size: number;
  readonly limit: number;
  readonly unit: ListingCost['unit'];
}

export interface Verdict {
  readonly failed: boolean;
  /** The findings that count: the new ones, or all of them when `onlyNew` is off. */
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

/** Plain data, sorted, with secrets masked. Every string but a message's wording is untrusted. */
export interface Report {
  /** The skills that were checked, and those that the change removes. */
  readonly skills: readonly SkillReport[];
  /** All skills, changed or not. `base` is null exactly when there is no base. */
  readonly totals: { readonly head: Totals; readonly base: Totals | null };
  /** Of the head's skills, changed or not. Filled when asked for. */
  readonly listings: readonly ListingCost[];
  /** Filled for an overview. */
  readonly catalogs: readonly CatalogCost[];
  readonly findings: readonly Finding[];
  /** Findings of the base that the head no longer has, at their place in the base. */
  readonly fixed: readonly Finding[];
  /** How many findings an in-file suppression hid. */
  readonly suppressed: number;
  /** New findings that would fail the change, but for its own config or suppressions. */
  readonly hidden: readonly HiddenFinding[];
  /** Errors and warnings that the head's config reports and the base's does not. They do not fail the change. */
  readonly uncovered: readonly Finding[];
  /** The config file's path, if the change adds, edits or removes it. */
  readonly changedConfig: string | null;
  /** Every rule, on or off. Filled when asked for. */
  readonly rules: readonly RuleInfo[];
  readonly verdict: Verdict;
}

export const UNUSED_CONFIG_RULE_ID = 'unused-config';

/** Other notices are shown on request. */
export const isAlwaysShown = ({ severity, rule }: Finding): boolean =>
  severity !== 'notice' || rule === UNUSED_CONFIG_RULE_ID;

/** The findings that the verdict rests on. */
export function selectCountedFindings(findings: readonly Finding[], onlyNew: boolean): Finding[] {
  return findings.filter((finding) => finding.new || !onlyNew);
}

export function computeVerdict(findings: readonly Finding[], failOn: FailOn, onlyNew: boolean): Verdict {
  const count = (wanted: string): number =>
    selectCountedFindings(findings, onlyNew).filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [count('error'), count('warning')];
  const failed = failOn !== 'never' && errors + (failOn === 'warning' ? warnings : 0) > 0;
  return { failed, errors, warnings, failOn, onlyNew };
}

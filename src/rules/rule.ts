import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import type { RemovedSkill } from '../baseline/removed-skills.js';
import type { SkillChange } from '../baseline/skill-change.js';
import type { SkillPair } from '../baseline/skill-pairing.js';
import type { Settings } from '../config/resolved-config.js';
import type { Fix, MatchKey, RelatedLocation, Severity } from '../core/finding.js';
import type { Message } from '../core/message.js';
import type { SourceFile, Span } from '../core/source-file.js';
import type { Project } from '../project/discovery.js';
import type { SkillContext } from '../project/skill-context.js';

export interface ReportDescriptor {
  /** A path, for a file that has no text for `span` to index. */
  readonly file: SourceFile | string;
  readonly span?: Span;
  /** The finding is about the path itself, so it is not relocated to the target of a symbolic link. */
  readonly isPathFinding?: true;
  /** For a file that belongs to no skill: the path to report as the finding's skill. Default: `file`. */
  readonly skillPath?: string;
  /** Distinguishes this finding from the rule's others in `file`. It must be stable across edits and releases. */
  readonly subject: string;
  readonly digest?: string;
  /** The rule's findings with the same key, in any skill, are displayed as one entry. Default: skill and `subject`. */
  readonly groupKey?: string;
  /** A baseline finding that shares one of these keys matches this finding. Default: `subject`, as a name key. */
  readonly matchKeys?: readonly MatchKey[];
  /** States the value, the constraint and the fix. */
  readonly message: Message;
  /** Overrides `meta.severity`. */
  readonly severity?: Severity;
  /** The finding is a regression if this value increases. With `limit`, the increase must exceed the tolerance. */
  readonly actualValue?: number;
  readonly limit?: number;
  /** The finding is a regression if this text is not a substring of the baseline finding's `evidence`. */
  readonly evidence?: string;
  readonly chain?: readonly string[];
  readonly related?: readonly RelatedLocation[];
  /** Set only if the edit is unambiguous. */
  readonly fix?: Pick<Fix, 'edits'>;
}

export type MaybeAsyncIterable<Item> = Iterable<Item> | AsyncIterable<Item>;

/** A finding that involves several skills. It is reported once, in the first of `members` that is being checked. */
export interface LibraryReportDescriptor extends Pick<ReportDescriptor, 'actualValue' | 'limit' | 'severity'> {
  readonly members: readonly SkillContext[];
  /** Must not depend on the reported member, which can differ between the base and the head. */
  readonly subject: string;
  readonly describeMember: (member: SkillContext) => Pick<ReportDescriptor, 'file' | 'span' | 'message' | 'related'>;
}

/** The argument of `checkSkill`. */
export interface RuleContext extends SkillAnalysis {
  /** The settings for the skill's `SKILL.md`, after overrides. */
  readonly settings: Settings;
  readonly ruleIds: readonly string[];
  /** Undefined with no base, for an added skill, and while the base itself is linted. */
  readonly change?: SkillChange;
  /** The skills that the change removes or renames. Empty while the base is linted. */
  readonly removedSkills: readonly RemovedSkill[];
}

export interface ProjectChange {
  readonly base: Project;
  readonly pairs: readonly SkillPair[];
}

/** The argument of `checkProject`. */
export interface ProjectRuleContext {
  readonly project: Project;
  /** The checked skills and those that a client loads with them. Only their frontmatter is parsed. */
  readonly library: readonly SkillContext[];
  /** Undefined with no base, and while the base itself is linted. */
  readonly change?: ProjectChange;
}

export interface RuleMeta {
  readonly id: string;
  readonly severity: Severity;
  /**
   * A rule gives at most a notice for a skill that is not checked in full, unless it extends to that kind.
   * `unloaded` includes `document`.
   */
  readonly extendsTo?: 'document' | 'unloaded';
  /** Set if `checkProject` reads `library`, which costs reading the frontmatter of unchanged skills. */
  readonly usesLibrary?: true;
  readonly docs: RuleDocs;
}

export interface Rule {
  readonly meta: RuleMeta;
  /** Checks one skill. */
  checkSkill?(context: RuleContext): MaybeAsyncIterable<ReportDescriptor>;
  /** Checks several skills together, or a file that belongs to no skill, such as a manifest. */
  checkProject?(context: ProjectRuleContext): MaybeAsyncIterable<ReportDescriptor | LibraryReportDescriptor>;
}

/** File contents, keyed by path relative to the repository root. */
export type RuleExample = Readonly<Record<string, string>>;

/** The documentation for `explain`, the rule reference and SARIF. A test runs the examples. */
export interface RuleDocs {
  /** One sentence: what is reported. */
  readonly summary: string;
  /** The rule, its rationale and its other severities, in plain sentences with `code` spans. */
  readonly details: string;
  readonly source: string;
  readonly isFixable?: true;
  readonly failing: RuleExample;
  readonly passing: RuleExample;
  /** For a change rule: the base that both examples are compared with. */
  readonly base?: RuleExample;
}

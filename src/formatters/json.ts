import type { Finding, RelatedLocation, Severity } from '../core/finding.js';
import { renderMessage } from '../core/message.js';
import {
  type Capability,
  type HiddenFinding,
  type ListingCost,
  type Measures,
  type Report,
  type Status,
  TOKENIZER,
  type Totals,
} from '../core/report.js';
import { serializeSafeJson } from './escape.js';

export interface JsonCapability extends Omit<Capability, 'logicalPath'> {
  readonly realFile?: string;
}

/** Earlier releases wrote no `requiredReading`. */
export type JsonMetrics = Omit<Measures, 'requiredReading'> & Partial<Measures>;

export interface JsonSkill {
  readonly path: string;
  readonly name: string | null;
  readonly status: Status | null;
  readonly previousPath?: string;
  /** Present when the skill was not checked in full. */
  readonly partialCheckReason?: string;
  readonly head: JsonMetrics | null;
  readonly base: JsonMetrics | null;
  /** Present when the change adds any. */
  readonly newCapabilities?: readonly JsonCapability[];
}

export interface JsonFinding {
  readonly rule: string;
  readonly severity: Severity;
  readonly skill: string;
  readonly file: string;
  /** The path in git, if `file` is reached through a symbolic link. */
  readonly realFile?: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly subject: string;
  readonly message: string;
  readonly new: boolean;
  readonly related?: readonly RelatedLocation[];
}

/** The public report. Fields may be added; none is renamed or removed within a version. */
export interface JsonReport {
  readonly version: 1;
  readonly tokenizer: typeof TOKENIZER;
  readonly skills: readonly JsonSkill[];
  readonly totals: { readonly head: Totals; readonly base: Totals | null };
  /** Present for `tokens --client`. */
  readonly listings?: readonly ListingCost[];
  readonly findings: readonly JsonFinding[];
  /** Present when the change's own config or suppressions hide new findings that would fail it. */
  readonly hidden?: readonly (JsonFinding & Pick<HiddenFinding, 'hiddenBy'>)[];
  /** Present when the change's config reports errors or warnings that the base's did not. */
  readonly uncovered?: readonly JsonFinding[];
  readonly summary: {
    readonly failed: boolean;
    readonly errors: number;
    readonly warnings: number;
    readonly fixed: number;
    readonly suppressed: number;
  };
}

/** In JSON, `file` is the logical path, as the skill sees it. This is kept for backward compatibility. */
function toJsonPaths({
  file,
  logicalPath,
}: Pick<Finding, 'file' | 'logicalPath'>): Pick<JsonFinding, 'file' | 'realFile'> {
  return logicalPath === undefined ? { file } : { file: logicalPath, realFile: file };
}

function toJsonCapability({ kind, value, hosts, line, ...location }: Capability): JsonCapability {
  return { kind, value, ...(hosts && { hosts }), ...toJsonPaths(location), line };
}

function toJsonFinding(finding: Finding): JsonFinding {
  const { rule, severity, skill, line, column, endLine, endColumn, subject, message } = finding;
  return {
    rule,
    severity,
    skill,
    ...toJsonPaths(finding),
    line,
    column,
    endLine,
    endColumn,
    subject,
    message: renderMessage(message),
    new: finding.new,
    ...(finding.related && { related: finding.related }),
  };
}

export function toJsonReport({
  skills,
  totals,
  listings,
  findings,
  hidden,
  uncovered,
  verdict,
  fixed,
  suppressed,
}: Report): JsonReport {
  return {
    version: 1,
    tokenizer: TOKENIZER,
    skills: skills.map(({ path, name, status, previousPath, partialCheckReason, head, base, newCapabilities }) => ({
      path,
      name,
      status,
      ...(previousPath !== undefined && { previousPath }),
      ...(partialCheckReason !== undefined && { partialCheckReason }),
      head,
      base,
      ...(newCapabilities.length > 0 && { newCapabilities: newCapabilities.map(toJsonCapability) }),
    })),
    totals,
    ...(listings.length > 0 && { listings }),
    findings: findings.map(toJsonFinding),
    ...(hidden.length > 0 && {
      hidden: hidden.map((finding) => ({ ...toJsonFinding(finding), hiddenBy: finding.hiddenBy })),
    }),
    ...(uncovered.length > 0 && { uncovered: uncovered.map(toJsonFinding) }),
    summary: {
      failed: verdict.failed,
      errors: verdict.errors,
      warnings: verdict.warnings,
      fixed: fixed.length,
      suppressed,
    },
  };
}

export function formatJson(report: Report): string {
  return `${serializeSafeJson(toJsonReport(report))}\n`;
}

import type { RelatedLocation, Severity } from '../core/finding.js';
import { type Capability, type HiddenFinding, type ListingCost, type Measures, type Report, type Status, TOKENIZER, type Totals } from '../core/report.js';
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
    readonly totals: {
        readonly head: Totals;
        readonly base: Totals | null;
    };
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
export declare function toJsonReport({ skills, totals, listings, findings, hidden, uncovered, verdict, fixed, suppressed, }: Report): JsonReport;
export declare function formatJson(report: Report): string;

import type { ClientId } from './clients/client.js';
import type { FailOn } from './core/report.js';
import type { JsonReport } from './formatters/json.js';
export type { ClientId } from './clients/client.js';
export type { JsonCapability as Capability, JsonFinding as Finding, JsonReport as Report, JsonSkill as Skill, } from './formatters/json.js';
export type { Severity } from './core/finding.js';
export type { FailOn, Measures, Status, Totals } from './core/report.js';
/** Each option is equivalent to the CLI flag of the same name. */
export interface Options {
    /** Defaults to `process.cwd()`. */
    readonly cwd?: string;
    readonly paths?: readonly string[];
    readonly base?: string;
    readonly head?: string;
    readonly config?: string;
    readonly clients?: readonly ClientId[];
    readonly failOn?: FailOn;
}
/** Returns the JSON report. Rejects with an error named `CheckError` where the CLI would exit with status 2. */
export declare function check(options?: Options): Promise<JsonReport>;

import type { ClientId } from './clients/client.js';
import type { JsonReport } from './format/json.js';
import type { FailOn } from './report/report.js';

export type { ClientId } from './clients/client.js';
export type {
  JsonCapability as Capability,
  JsonFinding as Finding,
  JsonReport as Report,
  JsonSkill as Skill,
} from './format/json.js';
export type { Severity } from './core/finding.js';
export type { FailOn, Measures, Status, Totals } from './report/report.js';

/** Each means what the CLI flag of that name means. */
export interface Options {
  /** Default: the process's. */
  readonly cwd?: string;
  readonly paths?: readonly string[];
  readonly base?: string;
  readonly head?: string;
  readonly config?: string;
  readonly clients?: readonly ClientId[];
  readonly failOn?: FailOn;
}

/** Gives the JSON report. Where the CLI would exit with 2, it rejects with an error named `CheckError`. */
export async function check(options: Options = {}): Promise<JsonReport> {
  const [{ parseLibraryOptions }, { Linter }, { inWorkspace }, { startGuestJobs }, { toJson }] = await Promise.all([
    import('./hosts/library-options.js'),
    import('./engine/linter.js'),
    import('./hosts/workspace.js'),
    import('./hosts/jobs/guest.js'),
    import('./format/json.js'),
  ]);
  try {
    const { cwd = process.cwd(), clients, failOn, ...request } = parseLibraryOptions(options);
    const linter = new Linter({ startJobs: startGuestJobs });
    return await inWorkspace({ ...request, cwd, env: process.env }, async (workspace) =>
      toJson(workspace.relocate(await linter.check({ ...workspace.options, clients, failOn }))),
    );
  } catch (error) {
    const [{ causeOf, CheckError }, { maskMessage }] = await Promise.all([
      import('./core/check-error.js'),
      import('./secrets/masking.js'),
    ]);
    const message = await maskMessage(causeOf(error));
    throw error instanceof CheckError && message === error.message ? error : new CheckError(message);
  }
}

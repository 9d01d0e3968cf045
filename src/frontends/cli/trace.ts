import { CheckError } from '../../core/check-error.js';
import { formatTrace } from '../../formatters/trace.js';
import { Linter } from '../../linter/linter.js';
import { runInWorkspace } from '../workspace.js';
import type { ProcessContext } from './console.js';
import type { CliFlags } from './flags.js';

export async function printTrace(
  file: string,
  paths: readonly string[],
  flags: CliFlags,
  processContext: ProcessContext,
): Promise<void> {
  if (paths.length > 0) throw new CheckError('--trace takes one file, and cannot be combined with path arguments.');
  const trace = await runInWorkspace({ ...processContext, ...flags, paths: [file] }, ({ options }) =>
    new Linter().traceReferences(options.paths?.[0] ?? '.', { ...options, clients: flags.client }),
  );
  processContext.stdout.write(formatTrace(trace));
}

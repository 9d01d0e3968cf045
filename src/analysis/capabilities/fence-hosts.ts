import type { SourceFile } from '../../core/source-file.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import { extractFenceCommands } from '../../parsers/markdown/fences.js';
import { NETWORK_PROGRAMS } from '../../parsers/scripts/definitions/programs.js';
import { createProgramPattern, SHELL_FENCE_LANGUAGES } from '../../parsers/scripts/language-registry.js';
import type { WorkerApi } from '../../parsers/worker-api.js';
import { findReachableTexts } from '../references/reachable-texts.js';
import type { SkillAnalysis } from '../skill-analysis.js';

export interface FenceHost {
  readonly host: string;
  readonly source: SourceFile;
  readonly start: number;
}

const PROGRAMS_WITH_HOST = [...NETWORK_PROGRAMS]
  .filter(([, { addressSyntax, defaultHost }]) => addressSyntax ?? defaultHost)
  .map(([name]) => name);
/** A command can have a known host only if it contains a URL, a socket path or one of `PROGRAMS_WITH_HOST`. */
const HOST_PREFILTER = new RegExp(
  String.raw`://|/dev/(?:tcp|udp)/|\b${createProgramPattern(PROGRAMS_WITH_HOST)}\b`,
  'gi',
);

async function analyzeFences(
  source: SourceFile,
  document: MarkdownDocument,
  workerApi: WorkerApi,
): Promise<FenceHost[]> {
  const blocks = new Set(
    Array.from(source.text.matchAll(HOST_PREFILTER)).flatMap(
      ({ index }) => document.findElement('codeBlock', index) ?? [],
    ),
  );
  const hosts = Array.from(blocks, async (block) => {
    const grammar = SHELL_FENCE_LANGUAGES.get(block.language);
    if (!grammar) return [];
    const { networkCalls } = await workerApi.analyzeScript(extractFenceCommands(source.slice(block)), grammar);
    return networkCalls.flatMap(({ host, start }) =>
      host?.includes('.') ? { host, source, start: block.start + start } : [],
    );
  });
  return (await Promise.all(hosts)).flat();
}

/** Returns the hosts that the shell fences and indented code blocks of the reachable text files contact. */
export async function findFenceHosts(context: SkillAnalysis): Promise<FenceHost[]> {
  const texts = await findReachableTexts(context, ({ text }) => text.search(HOST_PREFILTER) >= 0);
  const hosts = texts.map(async ({ source, document }) =>
    document ? source.getDerived(analyzeFences, document, context.workerApi) : [],
  );
  return (await Promise.all(hosts)).flat();
}

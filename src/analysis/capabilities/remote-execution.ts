import { isProhibited } from '../../classify/prohibition.js';
import { groupBy, uniqueBy } from '../../core/collections.js';
import { findUpperBound, type SourceFile, type Span } from '../../core/source-file.js';
import type { RemoteExecCall } from '../../parsers/scripts/analyze-script.js';
import type { WorkerApi } from '../../parsers/worker-api.js';
import { findReachableTexts, type ReachableText } from '../references/reachable-texts.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import type { RemoteExecution } from '../types.js';
import { findInstallHooks } from './auto-commands.js';
import { type CommandSnippet, findCodeSnippets, findInlineSnippets, SNIPPET_PREFILTER } from './command-snippets.js';

/** A URL, a variable or encoded data. Without one, `curl … | sh` names a technique and cannot be run. */
const CONCRETE_OPERAND = /:\/\/[^\s|]{0,200}\w|\$\{?\w|(?<![\w+/-])(?=[a-z+/]{0,200}\d)[a-z\d+/]{12}|[a-z\d]==/i;

const containsOffset = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end;
const findCandidateOffsets = ({ text }: SourceFile): number[] =>
  Array.from(text.matchAll(SNIPPET_PREFILTER), ({ index }) => index);

/** Identifies the downloaded content: two executions with the same key request the same URLs. */
export const getDownloadKey = ({ hosts, urls }: RemoteExecCall): string => [...hosts, ...urls].join(' ');

/** Returns the remote executions in scripts, hooks, auto-run commands and every reachable text file. */
export async function findRemoteExecutions(context: SkillAnalysis): Promise<RemoteExecution[]> {
  const codeExecutions = (await context.getAnalyzedCode()).flatMap(({ source, remoteExecCalls }) =>
    remoteExecCalls.map((execution) => ({ ...execution, source, isProhibited: false })),
  );
  const texts = await findReachableTexts(context, (source) => source.getDerived(findCandidateOffsets).length > 0);
  const textExecutions = await Promise.all(
    texts.map((text) => text.source.getDerived(analyzeText, text, context.workerApi)),
  );
  // Hooks and auto-run commands are part of their file's text, and a Markdown file may be run as a script.
  const commands = codeExecutions.length > 0 ? [...context.getAutoCommands(), ...findInstallHooks(context)] : [];
  const codeKeys = new Set(codeExecutions.map(getLocationKey));
  const reportedCommands = groupBy(
    commands.filter((command) => codeKeys.has(getLocationKey(command))),
    ({ source }) => source,
  );
  const isDuplicate = (execution: RemoteExecution): boolean =>
    codeKeys.has(getLocationKey(execution)) ||
    reportedCommands.get(execution.source)?.some((command) => containsOffset(command, execution.start)) === true;
  return [...codeExecutions, ...textExecutions.flat().filter((execution) => !isDuplicate(execution))];
}

const getLocationKey = ({ source, start }: { source: SourceFile; start: number }): string => `${start} ${source.path}`;

async function analyzeText(source: SourceFile, text: ReachableText, workerApi: WorkerApi): Promise<RemoteExecution[]> {
  const analyzeSnippets = async (snippets: readonly CommandSnippet[]): Promise<RemoteExecution[]> =>
    (await Promise.all(snippets.map((snippet) => analyzeSnippet(source, snippet, workerApi)))).flat();
  const offsets = source.getDerived(findCandidateOffsets);
  const codeExecutions = await analyzeSnippets(findCodeSnippets(text, offsets));
  const inlineExecutions = await analyzeSnippets(findInlineSnippets(text, offsets));
  // An inline snippet may repeat a part of a code snippet. Both then end in the same interpreter, or on its line.
  const getLineKey = (execution: RemoteExecution): string =>
    `${source.getEnclosingLineSpan(execution.start).start} ${getDownloadKey(execution)}`;
  const spans = codeExecutions.toSorted((a, b) => a.start - b.start);
  const lineKeys = new Set(codeExecutions.map(getLineKey));
  const isRepeated = (execution: RemoteExecution): boolean => {
    const previous = spans[findUpperBound(spans, execution.start, ({ start }) => start) - 1];
    return lineKeys.has(getLineKey(execution)) || (previous !== undefined && containsOffset(previous, execution.start));
  };
  const additionalExecutions = uniqueBy(
    inlineExecutions.filter((execution) => !isRepeated(execution)),
    getLineKey,
  );
  return [...codeExecutions, ...additionalExecutions];
}

async function analyzeSnippet(
  source: SourceFile,
  snippet: CommandSnippet,
  workerApi: WorkerApi,
): Promise<RemoteExecution[]> {
  const { code, grammar, kind } = snippet;
  const { remoteExecCalls } = await workerApi.analyzeScript(code, grammar);
  if (remoteExecCalls.length === 0) return [];
  const isBlock = kind === 'shell-fence' || kind === 'code-block';
  const isConcrete = kind === 'shell-fence' || (kind !== 'inline' && CONCRETE_OPERAND.test(code));
  // A prohibition above a block with several commands does not say which one it forbids.
  const isSingleCommand = !isBlock || !/(?<![\\|])\n/.test(code.trim());
  const isSnippetProhibited = isSingleCommand && isProhibited(source, snippet, isBlock);
  return remoteExecCalls
    .filter(({ hosts }) => isConcrete || hosts.length > 0)
    .map(({ start, end, ...execution }) => ({
      ...execution,
      source,
      start: snippet.start + start,
      end: snippet.start + end,
      isProhibited: isSnippetProhibited,
    }));
}

import type { Node } from 'web-tree-sitter';
import { groupBy, uniqueBy } from '../../core/collections.js';
import type { Span } from '../../core/source-file.js';
import { VERIFICATION_PROGRAMS } from './definitions/programs.js';
import { LOCALHOST } from './evaluation/addresses.js';
import { EffectAnalyzer, type ScriptEffect } from './evaluation/effect-analyzer.js';
import { containsNetworkModuleName, mayHaveEffects, mayRunPrograms } from './evaluation/effect-prefilter.js';
import type { ModuleExports } from './evaluation/module-exports.js';
import { DECODED_HOST, type DownloadOrigin, UNKNOWN_MARKER } from './evaluation/values.js';
import type { Grammar } from './language.js';
import { normalizeProgramName } from './language-registry.js';
import { SYNTAX_ADAPTERS } from './syntax/adapters.js';
import { runWithSyntaxIndex } from './syntax/syntax-index-cache.js';

export interface NetworkCall extends Span {
  /** Such as `requests.get` or `git clone`. */
  readonly call: string;
  readonly host: string | undefined;
  /** `host` is a default value that can be overridden at run time. */
  readonly isHostOverridable: boolean;
  /** The call takes an address that is computed at run time, wholly or in part. */
  readonly hasDynamicAddress: boolean;
}

/** A call site that executes downloaded or decoded content. */
export interface RemoteExecCall extends Span {
  /** The function or program that executes the content. */
  readonly call: string;
  /** The statically known download hosts, sorted. */
  readonly hosts: readonly string[];
  /** The requested addresses, sorted, with `UNKNOWN_MARKER` for each part that is computed at run time. */
  readonly urls: readonly string[];
  /** The content is decoded (from base64, for example) instead of downloaded. */
  readonly isDecoded: boolean;
}

export interface ProgramCall extends Span {
  readonly name: string;
}

interface AnalyzeOptions {
  /** If false, the script is parsed even if the prefilter rejects it. The result is the same. */
  readonly shouldPrefilter?: boolean;
  /** The values that the script imports from the skill's other modules. */
  readonly imported?: ModuleExports;
}

export interface ScriptAnalysis {
  readonly networkCalls: readonly NetworkCall[];
  readonly remoteExecCalls: readonly RemoteExecCall[];
  /** The script exceeds a complexity limit, or most of it is a syntax error. */
  readonly isUnparsed: boolean;
}

type LocatedEffect = Exclude<ScriptEffect, { kind: 'code' }> & { readonly site: Span };

const MAX_EMBEDDED_CODE_DEPTH = 3;
/** Embedded code may exceed the script's length by this many characters, because variables are interpolated into it. */
const MAX_EMBEDDED_CODE_GROWTH = 100_000;

export async function analyzeScript(
  text: string,
  grammar: Grammar,
  options: AnalyzeOptions = {},
): Promise<ScriptAnalysis> {
  const { effects, isUnparsed } = await collectEffects(text, grammar, options, 0);
  return { networkCalls: getNetworkCalls(effects), remoteExecCalls: getRemoteExecCalls(effects), isUnparsed };
}

/** Returns one call for each call site and known remote host, or a single call for a site with no known host. */
function getNetworkCalls(effects: readonly LocatedEffect[]): NetworkCall[] {
  const effectsBySite = groupBy(
    effects.filter((effect) => effect.kind === 'network'),
    ({ site }) => site.start,
  );
  const networkCalls = [...effectsBySite.values()].flatMap((siteEffects) => {
    const remoteCalls = siteEffects.flatMap(({ call, endpoints }) =>
      endpoints.filter((host) => host !== LOCALHOST).map((host) => ({ call, host })),
    );
    const knownHostCalls = remoteCalls.filter(({ host }) => host !== undefined);
    const hasKnownHost = knownHostCalls.length > 0;
    const { start, end } = siteEffects[0].site;
    return (hasKnownHost ? uniqueBy(knownHostCalls, ({ host }) => host) : remoteCalls.slice(0, 1)).map(
      (remoteCall) => ({
        ...remoteCall,
        isHostOverridable: hasKnownHost && knownHostCalls.length < remoteCalls.length,
        hasDynamicAddress: siteEffects.some(({ addresses }) =>
          addresses.some((address) => address.includes(UNKNOWN_MARKER)),
        ),
        start,
        end,
      }),
    );
  });
  return networkCalls.sort((a, b) => a.start - b.start);
}

/** Returns one call for each call site that executes downloaded or decoded content. */
function getRemoteExecCalls(effects: readonly LocatedEffect[]): RemoteExecCall[] {
  const effectsBySite = groupBy(
    [...effects.filter((effect) => effect.kind === 'remote-exec'), ...findExecutedDownloads(effects)],
    ({ site }) => site.start,
  );
  return Array.from(effectsBySite.values(), (siteEffects) => {
    const [{ call, site }] = siteEffects;
    const downloads = siteEffects.map(({ origin }) => origin).filter(({ host }) => host !== DECODED_HOST);
    const hosts = [...new Set(downloads.flatMap(({ host }) => host ?? []))].sort();
    const urls = [...new Set(downloads.flatMap(({ url }) => url ?? []))].sort();
    return { call, hosts, urls, isDecoded: downloads.length === 0, start: site.start, end: site.end };
  });
}

/** Finds downloads that are saved to a file and then run. A checksum or signature check in between pins them. */
function findExecutedDownloads(
  effects: readonly LocatedEffect[],
): (LocatedEffect & { readonly kind: 'remote-exec' })[] {
  const originByFile = new Map<string, DownloadOrigin>();
  const toFileKey = (file: string): string => file.replace(/^\.[/\\]/, '');
  return effects.flatMap((effect) => {
    if (effect.kind === 'save' && /[^\uFFFC/.-]/.test(effect.file))
      originByFile.set(toFileKey(effect.file), effect.origin);
    if (effect.kind === 'program' && VERIFICATION_PROGRAMS.has(normalizeProgramName(effect.name))) originByFile.clear();
    if (effect.kind !== 'run-file') return [];
    const origin = originByFile.get(toFileKey(effect.file));
    return origin ? { kind: 'remote-exec', call: effect.call, origin, site: effect.site } : [];
  });
}

/** Returns the first call of each program that the script runs. */
export async function findProgramCalls(text: string, grammar: Grammar): Promise<ProgramCall[]> {
  if (!mayRunPrograms(text, SYNTAX_ADAPTERS[grammar])) return [];
  const { effects } = await collectEffects(text, grammar, { shouldPrefilter: false }, 0);
  const programCalls = effects.flatMap((effect) =>
    effect.kind === 'program' ? { name: effect.name, start: effect.site.start, end: effect.site.end } : [],
  );
  return uniqueBy(programCalls, ({ name }) => name);
}

/** Returns the addresses and network clients that other modules can import from the script. */
export async function findModuleExports(text: string, grammar: Grammar): Promise<ModuleExports> {
  const mayExport = /:\/\/|localhost/.test(text) || containsNetworkModuleName(text, SYNTAX_ADAPTERS[grammar]);
  if (!mayExport) return new Map();
  return (await runWithSyntaxIndex(text, grammar, (index) => new EffectAnalyzer(index).getExports())) ?? new Map();
}

/** Returns the effects of the script and, recursively, of the code that it passes to an interpreter. */
async function collectEffects(
  text: string,
  grammar: Grammar,
  { shouldPrefilter = true, imported }: AnalyzeOptions,
  depth: number,
): Promise<{ effects: LocatedEffect[]; isUnparsed: boolean }> {
  const adapter = SYNTAX_ADAPTERS[grammar];
  const importsClient = [...(imported?.values() ?? [])]
    .flat()
    .some((value) => value.kind === 'api' && adapter.modules.hasModule(value.path));
  const passesPrefilter = importsClient || mayHaveEffects(text, adapter);
  if (shouldPrefilter && !passesPrefilter) return { effects: [], isUnparsed: false };
  // Filled incrementally, so that the effects found before a ComplexityLimitError are kept.
  const directEffects: (ScriptEffect & { readonly site: Span })[] = [];
  const isParsed = await runWithSyntaxIndex(text, grammar, (index) => {
    for (const effect of new EffectAnalyzer(index, imported).findEffects()) directEffects.push(effect);
    return !passesPrefilter || !isMostlyErrors(index.root);
  });

  const effects = directEffects.filter((effect) => effect.kind !== 'code');
  const effectsByCode = groupBy(
    directEffects.filter((effect) => effect.kind === 'code'),
    ({ grammar, code }) => `${grammar} ${code}`,
  );
  let remainingLength = depth < MAX_EMBEDDED_CODE_DEPTH ? text.length + MAX_EMBEDDED_CODE_GROWTH : 0;
  for (const codeEffects of effectsByCode.values()) {
    const [{ code, grammar: codeGrammar }] = codeEffects;
    remainingLength -= code.length;
    if (remainingLength < 0) return { effects, isUnparsed: true };
    const { effects: embeddedEffects } = await collectEffects(code, codeGrammar, { shouldPrefilter }, depth + 1);
    for (const { site } of codeEffects) for (const effect of embeddedEffects) effects.push({ ...effect, site });
  }
  return { effects, isUnparsed: isParsed !== true };
}

function isMostlyErrors(root: Node): boolean {
  const errorNodes = !root.hasError ? [] : root.isError ? [root] : root.children.filter((child) => child.isError);
  return errorNodes.some(({ startIndex, endIndex }) => endIndex - startIndex > root.endIndex / 2);
}

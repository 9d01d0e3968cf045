import { serialize } from 'node:v8';
import { getOrCompute, groupBy } from '../core/collections.js';
import type { SourceFile, Span } from '../core/source-file.js';
import { getFieldText } from '../parsers/frontmatter/frontmatter.js';
import type { ScriptAnalysis } from '../parsers/scripts/analyze-script.js';
import type { ModuleExports } from '../parsers/scripts/evaluation/module-exports.js';
import type { Grammar } from '../parsers/scripts/language.js';
import type { WorkerApi } from '../parsers/worker-api.js';
import { findInstallHooks } from './capabilities/auto-commands.js';
import { removeLoopbackCalls } from './capabilities/loopback-calls.js';
import { filterOutFilesByRole } from './executed-scripts.js';
import type { ScriptReference } from './references/script-references.js';
import type { SkillAnalysis } from './skill-analysis.js';
import type { AnalyzedCode, Script } from './types.js';

/** Returns the skill's scripts, except for the tests that it does not run. */
export const listRuntimeScripts = (context: SkillAnalysis): Promise<Script[]> =>
  filterOutFilesByRole(context, context.scripts, (role) => role === 'test');

/** The latest `analysis` of a script, and the imported values that it was computed with. */
interface CachedAnalysis {
  serializedImports?: string;
  analysis?: Promise<ScriptAnalysis>;
}

const createAnalysisCache = (): Map<Grammar, CachedAnalysis> => new Map();

function analyzeScriptWithCache(
  source: SourceFile,
  grammar: Grammar,
  imported: ModuleExports,
  workerApi: WorkerApi,
): Promise<ScriptAnalysis> {
  const cached = getOrCompute(source.getDerived(createAnalysisCache), grammar, (): CachedAnalysis => ({}));
  const serializedImports = imported.size === 0 ? '' : serialize(imported).toString('latin1');
  if (!cached.analysis || cached.serializedImports !== serializedImports) {
    cached.serializedImports = serializedImports;
    cached.analysis = workerApi.analyzeScript(source.text, grammar, imported);
  }
  return cached.analysis;
}

const createExportCache = (): Map<Grammar, Promise<ModuleExports>> => new Map();

const findExports = (source: SourceFile, grammar: Grammar, workerApi: WorkerApi): Promise<ModuleExports> =>
  getOrCompute(source.getDerived(createExportCache), grammar, () => workerApi.findModuleExports(source.text, grammar));

/** Returns the network addresses and clients that a script imports from the skill's other modules. */
async function collectImportedValues(
  { scripts, workerApi }: SkillAnalysis,
  importReferences: readonly ScriptReference[],
): Promise<ModuleExports> {
  const importedValues = importReferences.map(async ({ resolution, specifier, source }) => {
    const module = scripts.find(({ path }) => resolution.kind === 'internal' && resolution.paths[0] === path);
    if (!module?.code || module.language === 'other') return [];
    const usedExports = [...(await findExports(module.code, module.language, workerApi))].filter(([name]) =>
      source.text.includes(name.replace('()', '')),
    );
    return usedExports.map(([name, values]) => [`${specifier.replace(/^\.+(?!\.?\/)/, '')}.${name}`, values] as const);
  });
  return new Map((await Promise.all(importedValues)).flat());
}

export function analyzeSkillCode(context: SkillAnalysis): Promise<AnalyzedCode[]> {
  const { workerApi } = context;
  const imports = groupBy(
    context.referenceGraph.getImportReferences().filter(({ resolution }) => resolution.kind === 'internal'),
    ({ source }) => source,
  );
  const scripts = context.scripts.map(async (script): Promise<AnalyzedCode[]> => {
    const { code: source, grammars } = script;
    if (!source || grammars.length === 0) return [];
    const imported = await collectImportedValues(context, imports.get(source) ?? []);
    const results = await Promise.all(
      grammars.map((grammar) => analyzeScriptWithCache(source, grammar, imported, workerApi)),
    );
    return results.map((analysis) => ({
      ...analysis,
      networkCalls: removeLoopbackCalls(script, analysis.networkCalls),
      source,
      kind: 'script',
    }));
  });
  const grammar = getFieldText(context.skill.fields.get('shell')) === 'powershell' ? 'powershell' : 'bash';
  const commands = [...context.getAutoCommands(), ...findInstallHooks(context)].map(
    async ({ kind, command, url, source, start, end }): Promise<AnalyzedCode[]> => {
      // A hook that posts to a URL is analyzed as the equivalent `fetch` call.
      const analysis = await (url === undefined
        ? workerApi.analyzeScript(command, grammar)
        : workerApi.analyzeScript(`fetch(${JSON.stringify(url)})`, 'javascript'));
      const withCommandSpan = <Call extends Span>(call: Call): Call => ({ ...call, start, end });
      return [
        {
          ...analysis,
          networkCalls: analysis.networkCalls.map(withCommandSpan),
          remoteExecCalls: analysis.remoteExecCalls.map(withCommandSpan),
          source,
          kind,
        },
      ];
    },
  );
  return Promise.all([...scripts, ...commands]).then((results) => results.flat());
}

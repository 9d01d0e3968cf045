import { type FileRole, getFileRole, isSampleRole } from '../classify/file-role.js';
import { getReferenceIntent } from '../classify/reference-intent.js';
import { groupBy, memoize } from '../core/collections.js';
import { getDirname, getRelativePath, joinPath } from '../core/paths.js';
import type { Skill } from '../project/skill.js';
import type { MarkdownReference } from './references/markdown-references.js';
import { analyzeReferenceSyntax } from './references/reference-syntax.js';
import { getResolvedPaths, type Resolution } from './references/resolver.js';
import type { SkillAnalysis } from './skill-analysis.js';

const findNamedFile = (resolution: Resolution): string | undefined =>
  resolution.kind === 'internal' && ['path', 'name'].includes(resolution.matchedBy) && resolution.paths.length === 1
    ? resolution.paths[0]
    : undefined;

/**
 * Returns the scripts that a command in a reachable document runs, those that `isEntryPoint` accepts from a reference
 * in prose, and `extraPaths`, plus everything that they transitively import or run.
 */
async function collectScripts(
  context: SkillAnalysis,
  isEntryPoint: (reference: MarkdownReference, path: string) => boolean,
  extraPaths: readonly string[] = [],
): Promise<Set<string>> {
  const { referenceGraph, scripts } = context;
  const [allReferences, reachablePaths] = await Promise.all([
    referenceGraph.getAllReferences(),
    referenceGraph.getReachablePaths(),
  ]);
  const scriptPaths = new Set(scripts.map(({ path }) => path));
  const references = referenceGraph
    .getMarkdownReferences()
    .filter(
      ({ source, resolution }) => reachablePaths.has(source.path) && scriptPaths.has(findNamedFile(resolution) ?? ''),
    );
  const executedPaths = new Set(extraPaths);
  for (const [reference, { syntaxContext, use }] of await analyzeReferenceSyntax(context, references)) {
    const path = findNamedFile(reference.resolution) ?? '';
    if (use === 'run' || (['prose', 'link'].includes(syntaxContext) && isEntryPoint(reference, path)))
      executedPaths.add(path);
  }
  const loadsBySource = groupBy(
    allReferences.filter((reference) => 'use' in reference && reference.use === 'run'),
    ({ source }) => source.path,
  );
  // A Set's iterator also visits what the loop adds.
  for (const path of executedPaths)
    for (const { resolution } of loadsBySource.get(path) ?? [])
      for (const loadedPath of getResolvedPaths(resolution)) executedPaths.add(loadedPath);
  return executedPaths;
}

/** The specification reserves `scripts/` for executable code. JSX and type declarations are not entry points. */
const isInScriptsDirectory = ({ directory }: Skill, path: string): boolean =>
  [directory, joinPath(directory, 'scripts')].includes(getDirname(path)) && !/\.(?:[jt]sx|d\.[cm]?ts)$/.test(path);

/** Returns the scripts that the skill provably runs. The wording around a path is ignored. */
export const findExecutedScripts = (context: SkillAnalysis): Promise<Set<string>> =>
  collectScripts(context, (_, path) => isInScriptsDirectory(context.skill, path));

/** Creates `SkillAnalysis.getFileRole`. As a heuristic, a script also counts as run if the prose says to run it. */
export function createRoleLookup(getAnalysis: () => SkillAnalysis): SkillAnalysis['getFileRole'] {
  const getRoleByName = (path: string): FileRole => {
    const { kind, directory, parentSkillDirectory = '.' } = getAnalysis().skill;
    return getFileRole(getRelativePath(kind === 'document' ? parentSkillDirectory : directory, path));
  };
  const getScriptPaths = memoize(() => new Set(getAnalysis().scripts.map(({ path }) => path)));
  const getExecutedScripts = memoize(() =>
    collectScripts(
      getAnalysis(),
      (reference, path) => isInScriptsDirectory(getAnalysis().skill, path) || getReferenceIntent(reference) === 'run',
      // A manifest or a README invokes the tests, which does not make them part of the skill.
      getAnalysis().scripts.flatMap(({ path, isInvoked }) => {
        const role = getRoleByName(path);
        return !isSampleRole(role) || (isInvoked && role === 'template') ? path : [];
      }),
    ),
  );
  return async (path) => {
    const role = getRoleByName(path);
    return role !== 'content' && getScriptPaths().has(path) && (await getExecutedScripts()).has(path)
      ? 'content'
      : role;
  };
}

export async function filterOutFilesByRole<File extends { readonly path: string }>(
  context: SkillAnalysis,
  files: readonly File[],
  isExcluded: (role: FileRole) => boolean,
): Promise<File[]> {
  const roles = await Promise.all(files.map(({ path }) => context.getFileRole(path)));
  return files.filter((_, index) => !isExcluded(roles[index] ?? 'content'));
}

// Finds what a skill's scripts load: modules, sourced files, and paths computed from a script's own directory.
import { getOrCompute, groupBy } from '../../core/collections.js';
import { getAncestorPaths, getDirname, isWithin, joinPath } from '../../core/paths.js';
import type { FileOperation } from '../../parsers/scripts/commands/file-operations.js';
import type { ScriptRelativePath } from '../../parsers/scripts/evaluation/script-relative-paths.js';
import type { Grammar, LocalImport } from '../../parsers/scripts/language.js';
import { LANGUAGES } from '../../parsers/scripts/language-registry.js';
import type { Skill } from '../../project/skill.js';
import type { SkillContext } from '../../project/skill-context.js';
import type { Script } from '../types.js';
import type { FileReference } from './markdown-references.js';
import { type ReferenceResolver, type Resolution, UNKNOWN_RESOLUTION } from './resolver.js';

/** A reference in a script. An optional import counts as `test`. */
export interface ScriptReference extends FileReference {
  readonly form: 'import' | 'built path';
  readonly use: FileOperation;
  /** The paths that were searched, relative to the repository root. */
  readonly candidatePaths: readonly string[];
}

// A file's language depends on the command that runs it, which may differ between the base and the head.
const createImportCache = (): Map<Grammar, LocalImport[]> => new Map();
const createComputedPathCache = (): Map<Grammar, Promise<ScriptRelativePath[]>> => new Map();

export function findImportReferences(
  skill: Skill,
  resolver: ReferenceResolver,
  { source, language }: Script,
): ScriptReference[] {
  if (!source || language === 'other') return [];
  const sourceDirectories = resolver.getSourceDirectories(source.path);
  const ancestorDirectories = getAncestorPaths(getDirname(source.path)).filter((directory) =>
    isWithin(skill.directory, directory),
  );
  const imports = getOrCompute(
    source.getDerived(createImportCache),
    language,
    () => LANGUAGES[language].findLocalImports?.(source.text) ?? [],
  );
  return imports.map(({ start, end, candidatePaths, searchScope, isOptional }) => {
    const isRelative = searchScope === 'beside';
    const searchedPaths = (isRelative ? sourceDirectories : ancestorDirectories).flatMap((directory) =>
      candidatePaths.map((path) => joinPath(directory, path)),
    );
    const [primaryPath = ''] = candidatePaths;
    const fallbackResolution: Resolution = isRelative
      ? { kind: 'missing', path: primaryPath, baseDirectories: sourceDirectories, baseVariable: false }
      : UNKNOWN_RESOLUTION;
    const resolution =
      resolver.resolveModule(searchedPaths, candidatePaths) ??
      (searchScope === 'anywhere' ? resolver.resolveBySuffix(primaryPath) : undefined) ??
      fallbackResolution;
    return {
      source,
      start,
      end,
      specifier: source.text.slice(start, end),
      resolution,
      form: 'import',
      use: isOptional ? 'test' : 'run',
      candidatePaths: searchedPaths,
    };
  });
}

/**
 * When a script uses a path in several ways, the first in this list applies: a path that it writes or tests need not
 * exist.
 */
const FILE_USE_PRECEDENCE: readonly FileOperation[] = ['write', 'test', 'run', 'read', 'argument', 'chdir'];

/** Returns one reference for each distinct path that the script computes from its own directory. */
export async function findComputedPathReferences(
  { workerApi }: SkillContext,
  resolver: ReferenceResolver,
  { source, language }: Script,
): Promise<ScriptReference[]> {
  if (!source || language === 'other') return [];
  const baseDirectories = resolver.getSourceDirectories(source.path);
  const uses = await getOrCompute(source.getDerived(createComputedPathCache), language, () =>
    workerApi.findScriptRelativePaths(source.text, language),
  );
  return Array.from(
    groupBy(uses, ({ path }) => path),
    ([path, pathUses]) => {
      const [{ start, end, use } = pathUses[0]] = pathUses.toSorted(
        (a, b) => FILE_USE_PRECEDENCE.indexOf(a.use) - FILE_USE_PRECEDENCE.indexOf(b.use),
      );
      const searchedPaths = baseDirectories.map((base) => joinPath(base, path));
      const resolution = searchedPaths.map((searchedPath) => resolver.resolveExactPath(searchedPath)).find(Boolean) ?? {
        kind: 'missing',
        path,
        baseDirectories,
        baseVariable: false,
      };
      return {
        source,
        start,
        end: Math.min(end, source.getEnclosingLineSpan(start).end),
        specifier: path,
        resolution,
        form: 'built path',
        use,
        candidatePaths: searchedPaths,
      };
    },
  );
}

// References that resolved in the base and no longer do.
import type { MarkdownReference } from '../analysis/references/markdown-references.js';
import { getResolvedPaths } from '../analysis/references/resolver.js';
import type { ScriptReference } from '../analysis/references/script-references.js';
import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { getFileRole } from '../classify/file-role.js';
import { groupBy } from '../core/collections.js';
import { findClosestMatch } from '../core/fuzzy-match.js';
import { getBasename, getRelativePath, isWithin, joinPath } from '../core/paths.js';
import { findEnclosingSkillDirectory } from '../project/enclosing-skill.js';
import type { Skill } from '../project/skill.js';
import { createPreexistingLinePredicate } from './preexisting-lines.js';
import type { SkillChange } from './skill-change.js';

type Reference = MarkdownReference | ScriptReference;

/** What a reference of the head resolved to in the base. */
export interface BaseTarget {
  /** The path in the base. For a directory or a pattern, one of its files. */
  readonly path: string;
  /** True if the reference resolved exactly, to that one file. */
  readonly isExact: boolean;
  /** True if `path` was inside the skill. */
  readonly isOwnFile: boolean;
  /** Set if the change replaced this specifier with a similar one, and did not rename the file. */
  readonly previousSpecifier?: string;
}

const MAX_CANDIDATE_COUNT = 300;

/** Returns the file that `reference` resolves to exactly. An import resolves as its language does. */
export function findExactTarget({ fileIndex }: SkillAnalysis, { form, resolution }: Reference): string | undefined {
  if (resolution.kind !== 'internal' && resolution.kind !== 'external') return undefined;
  const [path, otherPath] = getResolvedPaths(resolution);
  const isOneFile =
    resolution.kind === 'internal'
      ? otherPath === undefined &&
        (resolution.matchedBy === 'path' || (resolution.matchedBy === 'name' && form === 'import'))
      : fileIndex.resolvePath(resolution.path).kind === 'file';
  return isOneFile && resolution.isExact !== false ? path : undefined;
}

/** Maps a path of `base` to the same relative path in `head`, whose directory may have moved. */
export const mapPathToHead = (path: string, base: Skill, head: Skill): string =>
  isWithin(base.directory, path) ? joinPath(head.directory, getRelativePath(base.directory, path)) : path;

const createKey = (path: string, specifier: string): string => `${path}\0${specifier}`;
const isResolved = ({ resolution }: Reference): boolean =>
  resolution.kind === 'internal' || resolution.kind === 'external';

export async function findBaseTargets(head: SkillAnalysis, change: SkillChange): Promise<Map<Reference, BaseTarget>> {
  const { base, getHeadPath } = change;
  const [headReferences, baseReferences] = await Promise.all([
    head.referenceGraph.getAllReferences(),
    base.referenceGraph.getAllReferences(),
  ]);
  const getHeadKey = ({ source, specifier }: Reference): string => createKey(source.path, specifier);
  const getBaseKey = ({ source, specifier }: Reference): string => createKey(getHeadPath(source.path), specifier);
  const isRemoved = (path: string): boolean =>
    head.fileIndex.resolvePath(mapPathToHead(path, base.skill, head.skill)).kind === 'missing';
  const resolved = baseReferences.filter(({ resolution }) => getResolvedPaths(resolution).length > 0);
  const resolvedByKey = groupBy(resolved, getBaseKey);
  const removedBySpecifier = groupBy(
    resolved.filter(({ resolution }) => getResolvedPaths(resolution).every(isRemoved)),
    ({ specifier }) => specifier,
  );
  const [headKeys, baseKeys] = [new Set(headReferences.map(getHeadKey)), new Set(baseReferences.map(getBaseKey))];
  const replacedBySource = groupBy(
    resolved.filter((reference) => !headKeys.has(getBaseKey(reference))),
    ({ source }) => getHeadPath(source.path),
  );
  const baseFilePaths = new Set(base.files.map(({ path }) => getHeadPath(path)));
  const isUnchangedLine = createPreexistingLinePredicate(change);
  const qualifiedNames = new Set(
    headReferences
      .filter((reference) => isResolved(reference) && !baseKeys.has(getHeadKey(reference)))
      .flatMap(({ source, specifier }) =>
        specifier.includes('/') ? createKey(source.path, getBasename(specifier)) : [],
      ),
  );

  const findRemoval = (reference: Reference): BaseTarget | undefined => {
    const { source, start, specifier, form, resolution } = reference;
    const key = getHeadKey(reference);
    // A reference has moved if its file is new or its line is unchanged, but not on a new line of an existing file.
    const hasMoved = !baseKeys.has(key) && (!baseFilePaths.has(source.path) || isUnchangedLine(source, start));
    const candidates = (hasMoved ? removedBySpecifier.get(specifier) : resolvedByKey.get(key)) ?? [];
    const baseReference = candidates.find((candidate) => 'document' in candidate === 'document' in reference);
    const [path] = baseReference ? getResolvedPaths(baseReference.resolution) : [];
    // A document that gives the file's new path once may still refer to it by basename.
    if (!baseReference || path === undefined || (form === 'text' && qualifiedNames.has(key))) return undefined;
    const isExact = findExactTarget(base, baseReference) !== undefined;
    if (!isExact && isSpuriousMatch(base, baseReference)) return undefined;
    const removal = { path, isExact, isOwnFile: isWithin(base.skill.directory, path) };
    if (isResolved(reference)) {
      // The specifier now matches another file only by basename, by suffix, or from a directory that users lack.
      const isInexactMatch =
        resolution.kind === 'internal'
          ? ['name', 'pattern'].includes(resolution.matchedBy)
          : 'isExact' in resolution && !resolution.isExact;
      return isExact && isInexactMatch && form !== 'import' && isRemoved(path) ? removal : undefined;
    }
    return resolution.kind === 'missing' || getResolvedPaths(baseReference.resolution).every(isRemoved)
      ? removal
      : undefined;
  };

  const findTypo = (reference: Reference): BaseTarget | undefined => {
    const { source, specifier, form } = reference;
    if (isResolved(reference) || baseKeys.has(getHeadKey(reference)) || /[*<{$]/.test(getBasename(specifier)))
      return undefined;
    const candidates = (replacedBySource.get(source.path) ?? [])
      .slice(0, MAX_CANDIDATE_COUNT)
      .filter((candidate) => (candidate.form === 'import') === (form === 'import'));
    const previousSpecifier = findClosestMatch(
      specifier,
      candidates.map((candidate) => candidate.specifier),
    );
    const baseReference = candidates.find((candidate) => candidate.specifier === previousSpecifier);
    const path = baseReference && findExactTarget(base, baseReference);
    // A package may replace a local module that has a similar name.
    if (path === undefined || (reference.resolution.kind === 'unknown' && form === 'import' && isRemoved(path)))
      return undefined;
    return { path, isExact: true, isOwnFile: isWithin(base.skill.directory, path), previousSpecifier };
  };

  const unparsedReferences = [...removedBySpecifier.keys()].flatMap((specifier) =>
    findUnparsedReferences(head, specifier),
  );
  return new Map(
    [...headReferences, ...unparsedReferences].flatMap((reference) => {
      const baseTarget = findRemoval(reference) ?? findTypo(reference);
      return baseTarget ? [[reference, baseTarget] as const] : [];
    }),
  );
}

/** Returns true if a path in plain text probably matched in the base only by chance. */
function isSpuriousMatch(
  { skill: { directory }, fileIndex }: SkillAnalysis,
  { form, specifier, resolution }: Reference,
): boolean {
  if (form !== 'text') return false;
  if (resolution.kind === 'external') {
    if (
      specifier.includes('/') &&
      !specifier.startsWith('<') &&
      findEnclosingSkillDirectory(fileIndex, resolution.path) === resolution.path
    )
      return false;
    const isFile = fileIndex.resolvePath(resolution.path).kind === 'file';
    return isFile
      ? !specifier.includes('/') || specifier.startsWith('<')
      : !(resolution.isExact && /^(?:\.\.|\$)/.test(specifier));
  }
  if (resolution.kind !== 'internal' || resolution.matchedBy === 'path') return false;
  if (resolution.matchedBy === 'directory') return resolution.isExact !== true;
  if (resolution.matchedBy === 'pattern') return !/^[\w$]/.test(specifier);
  return (
    resolution.paths.length > 1 ||
    resolution.paths.some((path) => getFileRole(getRelativePath(directory, path)) === 'test')
  );
}

/** `rows.csv` and `house rules.md` are parsed as paths only while the skill has such a file. */
function findUnparsedReferences({ documents, referenceGraph }: SkillAnalysis, specifier: string): MarkdownReference[] {
  if (!specifier.includes('.')) return [];
  const pattern = new RegExp(String.raw`(?<![\w./\\-])${RegExp.escape(specifier)}(?![\w/-]|\.\w)`, 'g');
  return documents
    .filter(({ source }) => source.text.includes(specifier))
    .flatMap((document) => {
      const { source } = document;
      const resolution = referenceGraph.resolver.resolveTextPath(specifier, source.path);
      if (resolution.kind !== 'missing') return [];
      const parsedReferences = referenceGraph
        .getMarkdownReferences()
        .filter((candidate) => candidate.source === source && candidate.specifier.includes(specifier));
      return Array.from(source.text.matchAll(pattern), ({ index }) => ({ start: index, end: index + specifier.length }))
        .filter(
          ({ start, end }) => !parsedReferences.some((candidate) => candidate.start < end && start < candidate.end),
        )
        .map((span): MarkdownReference => ({ ...span, document, source, form: 'text', specifier, resolution }));
    });
}

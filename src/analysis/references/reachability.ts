import { isConventionalDirectoryName } from '../../classify/directory-role.js';
import { isCommonFileName } from '../../classify/file-role.js';
import { groupBy } from '../../core/collections.js';
import type { Skill } from '../../project/skill.js';
import { hasLinkSyntax, type MarkdownReference } from './markdown-references.js';
import { getResolvedPaths } from './resolver.js';
import type { ScriptReference } from './script-references.js';

/** At the repository root, a reference that covers more files than this describes the repository. */
const MAX_ROOT_MATCH_COUNT = 50;

/** Returns `SKILL.md` and every path that is reachable from it through `references`. */
export function findReachableFiles(
  skill: Skill,
  references: readonly (MarkdownReference | ScriptReference)[],
): Set<string> {
  const referencesBySource = groupBy(references, ({ source }) => source.path);
  const reachablePaths = new Set([skill.skillFilePath]);
  const visitedTargets = new Set<readonly string[]>();
  // A Set's iterator also visits what the loop adds.
  for (const sourcePath of reachablePaths) {
    for (const reference of referencesBySource.get(sourcePath) ?? []) {
      const paths = getResolvedPaths(reference.resolution);
      if (visitedTargets.has(paths) || !isEdge(skill, reference)) continue;
      visitedTargets.add(paths);
      for (const path of paths) reachablePaths.add(path);
    }
  }
  return reachablePaths;
}

function isEdge({ directory, skillFilePath }: Skill, reference: MarkdownReference | ScriptReference): boolean {
  const { form, source, resolution } = reference;
  if (directory === '.' && isRepositoryReference(reference, skillFilePath)) return false;
  if (resolution.kind !== 'internal' || resolution.matchedBy === 'path' || form === 'import') return true;
  if (resolution.matchedBy === 'name') return resolution.paths.length === 1;
  // Outside SKILL.md, a directory or a pattern in plain text usually refers to the user's project.
  return form !== 'text' || source.path === skillFilePath;
}

const isInConventionalDirectory = (path: string): boolean => isConventionalDirectoryName(path.split('/')[0] ?? '');

/** At the repository root, a path in plain text or in a script can resolve to any of the repository's files. */
function isRepositoryReference(reference: MarkdownReference | ScriptReference, skillFilePath: string): boolean {
  const { form, source, specifier, resolution } = reference;
  const paths = getResolvedPaths(resolution);
  if (paths.length > MAX_ROOT_MATCH_COUNT) return true;
  if (form === 'import' || paths.every(isInConventionalDirectory)) return false;
  if ('use' in reference) return reference.use !== 'run' || paths.length > 1;
  if (hasLinkSyntax(reference)) return false;
  const isInOwnFile = source.path === skillFilePath || isInConventionalDirectory(source.path);
  return (
    !isInOwnFile || isCommonFileName(specifier) || (resolution.kind === 'internal' && resolution.matchedBy === 'name')
  );
}

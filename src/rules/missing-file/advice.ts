// Builds a finding's message, and its fix if the edit is unambiguous.
import { findBasenameMatches, findRelocatedFile, listPathsInSkill } from '../../analysis/references/similar-files.js';
import { findFileRename } from '../../baseline/file-renames.js';
import { type BaseTarget, mapPathToHead } from '../../baseline/removed-targets.js';
import type { SkillChange } from '../../baseline/skill-change.js';
import { isArchivedPath } from '../../classify/directory-role.js';
import { isCommonFileName } from '../../classify/file-role.js';
import { markTrusted, type Message, msg } from '../../core/message.js';
import {
  getAncestorPaths,
  getBasename,
  getDirname,
  getRelativePath,
  isWithin,
  joinPath,
  normalizeCase,
} from '../../core/paths.js';
import type { Skill } from '../../project/skill.js';
import type { ReportDescriptor } from '../rule.js';
import { getReferenceBoundary } from '../shared/boundary.js';
import type { Decision } from './decision.js';
import type { ReferenceFeatures } from './features.js';
import { isDocumentOrScript, isOutsideRepository } from './proofs.js';

type Advice = Pick<ReportDescriptor, 'message' | 'fix' | 'related'>;

const FORM_NAMES = { link: 'link', text: 'reference', import: 'import', 'built path': 'path' } as const;

export async function createAdvice({ features, proof }: Decision, change: SkillChange | undefined): Promise<Advice> {
  const { baseTarget, reference } = features;
  const caseMatch = features.getCaseMatch();
  if (change && baseTarget && baseTarget.previousSpecifier === undefined)
    return adviseOnRemoval(features, baseTarget, change);
  if (caseMatch !== undefined) return adviseOnCase(features, caseMatch);
  const description = describeProblem(features);
  if (baseTarget?.previousSpecifier !== undefined)
    return {
      message: msg`${description} Before this change it was ${baseTarget.previousSpecifier}. Revert it, or add the file.`,
      related: [{ file: baseTarget.path, line: 1, role: 'meant' }],
    };
  if (features.isUntracked)
    return {
      message: msg`${description} The file is on this machine, but git ignores it. Commit it with ${'git add --force'}.`,
    };
  const specifier = findOtherPrefix(features);
  if (specifier !== undefined)
    return { message: msg`${description} Did you mean ${specifier}?`, fix: createFix(features, specifier) };
  const evidence =
    proof === 'Listed'
      ? msg` The other paths in its ${markTrusted(features.getSiblings()?.scope ?? 'list')} resolve.`
      : [];
  const remedy =
    suggestFile(features) ?? msg`Add the file, or correct or remove the ${markTrusted(FORM_NAMES[reference.form])}.`;
  return { message: msg`${description}${evidence} ${remedy}` };
}

function describeProblem(features: ReferenceFeatures): Message {
  const { form, specifier } = features.reference;
  if (form === 'link')
    return msg`Link target ${specifier} ${markTrusted(isOutsideRepository(features) ? 'is outside the repository' : 'does not exist')}.`;
  if (form === 'import') return msg`Import ${specifier} does not resolve to a file.`;
  if (form === 'built path')
    return msg`The script uses ${specifier}, relative to its own directory, which does not exist.`;
  return msg`Path ${specifier} does not exist.`;
}

const createFix = ({ reference: { start, specifier } }: ReferenceFeatures, text: string): ReportDescriptor['fix'] => ({
  edits: [{ start, end: start + specifier.length, text }],
});

async function adviseOnRemoval(
  features: ReferenceFeatures,
  { path, isExact }: BaseTarget,
  { base }: SkillChange,
): Promise<Advice> {
  const { analysis, reference } = features;
  const formatPath = (file: string, { directory }: Skill): string =>
    isWithin(directory, file) ? getRelativePath(directory, file) : file;
  const [description, formName] = [describeProblem(features), markTrusted(FORM_NAMES[reference.form])];
  const rebasedPath = mapPathToHead(path, base.skill, analysis.skill);
  const stillExists = analysis.fileIndex.resolvePath(rebasedPath).kind !== 'missing';
  const rename = stillExists
    ? { path: rebasedPath, isCertain: true }
    : await findFileRename(path, base.fileIndex, analysis.fileIndex);
  const deleted = { file: path, line: 1, role: 'deleted' };
  if (!rename) {
    const remedy =
      features.isUntracked || features.isGitIgnored ? msg`git now ignores it: commit it again` : msg`Restore it`;
    return {
      message: msg`${description} This change deletes ${formatPath(path, base.skill)}. ${remedy}, or remove the ${formName}.`,
      related: [deleted],
    };
  }
  const specifier = rewriteSpecifier(features, rebasedPath, rename.path);
  const [oldPath, newPath] = [formatPath(path, base.skill), formatPath(rename.path, analysis.skill)];
  if (!rename.isCertain)
    return {
      message: msg`${description} This change removes ${oldPath} and adds ${newPath}. Did you mean ${specifier ?? newPath}?`,
      related: [deleted, { file: rename.path, line: 1, role: 'meant' }],
    };
  const cause = !stillExists
    ? msg`renames ${oldPath} to ${newPath}`
    : rebasedPath === path
      ? msg`moves the referring file, so its relative path to ${newPath} no longer resolves`
      : msg`moves the skill from ${base.skill.directory}`;
  return {
    message: msg`${description} This change ${cause}. ${specifier === undefined ? msg`Update the ${formName}.` : msg`Replace it with ${specifier}.`}`,
    related: [...(stillExists ? [] : [deleted]), { file: rename.path, line: 1, role: 'renamed' }],
    // A common file name may refer to the user's file, even if it resolved in the base.
    fix: specifier !== undefined && isExact && !mayBeUserFile(features) ? createFix(features, specifier) : undefined,
  };
}

/** A bare name in plain text is fixed only if a proof shows that it refers to the skill's file. */
const mayBeUserFile = ({ reference: { form, specifier } }: ReferenceFeatures): boolean =>
  form === 'text' && !specifier.includes('/') && (isCommonFileName(specifier) || !isDocumentOrScript(specifier));

/** Returns a specifier for `newPath` in the same style as the reference to `oldPath`. */
function rewriteSpecifier(
  { analysis, reference: { form, specifier, source }, target }: ReferenceFeatures,
  oldPath: string,
  newPath: string,
): string | undefined {
  if (form === 'built path' || !specifier.endsWith(getBasename(oldPath)) || /[^\p{L}\p{M}\p{N}_./@+-]/u.test(newPath))
    return undefined;
  const [prefix, oldSegments] = [specifier.split('/'), oldPath.split('/')];
  while (prefix.length > 0 && prefix.at(-1) === oldSegments.at(-1)) {
    prefix.pop();
    oldSegments.pop();
  }
  const baseDirectory = oldSegments.join('/') || '.';
  // If the referring file has moved too, a prefix of dots now resolves to another directory.
  const isPrefixStale =
    prefix.every((name) => /^\.\.?$/.test(name)) &&
    !target.baseDirectories.some((base) => joinPath(base, prefix.join('/')) === baseDirectory);
  if (oldPath !== newPath && isWithin(baseDirectory, newPath) && !isPrefixStale)
    return [...prefix, getRelativePath(baseDirectory, newPath)].join('/');
  if (target.baseVariable || /^[$<{~]/.test(specifier)) return undefined;
  const path = getRelativePath(
    form === 'text' && !specifier.startsWith('../') ? analysis.skill.directory : getDirname(source.path),
    newPath,
  );
  return form === 'import' && !path.startsWith('.') ? `./${path}` : path;
}

function adviseOnCase(features: ReferenceFeatures, actualPath: string): Advice {
  const { specifier: originalSpecifier, form } = features.reference;
  // The trailing segments of the specifier correspond to those of `actualPath`.
  const actualSegments = actualPath.split('/').reverse();
  const segments = originalSpecifier
    .replace(/\/$/, '')
    .split('/')
    .reverse()
    .map((name, index) => {
      const actualName = actualSegments[index] ?? name;
      return (
        [actualName, encodeURIComponent(actualName)].find((other) => normalizeCase(other) === normalizeCase(name)) ??
        name
      );
    });
  const specifier = segments.reverse().join('/') + (originalSpecifier.endsWith('/') ? '/' : '');
  const difference =
    specifier.toLowerCase() === originalSpecifier.toLowerCase() ? 'letter case' : 'Unicode normalization';
  return {
    message: msg`Path ${originalSpecifier} differs from the file's name in ${markTrusted(difference)}, so it does not resolve on Linux. Replace it with ${specifier === originalSpecifier ? actualPath : specifier}.`,
    fix: specifier === originalSpecifier || form === 'built path' ? undefined : createFix(features, specifier),
  };
}

const stripParentSegments = (path: string): string => joinPath('.', path).replace(/^(?:\.\.\/)+/, '');

/** Returns a link to the only file whose path ends with all the segments of the link target. */
function findOtherPrefix({
  analysis,
  reference: { form, source, specifier },
  target,
  role,
  isReachable,
  isGitIgnored,
}: ReferenceFeatures): string | undefined {
  if (form !== 'link' || target.baseVariable || role !== 'content' || isGitIgnored) return undefined;
  const { fileIndex } = analysis;
  const directory = getDirname(fileIndex.getRealPath(source.path));
  const suffix = stripParentSegments(target.path);
  const fromAncestors =
    suffix.includes('/') && target.path.startsWith('../')
      ? getAncestorPaths(directory).map((base) => joinPath(base, suffix))
      : [];
  // A bare name that resolves outside the skill refers to a different file.
  const inSkill =
    listPathsInSkill(analysis.skill, target).length > 0 || suffix.includes('/')
      ? findBasenameMatches(analysis, target)
      : [];
  const [match, otherMatch] = new Set([
    ...fromAncestors.filter((path) => fileIndex.resolvePath(path).kind === 'file'),
    ...inSkill.filter((path) => `/${path}`.endsWith(`/${suffix}`)),
  ]);
  if (match === undefined || otherMatch !== undefined || match === source.path) return undefined;
  // A fix that crosses the boundary would only replace this finding with one of `reference-outside-skill`.
  const isBoundaryChecked =
    isReachable && analysis.config.getSettings(source.path).rules['reference-outside-skill'] !== 'off';
  if (
    isArchivedPath(getRelativePath(analysis.skill.directory, match)) ||
    (isBoundaryChecked && getReferenceBoundary(analysis)?.isOutside(match))
  )
    return undefined;
  const path = getRelativePath(directory, fileIndex.getRealPath(match)).replace(
    /[ ()%#?]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return specifier.startsWith('./') && !path.startsWith('.') ? `./${path}` : path;
}

/** Suggests a file with a similar path. A similarity match never produces a fix. */
function suggestFile({
  analysis,
  reference: { form, source },
  target,
  getFuzzyMatch,
  getOwningSkills,
}: ReferenceFeatures): Message | undefined {
  const segments = stripParentSegments(target.path).split('/');
  const suffixes = segments
    .map((_, index) => segments.slice(index).join('/'))
    .slice(0, Math.max(1, segments.length - 1))
    .slice(-4);
  const ancestors = isCommonFileName(segments.join('/')) ? [] : getAncestorPaths(analysis.skill.directory);
  const match =
    suffixes
      .flatMap((suffix) => ancestors.map((base) => joinPath(base, suffix)))
      .find((path) => analysis.fileIndex.resolvePath(path).kind === 'file') ??
    findBasenameMatches(analysis, target)[0] ??
    getFuzzyMatch() ??
    findRelocatedFile(analysis, target);
  if (match !== undefined)
    return msg`Did you mean ${getRelativePath(form === 'text' || target.baseVariable ? analysis.skill.directory : getDirname(source.path), match)}?`;
  // A link gives an explicit location, so another skill's file at the same relative path is a spurious match.
  const [owner] = form === 'text' ? getOwningSkills() : [];
  if (owner === undefined) return undefined;
  return getBasename(owner) === getBasename(analysis.skill.directory)
    ? msg`The skill's copy in ${owner} has it: copy it from there.`
    : msg`The skill ${getBasename(owner)} has it: copy it, or refer to that skill.`;
}

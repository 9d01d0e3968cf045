// The six proofs, which decide every error. They use the base and head file indexes and the parsers, and no file role,
// intent or keyword.
import type { SiblingReferences } from '../../analysis/references/sibling-references.js';
import { findTopDirectory, listPathsInSkill } from '../../analysis/references/similar-files.js';
import { isStandardDirectoryName } from '../../classify/directory-role.js';
import { isCommonFileName } from '../../classify/file-role.js';
import { getDirname, isMarkdown, isOutsideRoot, joinPath } from '../../core/paths.js';
import { detectScriptLanguage } from '../../parsers/scripts/language-registry.js';
import type { ReferenceFeatures } from './features.js';

export type Proof = 'Removed' | 'Mistyped' | 'Link' | 'Loaded' | 'Case' | 'Listed';

export const isDocumentOrScript = (path: string): boolean =>
  isMarkdown(path) || detectScriptLanguage(path) !== undefined;

/** A file index has no entries above the repository root, so no proof holds for a path there. */
export const isOutsideRepository = ({ target }: ReferenceFeatures): boolean =>
  target.baseDirectories.every((base) => isOutsideRoot(joinPath(base, target.path)));

export const hasParentDirectory = ({ analysis, target }: ReferenceFeatures): boolean =>
  target.baseDirectories.some(
    (base) => analysis.fileIndex.resolvePath(getDirname(joinPath(base, target.path))).kind === 'directory',
  );

export const isDisplayOnly = ({ syntaxContext }: ReferenceFeatures): boolean =>
  ['sample', 'comment', 'caption', 'quoted'].includes(syntaxContext);

/** Two adjacent lines form a list. Lines that are spread over a section need a third. */
const isOnlyUnresolvedEntry = (siblings: SiblingReferences | undefined): boolean =>
  siblings?.unresolvedCount === 0 && siblings.lineCount >= (siblings.scope === 'section' ? 3 : 2);

const PROOFS: Readonly<Record<Proof, (features: ReferenceFeatures) => boolean>> = {
  Removed: ({ baseTarget, reference: { form, specifier } }) =>
    baseTarget?.isExact === true &&
    baseTarget.previousSpecifier === undefined &&
    (form !== 'text' || specifier.includes('/') || (isDocumentOrScript(specifier) && !isCommonFileName(specifier))),

  Mistyped: ({ baseTarget }) => baseTarget?.previousSpecifier !== undefined,

  Case: ({ syntaxContext, isBare, hasExtension, getCaseMatch }) =>
    (syntaxContext === 'link' || (!isBare && (hasExtension || syntaxContext === 'import'))) &&
    getCaseMatch() !== undefined,

  Link: (features) => {
    const { syntaxContext, analysis, target, isInSkillFile } = features;
    if (syntaxContext !== 'link' || isOutsideRepository(features)) return false;
    if (isInSkillFile && (isMarkdown(target.path) || joinPath('.', target.path).startsWith('../'))) return true;
    const directory = findTopDirectory(analysis, target);
    return directory !== undefined && (directory.exists || isStandardDirectoryName(directory.name));
  },

  Loaded: (features) => {
    const { syntaxContext, use, target, hasExtension, isInExecutedScript } = features;
    if (use !== 'run' || isOutsideRepository(features)) return false;
    if (syntaxContext === 'import') return isInExecutedScript;
    if (syntaxContext === 'built path') return isInExecutedScript && detectScriptLanguage(target.path) !== undefined;
    // A program with no extension, in a directory that does not exist, is one that a setup step installs.
    return target.baseVariable !== false && (hasExtension || hasParentDirectory(features));
  },

  Listed: ({ analysis, target, isInSkillFile, hasExtension, isAfterCd, getSiblings, getOwningSkills }) =>
    isInSkillFile &&
    hasExtension &&
    (!isAfterCd || target.baseVariable !== false) &&
    joinPath('.', target.path).includes('/') &&
    listPathsInSkill(analysis.skill, target).some(
      (path) => analysis.fileIndex.resolvePath(getDirname(path)).kind === 'directory',
    ) &&
    isOnlyUnresolvedEntry(getSiblings()) &&
    getOwningSkills().length === 0,
};

/** Returns why no proof can hold for the reference, if there is such a reason. */
export function findExclusion(features: ReferenceFeatures): string | undefined {
  const { syntaxContext, baseTarget, isInSkillFile } = features;
  const isBrokenImport = syntaxContext === 'import' && baseTarget !== undefined;
  if (syntaxContext === 'label') return "it is a link's label";
  if (features.isWritten) return 'a command or a script writes it';
  if (features.isTested) return 'its file tests whether it exists';
  if (features.isVariableReassigned) return 'its variable is set to another directory';
  if (features.isGitIgnored && syntaxContext !== 'import') return 'git ignores it';
  if (isDisplayOnly(features) && !(isInSkillFile && baseTarget?.isOwnFile))
    return 'a fence, a comment or a caption only shows it';
  if (!features.isReachable && !isBrokenImport) return 'its file is not reachable from SKILL.md';
  return undefined;
}

export const findProof = (features: ReferenceFeatures): Proof | undefined =>
  findExclusion(features) === undefined
    ? (Object.keys(PROOFS) as Proof[]).find((proof) => PROOFS[proof](features))
    : undefined;

// The cases for a reference that no proof covers. The first that applies decides, and none gives more than a warning.
import { findRelocatedFile, listPathsInSkill } from '../../analysis/references/similar-files.js';
import { isGeneratedPath, isProjectPath } from '../../classify/directory-role.js';
import { isCommonFileName, isMetadataFile } from '../../classify/file-role.js';
import { isInChangelog } from '../../classify/history.js';
import { isPlaceholderPath } from '../../classify/placeholder.js';
import { isExemptIntent } from '../../classify/reference-intent.js';
import { getBasename, getExtension } from '../../core/paths.js';
import { detectScriptLanguage } from '../../parsers/scripts/language-registry.js';
import {
  describesOtherRepository,
  hasBasenameMatch,
  hasExemptUsage,
  hasResolvedSiblings,
  hasSameExtensionSibling,
  isInAuthoringGuide,
  isInInventory,
  isInReferences,
  isInScript,
  isInVendoredDocument,
  isLink,
  isRequested,
  isRequestedOrListed,
  isSkillRelative,
  type Predicate,
} from './predicates.js';
import { hasParentDirectory, isDisplayOnly, isDocumentOrScript } from './proofs.js';

export interface DecisionCase {
  readonly name: string;
  readonly severity: 'warning' | 'notice' | 'silent';
  readonly applies: Predicate;
}

const createCase = (severity: DecisionCase['severity'], name: string, applies: Predicate): DecisionCase => ({
  name,
  severity,
  applies,
});

/**
 * Creates an exemption that is inferred from a name or from formatting. It does not apply if the base had the target.
 */
const createWeakExemption = (name: string, applies: Predicate): DecisionCase =>
  createCase('silent', name, (features) => !features.baseTarget && applies(features));

/** Stage 1: the skill does not need the file. */
const EXEMPTIONS: readonly DecisionCase[] = [
  createCase('silent', 'label of a link', ({ syntaxContext }) => syntaxContext === 'label'),
  createCase(
    'silent',
    'written, tested for, or behind a reassigned variable',
    (features) => features.isWritten || features.isTested || features.isVariableReassigned,
  ),
  createCase(
    'silent',
    'in a test, a changelog or a metadata file',
    ({ role, reference }) =>
      role === 'test' || ('document' in reference && isInChangelog(reference.document, reference.start)),
  ),
  createWeakExemption('only shown in a fence, a comment or a caption', (features) => {
    const hasOwnFileSiblings =
      features.isInSkillFile && ['sample', 'caption'].includes(features.syntaxContext) && hasResolvedSiblings(features);
    return (
      isDisplayOnly(features) &&
      !hasOwnFileSiblings &&
      !(features.syntaxContext === 'comment' && features.getIntent() === 'read')
    );
  }),
  createWeakExemption(
    'generated or git-ignored',
    ({ analysis, target, isUntracked, isGitIgnored }) =>
      !isUntracked &&
      (isGeneratedPath(target.path) || (isGitIgnored && listPathsInSkill(analysis.skill, target).length > 0)),
  ),
  createWeakExemption('placeholder', ({ target }) => isPlaceholderPath(target.path)),
  createWeakExemption('in a template', (features) => {
    const refersToOwnFile = isLink(features)
      ? hasBasenameMatch(features)
      : features.syntaxContext === 'command' && features.use === 'run';
    return features.role === 'template' && !refersToOwnFile;
  }),
  createWeakExemption('in a guide to writing skills', (features) => {
    const refersToOwnFile = isLink(features)
      ? hasBasenameMatch(features)
      : isInInventory(features) || (features.isInSkillFile && features.getIntent() === 'read');
    return isInAuthoringGuide(features) && !refersToOwnFile;
  }),
];

/** Stage 2: the base or the syntax alone determines the severity. */
const STRENGTH_CASES: readonly DecisionCase[] = [
  createCase('warning', 'resolved in the base', (features) => {
    if (!features.baseTarget || !features.isReachable) return false;
    if (features.reference.form !== 'text') return true;
    if (isDisplayOnly(features) || features.role === 'template' || isCommonFileName(features.reference.specifier))
      return false;
    if (features.isBare) return isDocumentOrScript(features.target.path) || isRequested(features);
    return !isInAuthoringGuide(features) || features.baseTarget.isExact;
  }),
  createCase(
    'notice',
    'resolved in the base, but only shown or not reachable',
    (features) =>
      features.baseTarget?.isExact === true && !isLink(features) && !isCommonFileName(features.reference.specifier),
  ),
  createCase(
    'warning',
    'on this machine, but not tracked',
    (features) =>
      features.isUntracked &&
      (isLink(features) || isDocumentOrScript(features.target.path)) &&
      !isGeneratedPath(features.target.path),
  ),
  createCase('warning', 'loaded or read by a script', (features) => {
    // Declarations and JSX are compiled in the user's project.
    if (!isInScript(features) || /\.(?:d\.[cm]?ts|[jt]sx)$/.test(features.reference.source.path)) return false;
    const isOpened =
      features.hasExtension &&
      (isRequested(features) || isDocumentOrScript(features.target.path)) &&
      !hasExemptUsage(features);
    return (
      listPathsInSkill(features.analysis.skill, features.target).length > 0 &&
      (features.syntaxContext === 'import' || isOpened)
    );
  }),
  createCase(
    'silent',
    'only named by a script, or a link to a web route',
    (features) =>
      isInScript(features) || (isLink(features) && !features.hasExtension && !features.target.path.endsWith('/')),
  ),
  createCase('notice', "link to a file that an agent does not need, or that is another project's", (features) => {
    const { path } = features.target;
    const isHumanFacing = /\.(?:png|jpe?g|gif|svg|webp|html?)$/i.test(path) || isMetadataFile(path);
    const isDispensable = (isHumanFacing && !features.isInSkillFile) || isProjectPath(path);
    return (
      isLink(features) &&
      !features.baseTarget &&
      !hasBasenameMatch(features) &&
      (isDispensable || isInVendoredDocument(features))
    );
  }),
  createCase('warning', 'link', isLink),
  createCase(
    'warning',
    'run by a hook',
    (features) => features.syntaxContext === 'hook' && features.use === 'run' && hasSameExtensionSibling(features),
  ),
];

/** Stage 3: a path in prose or in a command needs a second signal. */
const CORROBORATION_CASES: readonly DecisionCase[] = [
  createCase('silent', 'in a file that is not reachable', ({ isReachable }) => !isReachable),
  createCase('silent', 'described as an output, an example, optional or external', (features) => {
    const isOverruled =
      isInInventory(features) && isSkillRelative(features) && !['optional', 'external'].includes(features.getIntent());
    return (isExemptIntent(features.getIntent()) || hasExemptUsage(features)) && !isOverruled;
  }),
  createCase('warning', 'bare name that is near the name of a bundled file', (features) => {
    const isTypo =
      isDocumentOrScript(features.target.path) &&
      getExtension(features.getFuzzyMatch() ?? '') === getExtension(features.target.path);
    return (
      features.isBare &&
      features.isInSkillFile &&
      isRequested(features) &&
      (isTypo || features.getCaseMatch() !== undefined)
    );
  }),
  createCase('warning', 'path that is near the path of a bundled file', (features) => {
    const {
      target: { path },
      reference: { source },
    } = features;
    if (!isSkillRelative(features)) return false;
    if (features.getFuzzyMatch() !== undefined) return features.hasExtension || features.use === 'run';
    // A document that refers to its own basename in another directory is citing its origin.
    return (
      hasBasenameMatch(features) &&
      getBasename(source.path) !== getBasename(path) &&
      (features.isInSkillFile || !isProjectPath(path))
    );
  }),
  createCase('warning', 'beside paths that resolve', (features) => {
    if (features.isBare)
      return (
        isInInventory(features) &&
        features.getIntent() === 'listed' &&
        detectScriptLanguage(features.target.path) !== undefined
      );
    const mayBeUserFile =
      features.use === 'argument' || (!features.isInSkillFile && isProjectPath(features.target.path));
    return isSkillRelative(features) && hasResolvedSiblings(features) && !mayBeUserFile;
  }),
  createCase(
    'warning',
    "another skill's file, by a path that does not exist",
    (features) =>
      !features.startsInSkill &&
      (features.isInSkillFile || isRequested(features)) &&
      findRelocatedFile(features.analysis, features.target) !== undefined,
  ),
  createCase('warning', "behind the skill's or the plugin's variable", (features) => {
    const isUsed =
      features.target.baseVariable === 'skill' && (isRequested(features) || features.syntaxContext === 'command');
    return (
      features.target.baseVariable !== false &&
      isDocumentOrScript(features.target.path) &&
      (isUsed || hasParentDirectory(features))
    );
  }),
  createCase(
    'silent',
    "not in one of the skill's directories, an argument, or after a cd",
    (features) =>
      !features.startsInSkill ||
      !features.hasExtension ||
      features.target.baseVariable === 'plugin' ||
      features.use === 'argument' ||
      features.isAfterCd,
  ),
  createCase('warning', "offered as the skill's own, but another skill has it", (features) => {
    const isNamed = (name: string): boolean =>
      name !== getBasename(features.analysis.skill.directory) && features.reference.source.text.includes(name);
    return (
      isRequestedOrListed(features) &&
      features.getOwningSkills().some((owner) => features.use !== undefined || !isNamed(getBasename(owner)))
    );
  }),
  createCase('silent', 'may belong to another skill or repository', (features) => {
    if (features.getOwningSkills().length > 0 || (!isInReferences(features) && describesOtherRepository(features)))
      return true;
    return (
      isProjectPath(features.target.path) &&
      (!features.isInSkillFile || (features.use === 'read' && !hasSameExtensionSibling(features)))
    );
  }),
  createCase('warning', "offered from one of the skill's directories", (features) => {
    if (features.getIntent() === 'read' || (isRequestedOrListed(features) && hasSameExtensionSibling(features)))
      return true;
    return (
      features.isInSkillFile &&
      (isInReferences(features) ||
        (isRequestedOrListed(features) && (features.use !== undefined || isDocumentOrScript(features.target.path))))
    );
  }),
];

export const DECISION_CASES: readonly DecisionCase[] = [...EXEMPTIONS, ...STRENGTH_CASES, ...CORROBORATION_CASES];

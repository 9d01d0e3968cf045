// The predicates that the heuristic cases combine.
import { hasLinkSyntax, type MarkdownReference } from '../../analysis/references/markdown-references.js';
import { findBasenameMatches, listPathsInSkill, startsInSkill } from '../../analysis/references/similar-files.js';
import { isAuthoringGuide } from '../../classify/authoring-guide.js';
import { isExemptIntent, isRequestIntent } from '../../classify/reference-intent.js';
import { getOrCompute } from '../../core/collections.js';
import { getDirname, getExtension } from '../../core/paths.js';
import type { ReferenceFeatures } from './features.js';

export type Predicate = (features: ReferenceFeatures) => boolean;

const SOURCE_FILE = /^\w[\w./-]*\/[\w.-]+\.(?:py|sh|[cm]?[jt]sx?|ya?ml|toml|go|rs|java)$/;

/** Caches `predicate` for each array that `getGroup` returns, so that a long group is scanned once. */
function memoizeByGroup(getGroup: (features: ReferenceFeatures) => object, predicate: Predicate): Predicate {
  const results = new WeakMap<object, boolean>();
  return (features) => getOrCompute(results, getGroup(features), () => predicate(features));
}

const memoizeByDocument = (predicate: Predicate): Predicate =>
  memoizeByGroup(({ getDocumentReferences }) => getDocumentReferences(), predicate);

const countSpecifiers = (references: readonly MarkdownReference[]): number =>
  new Set(references.map(({ specifier }) => specifier)).size;

export const isLink: Predicate = ({ syntaxContext }) => syntaxContext === 'link';
export const isInScript: Predicate = ({ syntaxContext }) =>
  syntaxContext === 'import' || syntaxContext === 'built path';
export const isInReferences: Predicate = ({ target }) => /^(?:\.\/)?references?\//.test(target.path);
export const isSkillRelative: Predicate = (features) =>
  features.startsInSkill || features.target.baseVariable === 'skill';
export const hasResolvedSiblings: Predicate = ({ getSiblings }) => Boolean(getSiblings()?.resolvedCount);
export const hasBasenameMatch: Predicate = ({ analysis, target }) => findBasenameMatches(analysis, target).length > 0;

/** A command runs or reads the path, or the preceding words instruct the agent to. */
export const isRequested: Predicate = ({ use, getIntent }) =>
  use ? use === 'run' || use === 'read' : isRequestIntent(getIntent());

export const isRequestedOrListed: Predicate = (features) =>
  isRequested(features) || (features.use === undefined && features.getIntent() === 'listed');

/** The reference is an entry of a list or a table in `SKILL.md`, and another entry resolves. */
export const isInInventory: Predicate = (features) =>
  features.isInSkillFile &&
  hasResolvedSiblings(features) &&
  ['list', 'column'].includes(features.getSiblings()?.scope ?? '');

/** The target's directory exists in the skill, and has files with the same extension. */
export const hasSameExtensionSibling: Predicate = ({ analysis, target, isBare }) =>
  !isBare &&
  listPathsInSkill(analysis.skill, target).some((path) =>
    analysis.fileIndex.getChildPaths(getDirname(path)).some((other) => getExtension(other) === getExtension(path)),
  );

/** Some reference to this basename writes it, tests for it, or calls it an output, an example, optional or external. */
export const hasExemptUsage = memoizeByGroup(
  ({ getBasenameGroup }) => getBasenameGroup(),
  ({ getBasenameGroup }) =>
    getBasenameGroup().some(
      (other) =>
        other.isWritten ||
        other.isTested ||
        (other.syntaxContext === 'prose' &&
          other.getIntent() !== 'example' &&
          isExemptIntent(other.getIntent()) &&
          !hasResolvedSiblings(other)),
    ),
);

/** Nearly all of the document's many links are unresolved, so it was copied from a larger set of documents. */
export const isInVendoredDocument = memoizeByDocument(({ getDocumentReferences, isInSkillFile }) => {
  const links = getDocumentReferences().filter((reference) => reference.specifier !== '' && hasLinkSyntax(reference));
  const unresolvedCount = countSpecifiers(links.filter(({ resolution }) => resolution.kind === 'missing'));
  const resolvedCount = countSpecifiers(links.filter(({ resolution }) => resolution.kind !== 'missing'));
  return !isInSkillFile && unresolvedCount >= 10 * Math.max(1, resolvedCount);
});

/** The document clones a repository, or refers to several source files outside the skill. */
export const describesOtherRepository = memoizeByDocument(({ analysis, reference, getDocumentReferences }) => {
  const externalFiles = getDocumentReferences().filter(
    ({ form, specifier, resolution }) =>
      form === 'text' &&
      resolution.kind === 'missing' &&
      SOURCE_FILE.test(specifier) &&
      !startsInSkill(analysis, resolution),
  );
  return /\bgit clone\b/.test(reference.source.text) || countSpecifiers(externalFiles) > 1;
});

export const isInAuthoringGuide: Predicate = ({ analysis: { skillDocument }, reference }) =>
  'document' in reference &&
  [reference.document, skillDocument].some((document) => document !== undefined && isAuthoringGuide(document));

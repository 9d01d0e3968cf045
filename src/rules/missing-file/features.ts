// The features of an unresolved reference, which are the input of the proofs and the heuristics.
import { findExecutedScripts } from '../../analysis/executed-scripts.js';
import type { MarkdownReference } from '../../analysis/references/markdown-references.js';
import { analyzeReferenceSyntax, type ReferenceSyntax } from '../../analysis/references/reference-syntax.js';
import type { ScriptReference } from '../../analysis/references/script-references.js';
import { findSiblingReferences, type SiblingReferences } from '../../analysis/references/sibling-references.js';
import {
  findBasenameMatches,
  findCaseMatch,
  findFuzzyMatch,
  findOwningSkills,
  findRelocatedFile,
  listPathsInSkill,
  type MissingResolution,
  startsInSkill,
} from '../../analysis/references/similar-files.js';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { type BaseTarget, findBaseTargets, mapPathToHead } from '../../baseline/removed-targets.js';
import type { SkillChange } from '../../baseline/skill-change.js';
import { type FileRole, isCommonFileName } from '../../classify/file-role.js';
import { getReferenceIntent, isInQuotation, type ReferenceIntent } from '../../classify/reference-intent.js';
import { getOrCompute, groupBy, memoize } from '../../core/collections.js';
import { getBasename, getDirname, joinPath } from '../../core/paths.js';
import { isGitIgnored } from '../../fs/gitignore.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import type { Skill } from '../../project/skill.js';
import { createUsageLookup, type PathUsage } from './path-usage.js';

/** Features that are expensive to compute are functions. */
export interface ReferenceFeatures extends PathUsage {
  readonly analysis: SkillAnalysis;
  readonly reference: MarkdownReference | ScriptReference;
  readonly target: MissingResolution;
  readonly baseTarget: BaseTarget | undefined;

  // The file that contains the reference
  readonly isInSkillFile: boolean;
  readonly isReachable: boolean;
  readonly isInExecutedScript: boolean;
  readonly role: FileRole;

  // Syntax
  readonly syntaxContext: ReferenceSyntax['syntaxContext'] | ScriptReference['form'];
  readonly use: ReferenceSyntax['use'];
  readonly isAfterCd: boolean;
  /** The specifier has neither a directory nor a variable. */
  readonly isBare: boolean;
  readonly hasExtension: boolean;

  // File system
  readonly startsInSkill: boolean;
  readonly isGitIgnored: boolean;
  /** The file exists on disk, but git does not track it. */
  readonly isUntracked: boolean;
  readonly getSiblings: () => SiblingReferences | undefined;
  readonly getOwningSkills: () => readonly string[];
  readonly getCaseMatch: () => string | undefined;
  readonly getFuzzyMatch: () => string | undefined;

  // Used only by the heuristics
  readonly getIntent: () => ReferenceIntent;
  /** Returns all references in the same document. */
  readonly getDocumentReferences: () => readonly MarkdownReference[];
  /** Returns the unresolved references of the skill that have the same basename, this one included. */
  readonly getBasenameGroup: () => readonly ReferenceFeatures[];
}

const EXTENSION = /\.[A-Za-z][A-Za-z\d]{0,11}$/;

/** Returns the features of every unresolved reference that may refer to a bundled file. */
export async function collectFeatures(
  analysis: SkillAnalysis,
  change: SkillChange | undefined,
): Promise<ReferenceFeatures[]> {
  const { skill, referenceGraph, fileIndex } = analysis;
  const [references, baseTargets] = await Promise.all([
    referenceGraph.getAllReferences(),
    change && findBaseTargets(analysis, change),
  ]);
  const getReferencesByDocument = memoize(() =>
    groupBy(referenceGraph.getMarkdownReferences(), ({ document }) => document),
  );
  const getDocumentReferences = (document: MarkdownDocument): readonly MarkdownReference[] =>
    getReferencesByDocument().get(document) ?? [];
  const siblingsByDocument = new Map<MarkdownDocument, Map<MarkdownReference, SiblingReferences>>();
  const getSiblings = (reference: MarkdownReference | ScriptReference): SiblingReferences | undefined => {
    if (!('document' in reference)) return undefined;
    const { document } = reference;
    return getOrCompute(siblingsByDocument, document, () =>
      findSiblingReferences(document, getDocumentReferences(document)),
    ).get(reference);
  };
  const hasUntrackedFile = (paths: readonly string[]): boolean =>
    paths.some((path) => fileIndex.fileSystem.isIgnored?.(path));

  const candidates = [...new Set([...references, ...(baseTargets?.keys() ?? [])])].flatMap((reference) => {
    const { resolution, specifier, source } = reference;
    const baseTarget = baseTargets?.get(reference);
    if (resolution.kind === 'missing')
      return baseTarget || isCandidate(analysis, reference, resolution, getSiblings)
        ? { reference, target: resolution, baseTarget }
        : [];
    // A possible package name, or a path with an unknown variable, is missing only if it resolved in the base or
    // matches an untracked file.
    if (
      !baseTarget &&
      !(resolution.kind === 'unknown' && 'candidatePaths' in reference && hasUntrackedFile(reference.candidatePaths))
    )
      return [];
    const missing: MissingResolution = {
      kind: 'missing',
      path: specifier,
      baseDirectories: [getDirname(source.path)],
      baseVariable: false,
    };
    return { reference, target: missing, baseTarget };
  });
  if (candidates.length === 0) return [];

  const [reachablePaths, syntaxByReference, executedScripts, isSkillIgnored] = await Promise.all([
    referenceGraph.getReachablePaths(),
    analyzeReferenceSyntax(
      analysis,
      candidates.flatMap(({ reference }) => ('document' in reference ? reference : [])),
    ),
    candidates.some(({ reference }) => 'use' in reference && reference.use === 'run')
      ? findExecutedScripts(analysis)
      : undefined,
    isGitIgnored(fileIndex, skill.skillFilePath),
  ]);
  // An ignore pattern does not exempt a file that was committed although the pattern matched it.
  const isIgnoredByPattern = async (
    target: MissingResolution,
    baseTarget: BaseTarget | undefined,
  ): Promise<boolean> => {
    if (isSkillIgnored) return false;
    if (!change || !baseTarget)
      return isGitIgnored(
        fileIndex,
        listPathsInSkill(skill, target)[0] ?? joinPath(target.baseDirectories[0] ?? '.', target.path),
      );
    const path = mapPathToHead(baseTarget.path, change.base.skill, skill);
    return (await isGitIgnored(fileIndex, path)) && !(await isGitIgnored(change.base.fileIndex, baseTarget.path));
  };
  const parsedCandidates = candidates.map((candidate) => {
    const { reference } = candidate;
    const syntax =
      'document' in reference ? syntaxByReference.get(reference) : { ...reference, syntaxContext: reference.form };
    return {
      ...candidate,
      syntaxContext: syntax?.syntaxContext ?? 'prose',
      use: syntax?.use,
      isAfterCd: 'document' in reference && syntaxByReference.get(reference)?.isAfterCd === true,
    };
  });
  const getUsage = createUsageLookup(analysis, parsedCandidates);
  const getFeaturesByBasename = memoize(() => groupBy(features, ({ target }) => getBasename(target.path)));

  const features: ReferenceFeatures[] = [];
  for (const candidate of parsedCandidates) {
    const { reference, target, baseTarget } = candidate;
    const { path } = reference.source;
    const isInSkillFile = path === skill.skillFilePath && skill.kind !== 'document';
    const getOwningSkills = memoize(() => findOwningSkills(analysis, target));
    features.push({
      ...candidate,
      ...getUsage(candidate),
      analysis,
      isInSkillFile,
      isReachable: reachablePaths.has(path),
      isInExecutedScript: executedScripts?.has(path) === true,
      role: isInSkillFile ? 'content' : await analysis.getFileRole(path),
      isBare: !target.baseVariable && !target.path.includes('/'),
      hasExtension: EXTENSION.test(target.path),
      startsInSkill: startsInSkill(analysis, target),
      isGitIgnored: await isIgnoredByPattern(target, baseTarget),
      isUntracked: hasUntrackedFile(
        'candidatePaths' in reference ? reference.candidatePaths : listPathsInSkill(skill, target),
      ),
      getSiblings: () => getSiblings(reference),
      getOwningSkills,
      getCaseMatch: memoize(() => findCaseMatch(analysis, target, path)),
      getFuzzyMatch: memoize(() => findFuzzyMatch(analysis, target)),
      getIntent: memoize(() =>
        'document' in reference ? classifyIntent(skill, reference, getOwningSkills()) : 'neutral',
      ),
      getDocumentReferences: () => ('document' in reference ? getDocumentReferences(reference.document) : []),
      getBasenameGroup: () => getFeaturesByBasename().get(getBasename(target.path)) ?? [],
    });
  }
  return features;
}

/**
 * Most paths in prose refer to the user's files. This prefilter avoids running the Markdown and shell parsers on them.
 */
function isCandidate(
  analysis: SkillAnalysis,
  reference: MarkdownReference | ScriptReference,
  target: MissingResolution,
  getSiblings: (reference: MarkdownReference) => SiblingReferences | undefined,
): boolean {
  if (reference.form !== 'text') return true;
  const { path, baseVariable } = target;
  if (path.endsWith('/')) return false;
  if (baseVariable) return true;
  if (startsInSkill(analysis, target)) return EXTENSION.test(path) || findFuzzyMatch(analysis, target) !== undefined;
  if (!EXTENSION.test(path)) return false;
  if (path.includes('/'))
    return (
      (findCaseMatch(analysis, target, reference.source.path) ?? findRelocatedFile(analysis, target)) !== undefined
    );
  if (isCommonFileName(path)) return false;
  const isListItem = /[-*+] [*`]*$/.test(reference.source.getLinePrefix(reference.start, 8));
  return (
    findBasenameMatches(analysis, target).length > 0 ||
    findFuzzyMatch(analysis, target) !== undefined ||
    (isListItem &&
      reference.source.path === analysis.skill.skillFilePath &&
      Boolean(getSiblings(reference)?.resolvedCount))
  );
}

/** The intent is `external` if the line names one of `owningSkills`, the other skills that have the file. */
function classifyIntent(
  { directory }: Skill,
  reference: MarkdownReference,
  owningSkills: readonly string[],
): ReferenceIntent {
  const { source, start, end } = reference;
  if (isInQuotation(reference)) return 'example';
  const names = owningSkills.map(getBasename).filter((name) => name !== getBasename(directory));
  const line = source.getEnclosingLineSpan(start);
  const continuesLine = !/^\s*(?:[-*+|]|\d+\.) /.test(source.getLinePrefix(start));
  const text = [
    continuesLine ? source.getLinePrefix(Math.max(0, line.start - 1)) : '',
    source.getLinePrefix(start, 1000),
    source.text.slice(end, Math.min(end + 1000, line.end)),
  ].join(' ');
  const words = new Set(names.length > 0 ? text.match(/[\w-]+/g) : []);
  return names.some((name) => words.has(name)) ? 'external' : getReferenceIntent(reference);
}

import { groupBy, memoize } from '../../core/collections.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import type { SkillContext } from '../../project/skill-context.js';
import type { BundledFile, Script } from '../types.js';
import { findMarkdownReferences, type MarkdownReference } from './markdown-references.js';
import { findReachableFiles } from './reachability.js';
import { ReferenceResolver } from './resolver.js';
import { findComputedPathReferences, findImportReferences, type ScriptReference } from './script-references.js';
import { computeShortestPaths, type ReachabilityEntry } from './shortest-paths.js';
import { findUsedFiles } from './used-files.js';

/** The references between a skill's files. Each view is computed on first use. */
export interface ReferenceGraph {
  readonly resolver: ReferenceResolver;
  /** Returns the references in every document, reachable or not, including those in hook commands. */
  readonly getMarkdownReferences: () => readonly MarkdownReference[];
  /** Returns the local imports of every script. */
  readonly getImportReferences: () => readonly ScriptReference[];
  /** Returns the Markdown references, the imports, and the paths that scripts compute. It parses the scripts. */
  readonly getAllReferences: () => Promise<readonly (MarkdownReference | ScriptReference)[]>;
  /** Returns the shortest path to each file that an agent is directed to, keyed by file path. */
  readonly getReachabilityEntries: () => ReadonlyMap<string, ReachabilityEntry>;
  /**
   * Returns the paths that the proofs treat as reachable from `SKILL.md`. Unlike `getReachabilityEntries`, it does not
   * depend on file names or wording.
   */
  readonly getReachablePaths: () => Promise<ReadonlySet<string>>;
  /** Returns the paths that have a reachability entry, and those that their code loads or may load. */
  readonly getUsedPaths: () => ReadonlySet<string>;
}

export interface ReferenceGraphInput {
  readonly files: readonly BundledFile[];
  /** `SKILL.md` is first, if it was read. */
  readonly documents: readonly MarkdownDocument[];
  readonly scripts: readonly Script[];
  /** The Markdown files of nested skills, which this skill may read as if they were its own. */
  readonly nestedDocuments: readonly MarkdownDocument[];
}

export function createReferenceGraph(
  context: SkillContext,
  { files, documents, scripts, nestedDocuments }: ReferenceGraphInput,
): ReferenceGraph {
  const { skill } = context;
  const resolver = new ReferenceResolver(context);
  const findReferences = (sourceDocuments: readonly MarkdownDocument[]): MarkdownReference[] =>
    sourceDocuments.flatMap((document) => findMarkdownReferences(skill, resolver, document));
  // A case mismatch should produce one finding, so its target and that file's references still count as reachable.
  const resolveIgnoringCase = (reference: MarkdownReference): MarkdownReference => {
    const paths =
      reference.resolution.kind === 'missing' ? resolver.findCaseInsensitiveMatches(reference.resolution) : [];
    return paths.length > 0 ? { ...reference, resolution: { kind: 'internal', paths, matchedBy: 'path' } } : reference;
  };
  const getMarkdownReferences = memoize(() => findReferences(documents));
  const getImportReferences = memoize(() => scripts.flatMap((script) => findImportReferences(skill, resolver, script)));
  const getMarkdownEdges = memoize(() =>
    [...getMarkdownReferences(), ...findReferences(nestedDocuments)].map(resolveIgnoringCase),
  );
  const getReachabilityEntries = memoize(() =>
    computeShortestPaths(skill.skillFilePath, documents, getMarkdownEdges()),
  );
  const getAllReferences = memoize(async () => {
    const computedReferences = Promise.all(
      scripts.map((script) => findComputedPathReferences(context, resolver, script)),
    );
    return [...getMarkdownReferences(), ...getImportReferences(), ...(await computedReferences).flat()];
  });
  const getReachablePaths = memoize(async () =>
    findReachableFiles(skill, [
      ...getMarkdownEdges(),
      ...(await getAllReferences()).filter((reference) => 'use' in reference),
    ]),
  );
  const getUsedPaths = memoize(() =>
    findUsedFiles(
      files,
      [skill.skillFilePath, ...getReachabilityEntries().keys()],
      groupBy(getImportReferences(), ({ source }) => source.path),
    ),
  );
  return {
    resolver,
    getMarkdownReferences,
    getImportReferences,
    getAllReferences,
    getReachabilityEntries,
    getReachablePaths,
    getUsedPaths,
  };
}

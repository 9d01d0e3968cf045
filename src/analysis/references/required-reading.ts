import { hasReadVerb, isRequiredReadInstruction } from '../../classify/required-read.js';
import { getDirname, joinPath } from '../../core/paths.js';
import { getMatchSpan } from '../../core/source-file.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import { SKILL_FILE_NAME } from '../../project/discovery.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import { findMarkdownReferences, type MarkdownReference } from './markdown-references.js';

const MAX_REQUIRED_FILE_COUNT = 100;
/** Such as "the `style` skill" or "skill `kit:style`". */
const NAMED_SKILL = /[`*](?:[\w-]+:)?([a-z][\w-]*)[`*]+ skill\b|\bskill [`*]+(?:[\w-]+:)?([a-z][\w-]*)[`*]/g;

/** Returns the files and skills that the body instructs the agent to read on every activation, transitively. */
export async function findRequiredReading(context: SkillAnalysis): Promise<MarkdownDocument[]> {
  const { skillDocument } = context;
  if (!skillDocument) return [];
  const documentsByPath = new Map([[skillDocument.source.path, skillDocument]]);
  // The loop also visits the documents that it adds.
  for (const document of documentsByPath.values()) {
    for (const path of findRequiredPaths(context, document)) {
      const requiredDocument =
        documentsByPath.has(path) || documentsByPath.size > MAX_REQUIRED_FILE_COUNT
          ? undefined
          : await context.loadDocument(path);
      if (requiredDocument) documentsByPath.set(path, requiredDocument);
    }
  }
  return [...documentsByPath.values()].slice(1);
}

function findRequiredPaths(context: SkillAnalysis, document: MarkdownDocument): string[] {
  if (!hasReadVerb(document)) return [];
  const isBundled = context.documents.includes(document);
  const references = isBundled
    ? context.referenceGraph.getMarkdownReferences().filter((reference) => reference.document === document)
    : findMarkdownReferences(context.skill, context.referenceGraph.resolver, document);
  const filePaths = references.flatMap((reference) => {
    const path = isBundled ? getReferencedFilePath(reference) : resolveFromSourceDirectory(context, reference);
    return path?.endsWith('.md') && isRequiredReadInstruction(document, reference) ? path : [];
  });
  const siblingSkillPaths = Array.from(document.source.text.matchAll(NAMED_SKILL)).flatMap((match) =>
    isRequiredReadInstruction(document, getMatchSpan(match))
      ? joinPath(getDirname(context.skill.directory), `${match[1] ?? match[2] ?? ''}/${SKILL_FILE_NAME}`)
      : [],
  );
  return [...filePaths, ...siblingSkillPaths];
}

function getReferencedFilePath({ resolution, fragment, form, specifier }: MarkdownReference): string | undefined {
  // A link to one section does not require the whole file.
  if (fragment !== undefined) return undefined;
  // A path relative to the repository root, such as `docs/SPEC.md`, may refer to the user's project.
  const isSkillRelative = form === 'link' || /^\.\.\/|^[${]|\/SKILL\.md$/.test(specifier);
  if (resolution.kind === 'external') return isSkillRelative ? resolution.path : undefined;
  const isOneFile =
    resolution.kind === 'internal' &&
    resolution.paths.length === 1 &&
    (resolution.matchedBy === 'path' || resolution.matchedBy === 'name');
  return isOneFile ? resolution.paths[0] : undefined;
}

/** Resolves a reference in another skill's file relative to that file's directory. */
function resolveFromSourceDirectory(
  { fileIndex }: SkillAnalysis,
  { source, specifier, fragment }: MarkdownReference,
): string | undefined {
  const path = joinPath(getDirname(source.path), specifier);
  return fragment === undefined && fileIndex.resolvePath(path).kind === 'file' ? path : undefined;
}

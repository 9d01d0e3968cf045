import { mapConcurrently, memoize } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { getBasename, isMarkdown, joinPath } from '../core/paths.js';
import { BOM, type SourceFile } from '../core/source-file.js';
import type { FileEntry } from '../fs/file-system.js';
import type { TextReader } from '../fs/read-text.js';
import { getFrontmatter } from '../parsers/frontmatter/frontmatter.js';
import { checkMarkdownComplexity } from '../parsers/markdown/complexity.js';
import { MarkdownDocument } from '../parsers/markdown/document.js';
import type { LinkCache } from '../parsers/markdown/elements.js';
import { SKILL_FILE_NAME } from '../project/discovery.js';
import type { SkillContext } from '../project/skill-context.js';
import { readBundledFiles } from './bundled-files.js';
import { findAutoCommands } from './capabilities/auto-commands.js';
import { findRemoteExecutions } from './capabilities/remote-execution.js';
import { createRoleLookup } from './executed-scripts.js';
import { createReferenceGraph } from './references/reference-graph.js';
import { findRequiredReading } from './references/required-reading.js';
import { loadRootSkill } from './root-skill.js';
import { analyzeSkillCode } from './script-analysis.js';
import { loadScripts } from './script-loader.js';
import type { SkillAnalysis } from './skill-analysis.js';
import type { BundledFileSet, RootScope } from './types.js';

export interface SkillReaders {
  /** Reads the skill's own files. */
  readonly read: TextReader;
  /** Reads link targets outside the skill, which several skills may share. */
  readonly readShared: TextReader;
  readonly linkCache: LinkCache;
}

const getOffsetAfterBom = ({ text }: SourceFile): number => (text.startsWith(BOM) ? 1 : 0);

const parseMarkdownFile = (source: SourceFile, linkCache: LinkCache): MarkdownDocument =>
  new MarkdownDocument(source, getOffsetAfterBom(source), { linkCache });

function parseSkillDocument(skillFile: SourceFile, linkCache: LinkCache): MarkdownDocument {
  const { span, body } = getFrontmatter(skillFile);
  // Start at the beginning of the body's first line, since its indentation is significant.
  return new MarkdownDocument(
    skillFile,
    Math.max(getOffsetAfterBom(skillFile), span.end, skillFile.getEnclosingLineSpan(body.start).start),
    { linkCache },
  );
}

const MAX_NESTED_DOCUMENT_COUNT = 500;

/**
 * Reads the files of a skill. `changedPaths`, the files that the change touches, is used only for a skill at the
 * repository root.
 */
export function loadSkill(
  context: SkillContext,
  readers: SkillReaders,
  changedPaths: readonly string[] = [],
): Promise<SkillAnalysis> {
  const load = async (entries: Iterable<readonly [string, FileEntry]>, rootScope?: RootScope): Promise<SkillAnalysis> =>
    createSkillAnalysis(context, await readBundledFiles(context, readers.read, entries), readers, rootScope);
  return context.skill.directory === '.'
    ? loadRootSkill(context.skill, changedPaths, load)
    : load(context.skill.entries);
}

async function createSkillAnalysis(
  context: SkillContext,
  { files: listedFiles, limitError }: BundledFileSet,
  readers: SkillReaders,
  rootScope?: RootScope,
): Promise<SkillAnalysis> {
  const { files, scripts } = await loadScripts(context, readers.read, listedFiles);
  const markdownFiles = files.filter(({ name, readError }) => isMarkdown(name) && !readError);
  const skillFile = markdownFiles.find(({ path }) => path === context.skill.skillFilePath)?.source;
  const skillDocument = skillFile?.getDerived(parseSkillDocument, readers.linkCache);
  const otherDocuments = markdownFiles.flatMap(({ source }) =>
    source && source !== skillFile ? source.getDerived(parseMarkdownFile, readers.linkCache) : [],
  );
  const documents = skillDocument ? [skillDocument, ...otherDocuments] : otherDocuments;
  const documentsByPath = new Map(documents.map((document) => [document.source.path, document]));
  const vendoredFileSet = await readBundledFiles(context, readers.read, rootScope ? [] : context.skill.vendoredEntries);
  const analysis: SkillAnalysis = {
    ...context,
    files,
    limitError,
    rootScope,
    skillDocument,
    documents,
    vendoredFileSet,
    sourceFiles: [...files, ...vendoredFileSet.files].flatMap(
      ({ source, readError }) => source ?? readError?.fallbackText ?? [],
    ),
    scripts,
    referenceGraph: createReferenceGraph(context, {
      files,
      documents,
      scripts,
      nestedDocuments: await loadNestedDocuments(context, documents, readers),
    }),
    getAutoCommands: memoize(() => findAutoCommands(skillDocument)),
    getAnalyzedCode: memoize(() => analyzeSkillCode(analysis)),
    getRemoteExecutions: memoize(() => findRemoteExecutions(analysis)),
    getRequiredReading: memoize(() => findRequiredReading(analysis)),
    getFileRole: createRoleLookup(() => analysis),
    loadDocument: async (path) => documentsByPath.get(path) ?? loadSharedDocument(context, path, readers),
  };
  return analysis;
}

/** Loads the Markdown files of each nested skill whose directory name appears in `documents`. */
async function loadNestedDocuments(
  context: SkillContext,
  documents: readonly MarkdownDocument[],
  readers: SkillReaders,
): Promise<MarkdownDocument[]> {
  const referencedSkills = context.skill.nestedSkills.filter(({ directory }) =>
    documents.some(({ source }) => source.text.includes(`${getBasename(directory)}/`)),
  );
  const paths = referencedSkills.flatMap(({ directory, entries }) =>
    Array.from(entries.keys(), (name) => joinPath(directory, name)),
  );
  const nestedDocuments = await mapConcurrently(paths.filter(isMarkdown).slice(0, MAX_NESTED_DOCUMENT_COUNT), (path) =>
    loadSharedDocument(context, path, readers),
  );
  return nestedDocuments.filter((document) => document !== undefined);
}

async function loadSharedDocument(
  { fileIndex }: SkillContext,
  path: string,
  readers: SkillReaders,
): Promise<MarkdownDocument | undefined> {
  const resolvedPath = fileIndex.resolvePath(path);
  if (resolvedPath.kind !== 'file' || !isMarkdown(path)) return undefined;
  const { source } = await readers.readShared(fileIndex.fileSystem, resolvedPath.entry, LIMITS.markdownBytes);
  if (!source || source.getDerived(checkMarkdownComplexity)) return undefined;
  return source.getDerived(
    getBasename(path) === SKILL_FILE_NAME ? parseSkillDocument : parseMarkdownFile,
    readers.linkCache,
  );
}

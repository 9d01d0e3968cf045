import { type CompletionItem, CompletionItemKind } from 'vscode-languageserver';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { getDirname, getRelativePath, joinPath } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import type { Skill } from '../../project/skill.js';
import { toLspRange } from './positions.js';

const PARTIAL_PATH = /[\p{L}\p{N}_./-]{0,300}$/u;
const AFTER_VARIABLE = /\}$/;
const MAX_DEFINITION_TARGETS = 50;

/** Returns the files that the reference or import at `offset` resolves to. */
export async function findDefinitionPaths(
  analysis: SkillAnalysis,
  source: SourceFile,
  offset: number,
): Promise<string[]> {
  const reference = (await analysis.referenceGraph.getAllReferences()).find(
    (candidate) => candidate.source.path === source.path && candidate.start <= offset && offset <= candidate.end,
  );
  const resolution = reference?.resolution;
  const paths =
    resolution?.kind === 'internal' ? resolution.paths : resolution?.kind === 'external' ? [resolution.path] : [];
  return paths.filter((path) => analysis.fileIndex.resolvePath(path).kind === 'file').slice(0, MAX_DEFINITION_TARGETS);
}

/** Completes a path at `offset`: relative to `source` in a link, and relative to the skill directory elsewhere. */
export function getPathCompletions(skill: Skill, source: SourceFile, offset: number): CompletionItem[] {
  const linePrefix = source.getLinePrefix(offset, 400);
  const partialPath = PARTIAL_PATH.exec(linePrefix)?.[0] ?? '';
  const precedingText = linePrefix.slice(0, linePrefix.length - partialPath.length);
  const isLink = precedingText.endsWith('](');
  const isCodeSpanStart = precedingText.endsWith('`') && precedingText.split('`').length % 2 === 0;
  if (!isLink && !isCodeSpanStart && !partialPath.includes('/')) return [];
  const preservedPrefix = partialPath.startsWith('./')
    ? './'
    : partialPath.startsWith('/') && AFTER_VARIABLE.test(precedingText)
      ? '/'
      : '';
  const baseDirectory = isLink ? getDirname(source.path) : skill.directory;
  const range = toLspRange(source, { start: offset - partialPath.length + preservedPrefix.length, end: offset });
  return [...skill.entries.keys()]
    .map((name) => joinPath(skill.directory, name))
    .filter((path) => path !== source.path)
    .map((path) => getRelativePath(baseDirectory, path))
    .map((path) => ({
      label: path,
      kind: CompletionItemKind.File,
      textEdit: { range, newText: isLink ? path.replaceAll(' ', '%20') : path },
    }));
}

import { CLIENT_FILES } from '../../clients/registry.js';
import { getOrCompute } from '../../core/collections.js';
import { getAncestorPaths, getBasename, getStem, isMarkdown } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { isDependencyManifest } from '../../parsers/scripts/dependencies.js';
import type { BundledFile } from '../types.js';
import type { ScriptReference } from './script-references.js';

/** In Markdown a stem counts only where it cannot be an ordinary word: `frame_composer`, or `easing import`. */
const STEM_IN_PROSE = /\b[A-Za-z\d]+_\w+|\b\w+(?= import )/g;

/**
 * Returns `reachablePaths` and everything that they load. Code can also name files in ways that cannot be resolved, so
 * a file counts as used if its stem or one of its directory names is a word in code that is used.
 */
export function findUsedFiles(
  files: readonly BundledFile[],
  reachablePaths: readonly string[],
  importsByPath: ReadonlyMap<string, readonly ScriptReference[]>,
): Set<string> {
  const usedPaths = new Set(reachablePaths);
  for (const { path, name } of files)
    if (CLIENT_FILES.includes(name) || isDependencyManifest(name)) usedPaths.add(path);
  const filesByPath = new Map(files.map((file) => [file.path, file]));
  const filesByKeyword = new Map<string, BundledFile[]>();
  for (const file of files.filter(({ path }) => !usedPaths.has(path))) {
    for (const word of getPathKeywords(file.name))
      getOrCompute(filesByKeyword, word, (): BundledFile[] => []).push(file);
  }
  // The loop also visits the paths that it adds.
  for (const path of usedPaths) {
    const { name, source } = filesByPath.get(path) ?? {};
    if (name === undefined || !source || filesByKeyword.size === 0) continue;
    for (const { resolution } of importsByPath.get(path) ?? [])
      if (resolution.kind === 'internal') for (const importedPath of resolution.paths) usedPaths.add(importedPath);
    for (const word of source.getDerived(extractFileNameTokens)) {
      for (const file of filesByKeyword.get(word) ?? [])
        if (!isMarkdown(name) || word === getStem(file.name)) usedPaths.add(file.path);
    }
  }
  return usedPaths;
}

const extractFileNameTokens = ({ path, text }: SourceFile): Set<string> =>
  new Set(text.match(isMarkdown(path) ? STEM_IN_PROSE : /[\w-]+/g));

function getPathKeywords(name: string): string[] {
  const directories = getAncestorPaths(name).slice(1, -1).map(getBasename);
  return [
    getBasename(name).split('.')[0] ?? '',
    ...directories.filter((directory) => !/^(?:scripts|references?)$/.test(directory)),
  ];
}

import { isBuiltin } from 'node:module';
import { getMatchSpan } from '../../../core/source-file.js';
import { isGuarded } from '../import-scanning.js';
import type { LocalImport, PackageImport } from '../language.js';
import { splitOnWhitespace } from '../word-list.js';

const IMPORT_PREFIX = String.raw`\b(?:from|import|require) ?(?<call>\(\s*)?`;
const PACKAGE_SPECIFIER = String.raw`${IMPORT_PREFIX}["'](?:npm:)?(?<name>@[\w.-]+\/[\w.-]+|\w[\w.-]*)(?:[/@][^"'\n]*)?["']`;
const RELATIVE_SPECIFIER = String.raw`${IMPORT_PREFIX}["'](?<specifier>\.\.?\/[^"'\n?#]*)(?:[?#][^"'\n]*)?["'](?! ?\+)`;
/** Consumes strings, template literals and comments, so that imports inside them are skipped. */
const STRING_OR_COMMENT = String.raw`\x60(?:[^\x60\\]|\\[^])*\x60|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|(?<!\S)\/\*[^]*?(?:\*\/|$)`;
const RELATIVE_IMPORT = new RegExp(`${RELATIVE_SPECIFIER}|${STRING_OR_COMMENT}`, 'dg');
const PACKAGE_IMPORT = new RegExp(`${PACKAGE_SPECIFIER}|${STRING_OR_COMMENT}`, 'g');
const TOP_LEVEL_IMPORT_PREFIX = /(?:^|\n)(?:import [\w\s{},*$]*|(?:const|let|var) [\w\s{},:$]+= )?$/;
const TYPE_IMPORT_PREFIX = /\b(?:import|export) type [^"';]*$/;
const MODULE_EXTENSIONS = splitOnWhitespace('.js .ts .mjs .cjs .mts .cts .tsx .jsx .json .node .d.ts');

export function findJavaScriptPackageImports(text: string): PackageImport[] {
  return Array.from(text.matchAll(PACKAGE_IMPORT)).flatMap((match) => {
    const name = match.groups?.name;
    if (name === undefined || isBuiltin(name) || name === 'bun') return [];
    const precedingText = text.slice(Math.max(0, match.index - 2000), match.index);
    if (TYPE_IMPORT_PREFIX.test(precedingText)) return [];
    const statementPrefix = TOP_LEVEL_IMPORT_PREFIX.exec(precedingText)?.[0];
    const start = match.index - (statementPrefix?.replace(/^\n/, '').length ?? 0);
    return { name, isOptional: statementPrefix === undefined, start, end: getMatchSpan(match).end };
  });
}

/** A specifier may omit the extension or `/index`, and a TypeScript file is imported by its compiled name. */
function getCandidatePaths(specifier: string): string[] {
  const typeScriptPaths = ['.$1ts', '.$1tsx', '.d.$1ts'].map((extension) =>
    specifier.replace(/\.([cm]?)jsx?$/, extension),
  );
  const pathsWithExtension = ['', '/index'].flatMap((suffix) =>
    MODULE_EXTENSIONS.map((extension) => specifier + suffix + extension),
  );
  return [...new Set([specifier, ...typeScriptPaths, ...pathsWithExtension, `${specifier}/package.json`])];
}

export function findJavaScriptLocalImports(text: string): LocalImport[] {
  if (!/["']\.\.?\//.test(text)) return [];
  return Array.from(text.matchAll(RELATIVE_IMPORT)).flatMap(({ groups, indices, index }) => {
    const [start, end] = indices?.groups?.specifier ?? [];
    if (start === undefined || end === undefined) return [];
    const isOptional =
      groups?.call === undefined
        ? TYPE_IMPORT_PREFIX.test(text.slice(Math.max(0, index - 500), index))
        : isGuarded(text, start) || /^["']\)\s*\.catch/.test(text.slice(end, end + 40));
    return { start, end, candidatePaths: getCandidatePaths(text.slice(start, end)), searchScope: 'beside', isOptional };
  });
}

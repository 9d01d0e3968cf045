// Lexical helpers that the import scanners of all languages share.
import type { LocalImport } from './language.js';

const GUARD_STATEMENT = /^[\s}]*(?:try|if|elif|else|except|catch|case)\b/;
const MAX_LOOKBEHIND_LENGTH = 4000;

/** Returns true if indentation shows that `offset` is inside a `try` block or a conditional. */
export function isGuarded(text: string, offset: number): boolean {
  const precedingLines = text.slice(Math.max(0, offset - MAX_LOOKBEHIND_LENGTH), offset).split('\n');
  let blockIndent = Infinity;
  for (const line of precedingLines.reverse()) {
    const lineIndent = line.search(/\S/);
    if (lineIndent < 0 || lineIndent >= blockIndent) continue;
    if (GUARD_STATEMENT.test(line)) return true;
    if (lineIndent === 0) break;
    blockIndent = lineIndent;
  }
  return false;
}

/**
 * Returns the files that a shell script sources by a literal path, which is relative to the working directory.
 * `pattern` must have the `d` and `g` flags, and capture the path in group 1.
 */
export function findSourcedFiles(text: string, pattern: RegExp): LocalImport[] {
  return Array.from(text.matchAll(pattern), ({ 1: path = '', indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return {
      start,
      end,
      candidatePaths: [path.replaceAll('\\', '/')],
      searchScope: 'above',
      isOptional: isGuarded(text, start),
    };
  });
}

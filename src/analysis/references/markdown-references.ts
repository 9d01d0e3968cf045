import { unescape } from 'node:querystring';
import { getBasename, getDirname, getRelativePath, joinPath } from '../../core/paths.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import { LINK_DEFINITION } from '../../parsers/markdown/blocks.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import type { Skill } from '../../project/skill.js';
import { findPathTokens } from './path-tokens.js';
import type { ReferenceResolver, Resolution } from './resolver.js';

/** A span in one of a skill's files that names a file. */
export interface FileReference extends Span {
  readonly source: SourceFile;
  /** The path as written, without a link's query or fragment. */
  readonly specifier: string;
  readonly resolution: Resolution;
}

export interface MarkdownReference extends FileReference {
  readonly document: MarkdownDocument;
  readonly form: 'link' | 'text';
  readonly fragment?: string;
}

/** Returns true for a link, and for text in link syntax that was not parsed as a link. */
export const hasLinkSyntax = ({ form, source, start }: MarkdownReference): boolean =>
  form === 'link' || source.text.endsWith('](', start);

const LINK_PREFILTER = /\]\((?:([\w./-]+)\))?(?!<?(?:https?|mailto):)|\b(?:href|src)\s*=(?!\s*["']?https?:)/gi;
const EXTERNAL_URL_PATTERN = /^(?:[a-z][\w+.-]*:|\/\/|www\.)/i;

export function findMarkdownReferences(
  skill: Skill,
  resolver: ReferenceResolver,
  document: MarkdownDocument,
): MarkdownReference[] {
  const { path: file, text } = document.source;
  const links = findLinkReferences(skill, resolver, document);
  const literalReferences = findLiteralNameReferences(skill, document);
  const claimedOffsets = new Uint8Array(text.length);
  for (const { start, end } of [...links, ...literalReferences]) claimedOffsets.fill(1, start, end);
  const textReferences = findPathTokens(text, (word, start) => isFileNameCandidate(word, text, start, resolver))
    .filter(({ start, end }) => !claimedOffsets[start] && !claimedOffsets[end - 1])
    .map(({ start, end, specifier }): MarkdownReference => ({
      start,
      end,
      specifier,
      document,
      source: document.source,
      form: 'text',
      resolution: resolver.resolveTextPath(specifier, file),
    }));
  return [...links, ...literalReferences, ...textReferences].sort((a, b) => a.start - b.start);
}

/**
 * Most words with a dot are code, such as `os.path`. Such a `word` is a candidate only if it names a bundled file,
 * starts with `_`, has a Markdown or script extension, or starts a list item.
 */
function isFileNameCandidate(word: string, text: string, start: number, resolver: ReferenceResolver): boolean {
  if (!/^[\w.-]{1,400}[,:]?$/.test(word)) return true;
  return (
    resolver.findFilesByBasename(word.replace(/[.,:]+$/, '')).length > 0 ||
    word.startsWith('_') ||
    /\.(?:md|py|sh|[cm]?[jt]s|ps1|rb)[.,:]?$/.test(word) ||
    /[-*+.] [*`]+$/.test(text.slice(Math.max(0, start - 6), start))
  );
}

function findLinkReferences(
  skill: Skill,
  resolver: ReferenceResolver,
  document: MarkdownDocument,
): MarkdownReference[] {
  const { path: file, text } = document.source;
  const directory = getRelativePath(skill.directory, getDirname(file));
  // A plain path to a bundled file resolves the same way whether or not it is a link, so remark need not parse it.
  const candidates = [...text.matchAll(LINK_PREFILTER), ...(text.includes(']:') ? text.matchAll(LINK_DEFINITION) : [])]
    .filter(([, plainPath]) => plainPath?.includes('.') !== true || !skill.entries.has(joinPath(directory, plainPath)))
    .map((match) => match.index + match[0].length - 1);
  return document.getLinkDestinations(candidates).flatMap(({ start, end, url }) => {
    const [, path = '', fragment] = /^([^?#]*)(?:\?[^#]*)?(?:#(.*))?$/s.exec(url) ?? [];
    if (EXTERNAL_URL_PATTERN.test(url) || (!path && fragment === undefined)) return [];
    const specifier = text.slice(start, end).replace(/(?:\?|(?<!&)#).*/s, '');
    const normalizedPath = unescape(path)
      .replaceAll('\\', '/')
      .replace(/:\d+(?:[-:]\d+)?$/, '');
    const literalResolution = resolver.resolveLink(path || getBasename(file), file);
    const resolution =
      literalResolution.kind === 'internal' || normalizedPath === path
        ? literalResolution
        : resolver.resolveLink(normalizedPath, file);
    return {
      start,
      end,
      document,
      source: document.source,
      form: 'link',
      specifier,
      fragment: fragment && unescape(fragment),
      resolution,
    };
  });
}

/**
 * Searches for file names that the tokenizer cannot delimit: those with spaces, or in a writing system without spaces.
 */
function findLiteralNameReferences(skill: Skill, document: MarkdownDocument): MarkdownReference[] {
  const { text } = document.source;
  const references: MarkdownReference[] = [];
  for (const name of skill.entries.keys()) {
    if (/^[\w./@+-]+$/.test(name)) continue;
    const specifier = text.includes(name) || /^[\w.@+-]+$/.test(getBasename(name)) ? name : getBasename(name);
    const resolution: Resolution = {
      kind: 'internal',
      paths: [joinPath(skill.directory, name)],
      matchedBy: 'path',
      isExact: specifier === name,
    };
    for (let start = text.indexOf(specifier); start >= 0; start = text.indexOf(specifier, start + specifier.length)) {
      references.push({
        start,
        end: start + specifier.length,
        document,
        source: document.source,
        form: 'text',
        specifier,
        resolution,
      });
    }
  }
  return references;
}

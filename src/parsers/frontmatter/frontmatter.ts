import matter from 'gray-matter';
import { isMap, isNode, isScalar, type Node } from 'yaml';
import { getNestedValue } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { BOM, getMatchSpan, type SourceFile, type Span } from '../../core/source-file.js';
import { parseYaml, type YamlParseResult } from '../../core/yaml.js';

export interface FrontmatterField {
  readonly key: string;
  readonly keySpan: Span;
  readonly value: unknown;
  /** The span of the value's source text, or of the key if the value is empty. */
  readonly span: Span;
  readonly isUnquoted: boolean;
  /** The entries of a map, or the items of a list. */
  readonly children: readonly FrontmatterField[];
}

export type FrontmatterParseError =
  | {
      readonly kind:
        'absent' | 'bom' | 'text-before' | 'text-after' | 'unclosed' | 'bad-closing' | 'too-large' | 'not-a-mapping';
      readonly span: Span;
    }
  | { readonly kind: 'colon'; readonly span: Span; readonly colonSpans: readonly Span[] }
  | { readonly kind: 'yaml'; readonly span: Span; readonly error: string; readonly code: string };

export interface Frontmatter {
  /** Undefined if a parse error prevents reading the values. */
  readonly fields?: ReadonlyMap<string, FrontmatterField>;
  readonly parseErrors: readonly FrontmatterParseError[];
  /** The text between the `---` delimiters. */
  readonly span: Span;
  /** The text after the closing delimiter, trimmed. */
  readonly body: Span;
}

/** A `---` after a short preamble, where the next line shows that it opens frontmatter and is not a thematic break. */
const DELIMITER_AFTER_PREAMBLE = /^[ \t]*(?=---[ \t]*\n\s{0,20}(?:name|description)[:：])/m;
const CLOSING_DELIMITER = '\n---';
const INVALID_COLON_PATTERN = /^([\w-]+) ?(?:：[ \u3000]*|:[\u00A0\u3000]+|:(?=[^\s/]))/gm;

export const getFrontmatter = (skillFile: SourceFile): Frontmatter => skillFile.getDerived(parseFrontmatter);

function parseFrontmatter(source: SourceFile): Frontmatter {
  const { text } = source;
  const parseErrors: FrontmatterParseError[] = [];
  const createResult = (span: Span, bodyStart: number, fields?: Frontmatter['fields']): Frontmatter => {
    const end = Math.max(bodyStart, text.trimEnd().length);
    return {
      fields,
      parseErrors,
      span,
      body: { start: end - text.slice(bodyStart, end).trimStart().length, end },
    };
  };

  const contentStart = text.startsWith(BOM) ? 1 : 0;
  const openingStart = findOpeningDelimiter(text, contentStart);
  if (openingStart === undefined) {
    parseErrors.push({ kind: 'absent', span: source.getLineSpan(1) });
    return createResult({ start: 0, end: 0 }, 0);
  }
  const openingEnd = source.getEnclosingLineSpan(openingStart).end;
  if (contentStart > 0) parseErrors.push({ kind: 'bom', span: { start: 0, end: openingEnd } });
  if (openingStart > contentStart)
    parseErrors.push({ kind: 'text-before', span: { start: contentStart, end: openingStart } });
  if (openingEnd > openingStart + 3)
    parseErrors.push({ kind: 'text-after', span: { start: openingStart + 3, end: openingEnd } });
  const isYaml = /^\s*(?:(?:ya?ml)\s*)?$/i.test(text.slice(openingStart + 3, Math.min(openingEnd, openingStart + 100)));

  const block = parseYamlBlock(text.slice(openingEnd), isYaml);
  if (!block) {
    if (isYaml) parseErrors.push({ kind: 'unclosed', span: { start: openingStart, end: openingEnd } });
    return createResult({ start: 0, end: 0 }, openingEnd);
  }
  const span = { start: openingEnd, end: openingEnd + block.text.length };
  const closingLine = source.getEnclosingLineSpan(span.end + 1);
  if (!isYaml) return createResult(span, closingLine.end);
  if (source.slice(closingLine).trimEnd() !== '---') parseErrors.push({ kind: 'bad-closing', span: closingLine });
  const fields = parseBlockFields(block, span.start);
  if (fields instanceof Map) return createResult(span, closingLine.end, fields);
  parseErrors.push(fields);
  return createResult(span, closingLine.end);
}

function findOpeningDelimiter(text: string, contentStart: number): number | undefined {
  if (text.startsWith('---', contentStart)) return contentStart;
  const preamble = text.slice(contentStart, 4000);
  const match = DELIMITER_AFTER_PREAMBLE.exec(preamble);
  const isExample = match !== null && /^(?:```|~~~)/m.test(preamble.slice(0, match.index));
  return match && !isExample ? contentStart + getMatchSpan(match).end : undefined;
}

/** The text between the delimiters, starting at the line break after the opening one. */
interface YamlBlock {
  readonly text: string;
  readonly isTooLarge?: true;
  readonly yaml?: YamlParseResult;
}

/** `rest` is the text from the end of the opening delimiter's line. Returns undefined if the block is not closed. */
function parseYamlBlock(rest: string, isYaml: boolean): YamlBlock | undefined {
  // gray-matter takes quadratic time on blank lines, so truncate its input to the frontmatter limits.
  const truncatedText = rest
    .slice(0, LIMITS.frontmatterCharacters + CLOSING_DELIMITER.length)
    .split('\n', LIMITS.frontmatterLines + 2)
    .join('\n');
  const yaml = (text: string): object => (isYaml ? { yaml: parseYaml(`${text}\n`) } : {});
  // Omit the language tag, because gray-matter would evaluate `---js`. Passing options disables its cache.
  const { matter: text, data } = matter(`---${truncatedText}`, { engines: { yaml } });
  if (text !== truncatedText) return { text, yaml: data.yaml as YamlParseResult | undefined };
  const end = rest.indexOf(CLOSING_DELIMITER);
  return end < 0 ? undefined : { text: rest.slice(0, end), isTooLarge: true };
}

/** `offset` is the start of the block in the file. */
function parseBlockFields(
  { text: block, isTooLarge, yaml }: YamlBlock,
  offset: number,
): Map<string, FrontmatterField> | FrontmatterParseError {
  const delimiterSpan = { start: Math.max(0, offset - 3), end: offset };
  if (isTooLarge) return { kind: 'too-large', span: delimiterSpan };
  const colonSpans = Array.from(block.matchAll(INVALID_COLON_PATTERN), (match) => ({
    ...getMatchSpan(match, offset),
    start: offset + match.index + (match[1]?.length ?? 0),
  }));
  if (colonSpans[0]) return { kind: 'colon', span: colonSpans[0], colonSpans };

  if (!yaml) return { kind: 'not-a-mapping', span: delimiterSpan };
  const toFileOffset = (blockOffset: number): number => offset + Math.min(blockOffset, block.length);
  if ('error' in yaml) {
    return {
      kind: 'yaml',
      error: yaml.error,
      code: yaml.code,
      span: { start: toFileOffset(yaml.span.start), end: toFileOffset(yaml.span.end) },
    };
  }
  const getNodeSpan = (node: Node): Span => {
    const [start = 0, end = 0] = node.range ?? [];
    return { start: toFileOffset(start), end: toFileOffset(start + block.slice(start, end).trimEnd().length) };
  };
  const { contents } = yaml.document;
  if (!isMap(contents)) return { kind: 'not-a-mapping', span: contents ? getNodeSpan(contents) : delimiterSpan };
  return new Map(convertNodeToFields(contents, yaml.value, getNodeSpan).map((field) => [field.key, field]));
}

function convertNodeToFields(node: Node, value: unknown, getNodeSpan: (node: Node) => Span): FrontmatterField[] {
  if (!('items' in node)) return [];
  const entries = isMap(node)
    ? node.items.map(({ key, value: item }) => ({ keyNode: key, key: String(key), item }))
    : node.items.map((item, index) => ({ keyNode: item, key: String(index), item }));
  return entries.map(({ keyNode, key, item }) => {
    const itemValue: unknown = Array.isArray(value) ? value[Number(key)] : getNestedValue(value, key);
    const keySpan = getNodeSpan(isNode(keyNode) ? keyNode : node);
    const span = isNode(item) ? getNodeSpan(item) : keySpan;
    return {
      key,
      keySpan,
      value: itemValue ?? null,
      span: span.end > span.start ? span : keySpan,
      isUnquoted: isScalar(item) && item.type === 'PLAIN',
      children: isNode(item) ? convertNodeToFields(item, itemValue, getNodeSpan) : [],
    };
  });
}

/** Returns the trimmed value of `field`, if it is a non-empty string. */
export function getFieldText(field: FrontmatterField | undefined): string | undefined {
  return (typeof field?.value === 'string' && field.value.trim()) || undefined;
}

/** Also accepts the YAML 1.1 spellings, as clients do. */
export function parseYamlBoolean(value: unknown): boolean | undefined {
  if (typeof value === 'object') return undefined;
  const word = (value as string | number | boolean | undefined)?.toString().toLowerCase() ?? '';
  return ['true', 'yes', 'on', '1'].includes(word)
    ? true
    : ['false', 'no', 'off', '0'].includes(word)
      ? false
      : undefined;
}

/** Matches the line break before a top-level field. */
export const FIELD_START_PATTERN = /\n(?=[\w"'][\w "'-]{0,80}[:：])/g;

/**
 * Returns the fields. If the YAML is invalid, returns those that parse individually, which Claude Code may still use.
 */
export const getRecoverableFields = (skillFile: SourceFile): ReadonlyMap<string, FrontmatterField> =>
  getFrontmatter(skillFile).fields ?? skillFile.getDerived(recoverFields);

function recoverFields(skillFile: SourceFile): Map<string, FrontmatterField> {
  const { span, parseErrors } = getFrontmatter(skillFile);
  const block = parseErrors.some(({ kind }) => kind === 'too-large') ? '' : skillFile.slice(span);
  const starts = Array.from(block.matchAll(FIELD_START_PATTERN), ({ index }) => index);
  return new Map(
    starts.flatMap((start, fieldIndex) => {
      const text = block.slice(start, starts[fieldIndex + 1]);
      const fields = parseBlockFields({ text, yaml: parseYaml(`${text}\n`) }, span.start + start);
      return fields instanceof Map ? [...fields] : parseFieldAsPlainText(text, span.start + start);
    }),
  );
}

/** Parses `text` as a client does that recovers from invalid YAML by quoting the value. */
function parseFieldAsPlainText(text: string, start: number): [string, FrontmatterField][] {
  const [, key, value = ''] = /^\n([\w-]+): +(\S[^]*)/.exec(text) ?? [];
  const span = { start: start + 1, end: start + text.trimEnd().length };
  return key === undefined
    ? []
    : [[key, { key, keySpan: span, value: value.trim(), span, isUnquoted: true, children: [] }]];
}

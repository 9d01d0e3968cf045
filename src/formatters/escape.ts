// A skill's text is untrusted. Each output format must escape it with the matching function in this module.
import { truncateText } from '../core/message.js';
import { toHex, toPrintable } from '../core/printable.js';

/** Escapes workflow commands in `lines`. A runner executes `::command` at the start of a line, after any whitespace. */
export function escapeLogCommands(lines: string): string {
  return lines.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}

/** Serializes `data` to JSON that parses to the same value and is safe to print in a log. */
export function serializeSafeJson(data: unknown): string {
  const toUnicodeEscapes = (text: string): string =>
    text
      .split('')
      .map((unit) => `\\u${toHex(unit.charCodeAt(0))}`)
      .join('');
  return JSON.stringify(data, null, 2).replace(
    /[\x7F-\x9F\u2028-\u202E\u2066-\u2069]|\uDB40[\uDC00-\uDC7F]|#(?=#\[)/g,
    toUnicodeEscapes,
  );
}

export function escapeCommandData(text: string): string {
  return text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
}

export function escapeCommandProperty(text: string): string {
  return escapeCommandData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function getMaxBacktickRunLength(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((maxLength, { length }) => Math.max(maxLength, length), 0);
}

/** Formats `text` as a code span, in which GitHub renders no mentions, links, images or HTML. */
export function formatCodeSpan(text: string, maxLength?: number): string {
  const content = toPrintable(truncateText(text, maxLength)).trim() || ' ';
  const delimiter = '`'.repeat(getMaxBacktickRunLength(content) + 1);
  return delimiter.length > 1 ? `${delimiter} ${content} ${delimiter}` : `\`${content}\``;
}

/**
 * Escapes pipes, since a table is split into cells before code spans are parsed. A backslash before a pipe would cancel
 * the escape, so a space is inserted between them.
 */
export function escapeTableCell(markdown: string): string {
  return markdown.replace(/\\(?=\|)/g, '\\ ').replaceAll('|', '\\|');
}

export function formatCodeBlock(language: string, text: string): string {
  const delimiter = '`'.repeat(Math.max(3, getMaxBacktickRunLength(text) + 1));
  return `${delimiter}${language}\n${text}\n${delimiter}`;
}

/** Formats `text` as a quoted node label. Mermaid decodes `#35;` as the character with that code point. */
export function formatMermaidLabel(text: string): string {
  return `"${toPrintable(truncateText(text, 80)).replace(/[^\p{L}\p{N} ./_-]/gu, (character) => `#${String(character.codePointAt(0))};`)}"`;
}

/** Percent-encodes `path` for a URL in a Markdown link or in SARIF. */
export function encodeUrlPath(path: string): string {
  const encodeSegment = (segment: string): string =>
    encodeURIComponent(segment).replace(/[()*'!~]/g, (character) => `%${toHex(character.charCodeAt(0)).slice(2)}`);
  return Buffer.from(path).toString().split('/').map(encodeSegment).join('/');
}

/** SARIF reads `{0}` as a placeholder. */
export const escapeSarifBraces = (text: string): string => text.replace(/[{}]/g, '$&$&');

/** SARIF reads `[text](url)` in a message as a link. */
export function escapeSarifText(text: string): string {
  return escapeSarifBraces(toPrintable(text)).replace(/[[\]\\]/g, '\\$&');
}

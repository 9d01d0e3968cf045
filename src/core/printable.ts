/** Control characters, invisible characters and bidirectional controls. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF\u{E0000}-\u{E007F}]/gu;

export const toHex = (code: number | undefined): string => (code ?? 0).toString(16).toUpperCase().padStart(4, '0');

/**
 * Returns `text` as a single line without terminal control characters. Also escapes `##[command]`, which an Actions
 * runner executes anywhere in a line.
 */
export function toPrintable(text: string): string {
  return text
    .replace(/[\t\n]/g, ' ')
    .replace(UNPRINTABLE, (character) => `<U+${toHex(character.codePointAt(0))}>`)
    .replaceAll('##[', '## [');
}

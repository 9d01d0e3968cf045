import { stripVTControlCharacters, styleText } from 'node:util';
import { eastAsianWidth } from 'get-east-asian-width';
import type WrapAnsi from 'wrap-ansi';
import { sum } from '../core/collections.js';
import type { Severity } from '../core/finding.js';
import { type Message, renderMessage } from '../core/message.js';
import { toPrintable } from '../core/printable.js';

const MIN_TERMINAL_WIDTH = 40;

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue' | 'cyan';
type Colors = Readonly<Record<Style, (text: string) => string>>;

function createColors(isEnabled: boolean): Colors {
  // The caller has already checked the stream, `NO_COLOR` and `FORCE_COLOR`, so `styleText` must not check them again.
  const createStyler =
    (style: Style) =>
    (text: string): string =>
      isEnabled ? styleText(style, text, { validateStream: false }) : text;
  return {
    bold: createStyler('bold'),
    dim: createStyler('dim'),
    red: createStyler('red'),
    green: createStyler('green'),
    yellow: createStyler('yellow'),
    blue: createStyler('blue'),
    cyan: createStyler('cyan'),
  };
}

export function getDisplayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const visibleText = stripVTControlCharacters(text).replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '');
  return sum(Array.from(visibleText, (character) => eastAsianWidth(character.codePointAt(0) ?? 0)));
}

/** Styles and wraps human-readable output. If the output is not a TTY, `width` is infinite and nothing is wrapped. */
export class Terminal {
  readonly colors: Colors;
  readonly width: number;

  static async create({ isColorEnabled = false, width = Infinity } = {}): Promise<Terminal> {
    // wrap-ansi is loaded lazily, since loading it takes longer than checking a skill.
    return new Terminal(isColorEnabled, width, width === Infinity ? undefined : (await import('wrap-ansi')).default);
  }

  private constructor(
    isColorEnabled: boolean,
    width: number,
    private readonly wrapAnsi?: typeof WrapAnsi,
  ) {
    this.colors = createColors(isColorEnabled);
    this.width = Math.max(MIN_TERMINAL_WIDTH, width);
  }

  colorizeBySeverity(severity: Severity, text: string): string {
    return { error: this.colors.red, warning: this.colors.yellow, notice: this.colors.blue }[severity](text);
  }

  formatMessage(message: Message): string {
    return renderMessage(message, (value) => `\`${this.colors.cyan(toPrintable(value))}\``);
  }

  wrapText(text: string, indent = 0): string {
    const wrapped = this.wrapAnsi?.(text, this.width - indent, { hard: true }) ?? text;
    return wrapped.replace(/^/gm, ' '.repeat(indent));
  }

  /**
   * The first column is left-aligned, and truncated at its start if the table is too wide. The rest are right-aligned.
   */
  formatTable(rows: readonly (readonly string[])[]): string {
    const widths = (rows[0] ?? []).map((_, column) =>
      rows.reduce((maxWidth, row) => Math.max(maxWidth, getDisplayWidth(row[column] ?? '')), 0),
    );
    const availableWidth = Math.max(16, this.width - sum(widths.slice(1).map((width) => width + 2)));
    const firstColumnWidth = Math.min(widths[0] ?? 0, availableWidth);
    const lines = rows.map(([name = '', ...cells]) => {
      const label = truncateStart(name, firstColumnWidth);
      const paddedCells = cells.map(
        (cell, index) => ' '.repeat((widths[index + 1] ?? 0) - getDisplayWidth(cell)) + cell,
      );
      return [label + ' '.repeat(firstColumnWidth - getDisplayWidth(label)), ...paddedCells].join('  ').trimEnd();
    });
    return lines.map((line, index) => (index === 0 ? this.colors.dim(line) : line)).join('\n');
  }
}

/** Returns the longest prefix of `characters` whose display width is at most `width`. */
function takeWithinWidth(characters: readonly string[], width: number): string[] {
  let usedWidth = 0;
  return characters.filter((character) => (usedWidth += getDisplayWidth(character)) <= width);
}

export function truncateEnd(text: string, width: number): string {
  return getDisplayWidth(text) <= width ? text : `${takeWithinWidth(Array.from(text), width - 1).join('')}…`;
}

export function truncateStart(text: string, width: number): string {
  return getDisplayWidth(text) <= width
    ? text
    : `…${takeWithinWidth(Array.from(text).reverse(), width - 1)
        .reverse()
        .join('')}`;
}

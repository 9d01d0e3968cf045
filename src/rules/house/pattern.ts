import { RE2JS } from 're2js';
import { formatNumber, type Message, msg } from '../../core/message.js';
import type { Span } from '../../core/source-file.js';

/** Matching time is proportional to the text length times the RE2 program size. */
const MAX_PROGRAM_SIZE = 5000;
const MULTILINE_SYNTAX = /\\n|\(\?[a-z]*s/;

/** The value of `require` or `forbid`. A pull request can edit it, so it is matched in linear time with RE2. */
export class HouseRulePattern {
  readonly isWildcard: boolean;
  readonly #regex: RE2JS;

  /** Throws if `rawPattern` is not valid RE2 syntax or exceeds `MAX_PROGRAM_SIZE`. */
  constructor(readonly rawPattern: true | string) {
    this.isWildcard = rawPattern === true;
    this.#regex = RE2JS.compile(rawPattern === true ? String.raw`\S.*` : rawPattern, RE2JS.MULTILINE);
    if (this.#regex.programSize() > MAX_PROGRAM_SIZE)
      throw new Error(`the compiled pattern exceeds ${formatNumber(MAX_PROGRAM_SIZE)} instructions`);
  }

  /** A relative clause that describes the pattern in a message. Empty for a wildcard. */
  get matchDescription(): Message {
    return this.rawPattern === true ? [] : msg` that matches ${this.rawPattern}`;
  }

  test(text: string): boolean {
    return this.#regex.test(text);
  }

  /**
   * Yields the first match in each line, or in the whole `text` if the pattern can span lines.
   * Finding every match could take quadratic time.
   */
  *findMatches(text: string): Iterable<Span> {
    if (!this.test(text)) return;
    let offset = 0;
    for (const part of MULTILINE_SYNTAX.test(String(this.rawPattern)) ? [text] : text.split('\n')) {
      const matcher = this.#regex.matcher(part);
      if (matcher.find()) yield { start: offset + matcher.start(), end: offset + matcher.end() };
      offset += part.length + 1;
    }
  }
}

export interface HouseRuleConstraints {
  readonly required?: HouseRulePattern;
  readonly forbidden?: HouseRulePattern;
}

import { getErrorMessage } from './check-error.js';

/** Returns the value at the key path `keys` in parsed YAML or JSON `data`. */
export function getNestedValue(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `parseError` describes a syntax error, and never quotes `text`. */
export function parseJson(text: string): { readonly value?: unknown; readonly parseError?: string } {
  try {
    return { value: JSON.parse(text.trim()) as unknown };
  } catch (error) {
    return { parseError: describeSyntaxError(getErrorMessage(error), text) };
  }
}

/** V8 quotes up to ten characters on each side of an unexpected token: too few to be detected as part of a secret. */
const UNEXPECTED_TOKEN_MESSAGE = /^Unexpected token '([^]+?)', (\.{3})?"([^]*)"(?:\.{3})? is not valid JSON$/;
const CONTEXT_LENGTH = 10;

/** Replaces the source excerpt in V8's `message` with its line number in `text`. */
function describeSyntaxError(message: string, text: string): string {
  if (!message.includes('"')) return message;
  const [, token = '', ellipsis, excerpt] = UNEXPECTED_TOKEN_MESSAGE.exec(message) ?? [];
  if (excerpt === undefined) return 'Unexpected token';
  const offset = text.indexOf(excerpt) + (ellipsis ? CONTEXT_LENGTH : excerpt.indexOf(token));
  return `Unexpected token near line ${text.slice(0, offset).split('\n').length}`;
}

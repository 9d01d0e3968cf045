import { type Document, parseDocument, visit, type YAMLError } from 'yaml';
import { getErrorMessage } from './check-error.js';
import { LIMITS } from './limits.js';
import type { Span } from './source-file.js';

export type YamlParseResult =
  | { readonly document: Document; readonly value: unknown }
  | { readonly error: string; readonly code: YAMLError['code']; readonly span: Span };

/** Parses untrusted YAML. Never throws or logs. */
export function parseYaml(text: string): YamlParseResult {
  const depthError = {
    error: `the nesting depth exceeds the limit of ${LIMITS.yamlNesting}`,
    code: 'RESOURCE_EXHAUSTION',
    span: { start: 0, end: 0 },
  } as const;
  const document = parseDocument(text, { prettyErrors: false, logLevel: 'error' });
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) return depthError;
  const [firstError] = document.errors;
  if (firstError)
    return {
      error: firstError.message,
      code: firstError.code,
      span: { start: firstError.pos[0], end: firstError.pos[1] },
    };

  const state: { isTooDeep?: true; aliasOffset?: number } = {};
  visit(document, {
    Collection(_, __, path) {
      if (path.length <= 2 * LIMITS.yamlNesting) return undefined;
      state.isTooDeep = true;
      return visit.BREAK;
    },
    Alias(_, alias) {
      state.aliasOffset ??= alias.range?.[0];
    },
  });
  if (state.isTooDeep) return depthError;
  try {
    return { document, value: document.toJS() };
  } catch (error) {
    // An alias has no anchor, or exceeds the expansion limit.
    const start = state.aliasOffset ?? 0;
    return { error: getErrorMessage(error), code: 'BAD_ALIAS', span: { start, end: start + 1 } };
  }
}

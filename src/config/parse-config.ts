import { type Document, isMap, isNode, isScalar } from 'yaml';
import type * as z from 'zod/mini';
import { findClosestMatch } from '../core/fuzzy-match.js';
import { getNestedValue, isRecord } from '../core/json.js';
import type { SourceFile } from '../core/source-file.js';
import { parseYaml } from '../core/yaml.js';
import { createConfigError } from './config-error.js';
import { HOUSE_RULE_PREFIX } from './house-rule.js';
import type { LoadedConfig } from './resolved-config.js';
import { createConfigSchema, getAllowedKeys } from './schema.js';

/** Validates `source` against the schema, and throws a `ConfigError` for the first error. House rules stay data. */
export function parseConfig(source: SourceFile, builtInRuleIds: readonly string[]): LoadedConfig {
  const yaml = parseYaml(source.text);
  if ('error' in yaml) throw createConfigError(source, yaml.span.start, `invalid YAML: ${yaml.error}`);
  const houseRuleIds = Object.keys(getNestedValue(yaml.value, 'house-rules') ?? {});
  const ruleIds = [...builtInRuleIds, ...houseRuleIds.map((id) => HOUSE_RULE_PREFIX + id)];
  const result = createConfigSchema(ruleIds).safeParse(removeEmptyKeys(yaml.value ?? {}), { reportInput: true });
  if (result.success) {
    return {
      rawConfig: result.data,
      locateKey: (keys) => ({ file: source, span: source.getEnclosingLineSpan(findKeyOffset(yaml.document, keys)) }),
    };
  }
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) throw createConfigError(source, 0, result.error.message);
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0] ?? ''] : issue.path;
  throw createConfigError(source, findKeyOffset(yaml.document, path), describeIssue(issue, ruleIds));
}

/** Removes the known top-level keys whose value is null, as when all their entries are commented out. */
function removeEmptyKeys(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).filter(([key, entry]) => entry !== null || !getAllowedKeys([]).includes(key)),
  );
}

function describeIssue(issue: z.core.$ZodIssue, ruleIds: readonly string[]): string {
  const suggestMatch = (word: string, candidates: readonly string[], fallback: string): string => {
    const match = findClosestMatch(
      word,
      candidates.filter((candidate) => candidate !== word),
    );
    return match === undefined ? fallback : `Did you mean \`${match}\`?`;
  };
  const parent = issue.path.at(-1);
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0] ?? '';
    if (parent === 'rules' && issue.path[0] !== 'house-rules')
      return `unknown rule \`${key}\`. ${suggestMatch(key, ruleIds, 'Run `skill-lint explain` to list the rule ids.')}`;
    return `unknown key \`${key}\`. ${suggestMatch(key, getAllowedKeys(issue.path), 'Remove it.')}`;
  }
  const keyPath = issue.path.length > 0 ? `\`${issue.path.map(String).join('.')}\`` : 'the config';
  if (issue.code !== 'invalid_value') return `${keyPath} ${issue.message}.`;
  const allowedValues = issue.values.map(String);
  const actualValue = typeof issue.input === 'string' ? issue.input : '';
  return `${keyPath} must be one of ${allowedValues.join(', ')}. ${suggestMatch(actualValue, allowedValues, '')}`.trim();
}

/** Returns the offset of the deepest key of `path` that exists in `document`. */
function findKeyOffset(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? findKeyOffset(document, path.slice(0, -1));
}

import { getOrCompute } from '../../core/collections.js';
import { redactCredentials } from '../../core/redact-credentials.js';
import { SourceFile } from '../../core/source-file.js';
import { getSecrets, mayContainToken } from './detect-secrets.js';

const MIN_CHUNK_LENGTH = 8;

/** Splits `text` into chunks of similar length, because a regular expression cannot contain a very long literal. */
const splitIntoChunks = (text: string): string[] =>
  text.match(new RegExp(`.{1,${Math.ceil(text.length / Math.ceil(text.length / 1000)) || 1}}`, 'g')) ?? [];

/**
 * Returns the values to redact from all output, even if the `secret` rule is off. A private key is split into lines.
 */
export async function collectSecretValues(sources: readonly (SourceFile | undefined)[]): Promise<string[]> {
  const secrets = await Promise.all(sources.filter((source) => source !== undefined).map(getSecrets));
  return secrets.flat().flatMap(({ value }) =>
    value
      .split(/\s+|\\n/)
      .flatMap(splitIntoChunks)
      .filter(({ length }) => length >= MIN_CHUNK_LENGTH),
  );
}

/** Returns a function that replaces `values` with asterisks. It preserves the length, so that columns stay valid. */
export function createRedactor(values: readonly string[]): (text: string) => string {
  if (values.length === 0) return (text) => text;
  const longestFirst = [...new Set(values)].sort((a, b) => b.length - a.length);
  // Case-insensitive, because messages contain lowercased host names and words.
  const pattern = new RegExp(longestFirst.map((value) => RegExp.escape(value)).join('|'), 'gi');
  return (text) => text.replace(pattern, ({ length }) => '*'.repeat(length));
}

/** Returns the secret values in `paths`. Each path segment and word is scanned, so that a value ends where the token does. */
export function findSecretsInPaths(paths: readonly string[]): Promise<string[]> {
  const names = paths
    .filter(mayContainToken)
    .flatMap((path) => [/\//, /[/.]/, /[/.-]/].flatMap((separator) => path.split(separator)));
  // A scanner requires a word boundary on both sides, which `backup_<token>_old` does not have.
  const words = names.filter(mayContainToken).flatMap((name) => {
    const parts = name.split('_');
    return [name, ...parts.slice(1).map((part, index) => `${parts[index] ?? ''}_${part}`)];
  });
  return collectSecretValues([new SourceFile('', [...new Set(words)].join('\n'))]);
}

/** Redacts the secret values in the paths that an error or log `message` contains. */
export async function redactMessage(message: string): Promise<string> {
  return createRedactor(await findSecretsInPaths(message.split(/\s+/)))(message);
}

/** The report keys whose values quote a skill's text. The other keys have paths and trusted text. */
const QUOTED_TEXT_KEYS = new Set(['value', 'subject', 'name', 'title', 'reason', 'before', 'after']);

/** Redacts every string in `data`, except for a fix's `edits`, which are written to the file and never displayed. */
export function redactSecrets<Data>(data: Data, values: readonly string[]): Data {
  const redact = createRedactor(values);
  const cache = new Map<string, string>();
  const redactValue = (value: unknown, key = ''): unknown => {
    if (typeof value === 'string')
      return QUOTED_TEXT_KEYS.has(key)
        ? getOrCompute(cache, value, () => redactCredentials(redact(value)))
        : redact(value);
    if (typeof value !== 'object' || value === null || key === 'edits') return value;
    if (Array.isArray(value)) return value.map((item) => redactValue(item));
    const result: Record<string, unknown> = {};
    for (const [name, child] of Object.entries(value)) result[name] = redactValue(child, name);
    return result;
  };
  return redactValue(data) as Data;
}

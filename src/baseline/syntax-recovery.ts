// A syntax error masks other findings. To distinguish those from new findings, the base is linted without the error.
import { diffArrays } from 'diff';
import { isRecord } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { isMarkdown } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { parseYaml } from '../core/yaml.js';
import { decodeContent } from '../fs/read-text.js';
import { FIELD_START_PATTERN, type Frontmatter, getFrontmatter } from '../parsers/frontmatter/frontmatter.js';
import { checkMarkdownComplexity } from '../parsers/markdown/complexity.js';
import { MarkdownDocument } from '../parsers/markdown/document.js';
import { FENCE_LINE, findFenceErrors } from '../parsers/markdown/fences.js';

/** With more changed lines than this, a diff is slow and unreliable. */
const MAX_EDIT_LENGTH = 2000;
/** What a YAML syntax fix may change without changing a value: quotes, colons, block indicators and whitespace. */
const YAML_SYNTAX = /[>|][-+]?\n|["'\\:：\s]/g;

/** Returns the base text, `bytes`, without the syntax errors that `head` fixes, or undefined if it fixes none. */
export function recoverBaseSyntax(bytes: Buffer, head: SourceFile, isSkillFile: boolean): string | undefined {
  const { source, readError } = decodeContent(head.path, { bytes }, Infinity);
  if (!source) return readError.fallbackText?.text;
  const withFences = isMarkdown(head.path) ? recoverCodeFences(head, source) : source;
  const recovered = isSkillFile ? recoverFrontmatter(withFences, head) : withFences;
  return recovered === source ? undefined : recovered.text;
}

function recoverCodeFences(head: SourceFile, base: SourceFile): SourceFile {
  const countFenceErrors = (source: SourceFile): number => findFenceErrors(new MarkdownDocument(source, 0)).length;
  if (checkMarkdownComplexity(base) ?? checkMarkdownComplexity(head)) return base;
  const baseErrorCount = countFenceErrors(base);
  if (baseErrorCount === 0 || baseErrorCount <= countFenceErrors(head)) return base;
  const isFence = (line: string): boolean => line.search(FENCE_LINE) === 0;
  const lines = diffArrays(base.text.split('\n'), head.text.split('\n'), { maxEditLength: MAX_EDIT_LENGTH })?.flatMap(
    ({ added, removed, value }) => value.filter((line) => (added ? isFence(line) : !removed || !isFence(line))),
  );
  return lines ? new SourceFile(base.path, lines.join('\n')) : base;
}

/** Returns the text of each field, including its continuation lines. */
function splitFieldTexts(source: SourceFile, { span, body }: Frontmatter): string[] {
  // Unclosed frontmatter has an empty span, so its fields are the first paragraph of the body.
  const text = span.end > span.start ? source.slice(span) : (source.slice(body).split('\n\n')[0] ?? '');
  return text.length > LIMITS.frontmatterCharacters ? [] : text.trim().split(FIELD_START_PATTERN);
}

function recoverFrontmatter(base: SourceFile, head: SourceFile): SourceFile {
  const [baseFrontmatter, headFrontmatter] = [getFrontmatter(base), getFrontmatter(head)];
  if (baseFrontmatter.fields || baseFrontmatter.parseErrors.some(({ kind }) => kind === 'absent')) return base;
  const getKey = (field: string): string => /^[\w-]*/.exec(field)?.[0] ?? '';
  const normalizeField = (field: string): string => field.replace(YAML_SYNTAX, '');
  const baseFields = splitFieldTexts(base, baseFrontmatter);
  const normalizedBaseFields = new Set(baseFields.map(normalizeField));
  const unchangedFields = splitFieldTexts(head, headFrontmatter).filter((field) =>
    normalizedBaseFields.has(normalizeField(field)),
  );
  const unchangedKeys = new Set(unchangedFields.map(getKey));
  const changedFields = new Map(
    baseFields.filter((field) => !unchangedKeys.has(getKey(field))).map((field) => [getKey(field), field]),
  );
  // The base value of a rewritten field is unknown, so a required field gets a placeholder.
  const recoveredFields = Array.from(changedFields, ([key, field]) =>
    isMapping(field) ? field : /^(?:name|description)$/.test(key) ? `${key}: x` : '',
  );
  return new SourceFile(
    base.path,
    ['---', ...unchangedFields, ...recoveredFields, '---', base.slice(baseFrontmatter.body)].join('\n'),
  );
}

function isMapping(text: string): boolean {
  const yaml = parseYaml(text);
  return 'value' in yaml && isRecord(yaml.value);
}

import { type Message, msg } from '../../core/message.js';
import type { SourceFile } from '../../core/source-file.js';
import type { FrontmatterField } from '../../parsers/frontmatter/frontmatter.js';
import type { SkillContext } from '../../project/skill-context.js';
import type { ReportDescriptor } from '../rule.js';
import { getFieldLocation } from '../shared/fields.js';
import type { HouseRuleConstraints } from './pattern.js';

type FieldValue = Pick<FrontmatterField, 'span'> & { readonly text: string };

/** `path` is a dot-separated key path, or `*` to check the names of all top-level fields. */
export function* checkField(
  { skill }: SkillContext,
  path: string,
  { required, forbidden }: HouseRuleConstraints,
): Iterable<ReportDescriptor> {
  const { source } = skill.readResult;
  const fields = skill.frontmatter?.fields;
  // `frontmatter-syntax` reports frontmatter that cannot be parsed.
  if (!source || !fields) return;
  const field = findFieldByPath([...fields.values()], path);
  const values =
    path === '*'
      ? Array.from(fields.values(), ({ key, keySpan }) => ({ text: key, span: keySpan }))
      : getFieldValues(source, field);
  const describeValue = (text: string): Message =>
    path === '*' ? msg`Field name ${text}` : msg`Value ${text} of field ${path}`;

  if (required && values.every(({ text }) => text.trim() === '')) {
    const message = field ? msg`Field ${path} must not be empty.` : msg`Field ${path} is required.`;
    yield {
      ...getFieldLocation(skill, path.split('.')[0] ?? path),
      ...(field && { span: field.span }),
      subject: path,
      message,
    };
  } else if (required && !required.isWildcard) {
    for (const { text, span } of values.filter((value) => !required.test(value.text)))
      yield {
        file: source,
        span,
        subject: text,
        message: msg`${describeValue(text)} must match ${String(required.rawPattern)}.`,
      };
  }

  if (forbidden?.isWildcard && field) {
    yield { file: source, span: field.keySpan, subject: path, message: msg`Field ${path} is not allowed.` };
  } else if (forbidden) {
    for (const { text, span } of values.filter((value) => forbidden.test(value.text)))
      yield {
        file: source,
        span,
        subject: text,
        message: msg`${describeValue(text)} must not match ${String(forbidden.rawPattern)}.`,
      };
  }
}

/** Resolves a dot-separated `path`, allowing for keys that contain dots. */
function findFieldByPath(fields: readonly FrontmatterField[], path: string): FrontmatterField | undefined {
  const parent = fields.find(({ key }) => path.startsWith(`${key}.`));
  return (
    fields.find(({ key }) => key === path) ??
    (parent && findFieldByPath(parent.children, path.slice(parent.key.length + 1)))
  );
}

/** Returns the value of `field`, or each item of a list. A non-string keeps its source text, so `1.0` is not `1`. */
function getFieldValues(source: SourceFile, field: FrontmatterField | undefined): FieldValue[] {
  if (!field || field.value === null) return [];
  const { value, span, children } = field;
  if (Array.isArray(value)) return children.flatMap((item) => getFieldValues(source, item));
  return [{ text: typeof value === 'string' ? value.trim() : source.slice(span), span }];
}

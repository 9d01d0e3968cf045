import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { KNOWN_FIELDS } from '../clients/registry.js';
import { LIMITS } from '../core/limits.js';
import { type Message, msg } from '../core/message.js';
import type { SourceFile, Span } from '../core/source-file.js';
import type { FrontmatterParseError } from '../parsers/frontmatter/frontmatter.js';
import { IGNORE_ADVICE } from '../project/skill-kind.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { createQuoteFix } from './shared/fields.js';
import { describeRejectingClients } from './shared/load-errors.js';
import { isFieldStart, mayBeWrapped } from './shared/wrapped-lines.js';

type ErrorDescription = Pick<ReportDescriptor, 'message' | 'fix' | 'span'>;

/** Fields whose value is a string even if it starts with a bracket. */
const STRING_FIELD = /^(?:name|description|license|compatibility|argument-hint|when_to_use)$/;
/** The content of a symbolic link that was checked out as a regular file. */
const SYMLINK_AS_TEXT = /^\S+\.md\n?$/i;

export const frontmatterSyntax: Rule = {
  meta: {
    id: 'frontmatter-syntax',
    severity: 'error',
    docs: {
      summary: 'The frontmatter is missing, unclosed, not at the start of the file, or not a valid YAML mapping.',
      details:
        'The specification requires `SKILL.md` to start with a YAML mapping between two `---` lines. Otherwise Copilot CLI nearly always rejects the skill, Codex and OpenCode often do, and Claude Code either recovers the fields or loads the skill without them. The most common cause is a colon in an unquoted description. The body is still checked.',
      source: SPECIFICATION_URL,
      isFixable: true,
      failing: createExampleSkill({ description: 'Tidies CSV files. Use for: ragged rows' }),
      passing: createExampleSkill({ description: '"Tidies CSV files. Use for: ragged rows"' }),
    },
  },
  *checkSkill({ skill: { readResult, frontmatter, kind } }) {
    const { source } = readResult;
    if (!source || !frontmatter) return;
    for (const parseError of frontmatter.parseErrors) {
      const { message, ...rest } = describeParseError(parseError, source, frontmatter.span);
      const mayNotBeSkill = parseError.kind === 'absent' && kind === 'standalone';
      yield {
        file: source,
        span: parseError.span,
        subject: parseError.kind,
        ...rest,
        message: mayNotBeSkill ? msg`${message} ${IGNORE_ADVICE}` : message,
      };
    }
  },
};

function describeParseError(parseError: FrontmatterParseError, source: SourceFile, yamlSpan: Span): ErrorDescription {
  const isBlank = source.slice(parseError.span).trim() === '';
  const createRemovalFix = (span = parseError.span): ReportDescriptor['fix'] => ({ edits: [{ ...span, text: '' }] });
  switch (parseError.kind) {
    case 'absent': {
      const suggestion = SYMLINK_AS_TEXT.test(source.text)
        ? msg`The file contains only a path, like a symbolic link that was saved as a regular file. Replace it with the target's content, or link the skill directory.`
        : msg`Start the file with ${'name'} and ${'description'} between two ${'---'} lines.`;
      return {
        message: msg`The frontmatter is missing, so ${describeRejectingClients('no-frontmatter')}. ${suggestion}`,
      };
    }
    case 'bom':
      return {
        message: msg`The file starts with a byte-order mark, so ${describeRejectingClients('byte-order-mark')}. Save it as UTF-8 without one.`,
        fix: createRemovalFix({ start: 0, end: 1 }),
      };
    case 'text-before':
      return {
        message: msg`The frontmatter is not at the start of the file, so ${describeRejectingClients('no-frontmatter')}. Make ${'---'} the first line.`,
        fix: isBlank ? createRemovalFix() : undefined,
      };
    case 'text-after':
      return {
        message: msg`The opening delimiter has ${isBlank ? msg`whitespace` : source.slice(parseError.span)} after ${'---'}, which the specification does not allow. Make the first line exactly ${'---'}, followed by YAML.`,
        fix: isBlank ? createRemovalFix() : undefined,
      };
    case 'unclosed':
      return {
        message: msg`The frontmatter has no closing delimiter, so ${describeRejectingClients('no-frontmatter')}. Add a ${'---'} line after the last field.`,
      };
    case 'bad-closing':
      return {
        message: msg`The closing delimiter is ${source.slice(parseError.span)}, which the specification does not allow. Replace it with ${'---'} on its own line.`,
      };
    case 'too-large':
      return {
        message: msg`The frontmatter is over ${LIMITS.frontmatterLines} lines or ${LIMITS.frontmatterCharacters} characters, and was not parsed. Move its content into the body or another file.`,
      };
    case 'not-a-mapping':
      return {
        message: msg`The frontmatter is not a YAML mapping, which the specification requires. Add ${'name: …'} and ${'description: …'} on separate lines.`,
      };
    case 'colon': {
      const yaml = source.slice(yamlSpan);
      const ambiguousColon = parseError.colonSpans.find(
        ({ start }) => !isFieldStart(yaml, source.getEnclosingLineSpan(start).start - yamlSpan.start),
      );
      if (ambiguousColon) {
        const key = source.getLinePrefix(ambiguousColon.start);
        return {
          span: ambiguousColon,
          message: msg`The colon after ${key} does not end a YAML key. If the line continues the previous value, indent it. If ${key} is a field, use an ASCII colon and a space.`,
        };
      }
      const cause = source.slice(parseError.span).includes('：')
        ? msg`The full-width colon ${'：'}`
        : msg`A colon without an ASCII space after it`;
      return {
        message: msg`${cause} does not end a YAML key, so the field is not parsed. Use an ASCII colon and a space.`,
        fix: { edits: parseError.colonSpans.map((span) => ({ ...span, text: ': ' })) },
      };
    }
    case 'yaml':
      return describeYamlError(parseError, source, yamlSpan);
  }
}

function describeYamlError(
  { span, code, error }: FrontmatterParseError & { kind: 'yaml' },
  source: SourceFile,
  yamlSpan: Span,
): ErrorDescription {
  const line = source.getEnclosingLineSpan(span.start);
  const [fieldText = '', key = '', value = ''] = /^ *([\w-]+): +(.*)/.exec(source.slice(line).trimEnd()) ?? [];
  if (code === 'DUPLICATE_KEY') {
    return {
      span: line,
      message: msg`The key ${key || source.slice(line).trim()} is duplicated, so ${describeRejectingClients('duplicate-key')}. Remove one occurrence.`,
    };
  }
  const valueSpan = { start: line.start + fieldText.length - value.length, end: line.start + fieldText.length };
  const startsWithIndicator = /^(?:[[{@`*%,]|(?:"[^"]*"|'[^']*').*[^"']$)/.test(value) && STRING_FIELD.test(key);
  const hasColon = /^[^[{"'|>&!]/.test(value) && /:(?: |$)/.test(value);
  if (code === 'RESOURCE_EXHAUSTION' || !(startsWithIndicator || hasColon)) {
    const reportedSpan = span.end > span.start && span.end <= line.end ? span : { start: line.start, end: line.end };
    return {
      span: reportedSpan,
      message: msg`The frontmatter is not valid YAML (${error}). Check the quoting and indentation.`,
    };
  }
  const isWrapped = mayBeWrapped(source.slice(yamlSpan), line.start - yamlSpan.start, line.end - yamlSpan.start);
  const cause =
    hasColon && !startsWithIndicator
      ? msg`contains a colon, which YAML parses as a key separator`
      : msg`starts with ${value.charAt(0)}, which is a YAML indicator character`;
  const alternativeSuggestion = suggestAlternativeToQuoting(key, value);
  return {
    span: valueSpan,
    message: msg`The value of ${key} ${cause}, so ${describeRejectingClients(startsWithIndicator ? 'syntax-opens-value' : 'colon-in-value')}. ${alternativeSuggestion ?? msg`Quote the whole value.`}`,
    fix: isWrapped || value.includes(' #') || alternativeSuggestion ? undefined : createQuoteFix(value, valueSpan),
  };
}

/** A short quoted phrase that starts a sentence. */
const LEADING_QUOTED_PHRASE = /^(["'])[^"'.]{1,40}\1,? \p{L}/u;

/** Returns a suggestion if `value` may not be intended as a single string, in which case quoting it is unsafe. */
function suggestAlternativeToQuoting(key: string, value: string): Message | undefined {
  if (!STRING_FIELD.test(key)) return msg`Move each entry to its own indented line, or quote the whole value.`;
  const keyValuePairs = Array.from(value.matchAll(/(?<![\w-])([\w-]+): +(\S*)/g));
  const embeddedKey = keyValuePairs.find(
    ([, name = '', embeddedValue = '']) => KNOWN_FIELDS.has(name) || /^(?:true|false)$/.test(embeddedValue),
  )?.[1];
  if (embeddedKey !== undefined)
    return msg`If ${embeddedKey} is a field, move it to its own line; otherwise quote the whole value.`;
  const hasTextAfterQuote = /^["']/.test(value) && !LEADING_QUOTED_PHRASE.test(value);
  return hasTextAfterQuote ? msg`Remove the text after the closing quote, or move it inside the quotes.` : undefined;
}

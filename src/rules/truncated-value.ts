import { CLIENTS } from '../clients/registry.js';
import { formatList, markTrusted, msg } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import type { Skill } from '../project/skill.js';
import type { SkillContext } from '../project/skill-context.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { createQuoteFix } from './shared/fields.js';
import { formatClientsWithVerb, getSeverityForClients } from './shared/load-errors.js';

/** A sentence cannot end with one of these, so the text after `#` continues it. */
const INCOMPLETE_SENTENCE_END = /(?:[,(]|\b(?:the|an?|to|for|in|on|of|or|and|with|like|as|from))$/i;
const TODO_COMMENT = /^#(?:TODO|FIXME|NOTE|XXX)\b/i;
/** Fields that do not change a client's behavior. */
const INFORMATIONAL_FIELDS = ['license', 'compatibility', 'metadata', 'version', 'author'];
const MAX_LISTED_FIELDS = 5;

export const truncatedValue: Rule = {
  meta: {
    id: 'truncated-value',
    severity: 'warning',
    docs: {
      summary: 'A `#` or `---` truncates a frontmatter value.',
      details:
        'In an unquoted name or description, YAML parses a space followed by `#` as the start of a comment. A comment after a complete sentence, or after a name that matches the directory, is assumed to be intentional. Claude Code also ends the frontmatter at any `---` inside it, and Codex at an indented one. For a targeted client that is a warning, or an error if a later field is lost; otherwise it is a notice.',
      source: 'https://yaml.org/spec/1.2.2/#66-comments',
      isFixable: true,
      failing: createExampleSkill({ description: 'Use when posting rows to the #garden channel' }),
      passing: createExampleSkill({ description: '"Use when posting rows to the #garden channel"' }),
    },
  },
  *checkSkill(context) {
    yield* checkCommentTruncation(context.skill);
    yield* checkDelimiterTruncation(context);
  },
};

function* checkCommentTruncation(skill: Skill): Iterable<ReportDescriptor> {
  const { source } = skill.readResult;
  for (const key of ['name', 'description'] as const) {
    const field = skill.fields.get(key);
    const parsedValue = skill[key];
    if (!source || !field?.isUnquoted || parsedValue === undefined) continue;
    const lineSuffix = source.text.slice(field.span.end, source.getEnclosingLineSpan(field.span.end).end).trimEnd();
    const comment = lineSuffix.trimStart();
    const looksLikeComment = /^#(?: |$)/.test(comment);
    const isComplete = key === 'name' ? parsedValue === getBasename(skill.directory) : /[.!?。！？]$/.test(parsedValue);
    if (!comment || (looksLikeComment && isComplete)) continue;
    const fullValueSpan = { start: field.span.start, end: field.span.end + lineSuffix.length };
    const continuesSentence =
      !looksLikeComment && !isComplete && (INCOMPLETE_SENTENCE_END.test(parsedValue) || /[.!?。]$/.test(comment));
    const isFixable = key === 'description' && continuesSentence && !TODO_COMMENT.test(comment);
    yield {
      file: source,
      span: { start: fullValueSpan.end - comment.length, end: fullValueSpan.end },
      subject: key,
      message: msg`YAML parses ${comment} as a comment, which truncates the ${markTrusted(key)}. Quote the whole value if that text belongs to it.`,
      fix: isFixable ? createQuoteFix(source.slice(fullValueSpan), fullValueSpan) : undefined,
    };
  }
}

function* checkDelimiterTruncation(context: SkillContext): Iterable<ReportDescriptor> {
  const { frontmatter, readResult } = context.skill;
  const { source } = readResult;
  if (!source || !frontmatter?.fields) return;
  const yaml = source.slice(frontmatter.span);
  const delimiterIndex = yaml.indexOf('---');
  if (delimiterIndex < 0) return;
  const span = { start: frontmatter.span.start + delimiterIndex, end: frontmatter.span.start + delimiterIndex + 3 };
  const truncatedFields = [...frontmatter.fields.values()].filter((field) => field.span.end > span.start);
  if (truncatedFields.length === 0) return;
  const isOnOwnLine = /^[ \t]*---[ \t]*$/m.test(yaml);
  const affectedClients = CLIENTS.filter(
    ({ frontmatterTerminator }) => frontmatterTerminator === 'anywhere' || (frontmatterTerminator && isOnOwnLine),
  );
  const losesBehaviorField = truncatedFields.some(
    ({ key, keySpan }) => keySpan.start > span.start && !INFORMATIONAL_FIELDS.includes(key),
  );
  const isTargeted = getSeverityForClients(context, affectedClients) === 'error';
  yield {
    file: source,
    span,
    subject: 'dashes',
    severity: !isTargeted ? 'notice' : losesBehaviorField ? 'error' : 'warning',
    message: msg`${formatClientsWithVerb(affectedClients, 'end')} the frontmatter at this ${'---'}, which discards all or part of ${formatList(truncatedFields.slice(0, MAX_LISTED_FIELDS).map(({ key }) => key))}. Replace it, for example with ${'—'}.`,
  };
}

// Finds references to a skill by name. An ordinary word that equals a skill's name does not match.
import { getMatchSpan, type Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import { getLineWithHeading, getPrecedingHeading } from '../parsers/markdown/paragraphs.js';
import { isHistorical } from './history.js';
import { isPlaceholderName } from './placeholder.js';
import { getReferenceIntent } from './reference-intent.js';

const MAX_CONTEXT_LENGTH = 80;
const INLINE_MARKUP = '[`*"\']{0,3}';
const SKILL_AFTER = new RegExp(String.raw`^${INLINE_MARKUP}(?:\]\([^)]*\))? ?(?:skill\b|技能|スキル)`, 'i');
const SKILL_BEFORE = new RegExp(String.raw`\bskill(?:\(|: | )${INLINE_MARKUP}$`, 'i');
const COMMAND_BEFORE = /(?:^|[\s`*("'])(?:\/(?:[\w-]+:)?|\$)$/;
const PREFIX_BEFORE = /[`*"][\w-]+:$/;
const PREFIX = /(?<![\w-])(?!skill:)([a-z][\w-]*):$/;
const SKILL_KEYWORD = /skills?\b|\binvok|\bdelegat|\bhand(?:s|ed)? ?(?:off|over)/i;
const createPrecedingWordPattern = (spans: string): RegExp =>
  new RegExp(String.raw`\b(?:${spans}) (?:the )?${INLINE_MARKUP}$`, 'i');
const INVOCATION_VERB_BEFORE = createPrecedingWordPattern(
  String.raw`invok\w+|spawn|delegate to|hand (?:off|over) to|subagent_type[:=]?`,
);
const GENERIC_VERB_BEFORE = createPrecedingWordPattern('use|load|call|dispatch');
const ATTRIBUTION_BEFORE = createPrecedingWordPattern(
  String.raw`\w+(?:ed|en) from|based on|inspired by|(?!plugin|project|it\b)\w+['’]s`,
);
const CROSS_REFERENCE_BEFORE = createPrecedingWordPattern('see|follow|consult|to');

/** Returns true if the name is the object of an invocation, or is in a list or a code block, and not only in prose. */
function isInvocationContext(document: MarkdownDocument, { start, end }: Span): boolean {
  const { source } = document;
  const before = source.getLinePrefix(start, MAX_CONTEXT_LENGTH).replace(/[/$]$/, '');
  return (
    document.findElement('codeBlock', start) !== undefined ||
    [INVOCATION_VERB_BEFORE, GENERIC_VERB_BEFORE, SKILL_BEFORE, CROSS_REFERENCE_BEFORE].some((pattern) =>
      pattern.test(before),
    ) ||
    ['run', 'use', 'listed'].includes(getReferenceIntent({ document, start, end }))
  );
}

/**
 * An invocation is at the start of its code span. After other words, the name is an argument or part of a quotation.
 */
function isInsideQuotation(document: MarkdownDocument, { start }: Span): boolean {
  const code = document.findElement('codeSpan', start);
  const before = document.source.getLinePrefix(start, code ? start - code.start : MAX_CONTEXT_LENGTH);
  return /--skill[ =]$/.test(before) || (code !== undefined && /\w \w/.test(before));
}

/** Returns true if the name is an attribution, an example, or a value in sample data. */
function isCitation(document: MarkdownDocument, span: Span): boolean {
  const before = document.source.getLinePrefix(span.start, MAX_CONTEXT_LENGTH);
  const isValue =
    document.findElement('codeBlock', span.start) !== undefined && /["']$/.test(before) && !SKILL_BEFORE.test(before);
  if (isValue || isInsideQuotation(document, span)) return true;
  return ATTRIBUTION_BEFORE.test(before) || getReferenceIntent({ document, ...span }) === 'example';
}

/** `implicit` is a name without invocation syntax, on a line that contains a skill keyword. */
type InvocationConfidence = 'explicit' | 'implicit';

function classifyInvocation(document: MarkdownDocument, span: Span): InvocationConfidence | undefined {
  const { source } = document;
  const before = source.getLinePrefix(span.start, MAX_CONTEXT_LENGTH);
  const after = source.text.slice(span.end, span.end + MAX_CONTEXT_LENGTH);
  const hasMarkup = /[`*"'[]$/.test(before) && /^[`*"'\]]/.test(after);
  const isHyphenated = source.slice(span).includes('-');
  const toConfidence = (isExplicit: boolean): InvocationConfidence | undefined => (isExplicit ? 'explicit' : undefined);
  if (SKILL_AFTER.test(after) || SKILL_BEFORE.test(before)) return toConfidence(hasMarkup || isHyphenated);
  // A description may intentionally keep an old command among its trigger phrases.
  if (span.start < document.start && before.endsWith('"/')) return undefined;
  if (COMMAND_BEFORE.test(before)) return toConfidence(isHyphenated || /`\/(?:[\w-]+:)?$/.test(before));
  if (PREFIX_BEFORE.test(before)) return toConfidence(isHyphenated);
  if (!isHyphenated || !hasMarkup || !isInvocationContext(document, span)) return undefined;
  if (!SKILL_KEYWORD.test(getLineWithHeading(document, span.start))) return undefined;
  return (
    toConfidence(
      INVOCATION_VERB_BEFORE.test(before) || SKILL_KEYWORD.test(getPrecedingHeading(document, span.start)),
    ) ?? 'implicit'
  );
}

export interface SkillInvocation {
  readonly span: Span;
  /** Returns true if the word may not be a skill name, or may refer to a skill of the same name in another plugin. */
  readonly isAmbiguous: () => boolean;
}

/** Finds the invocations of the skill `name`, which belongs to `plugins`. `missing-file` checks names inside paths. */
export function findSkillInvocations(
  document: MarkdownDocument,
  name: string,
  plugins: readonly string[],
): SkillInvocation[] {
  const { text } = document.source;
  if (!text.includes(name)) return [];
  const namePattern = new RegExp(String.raw`(?<![\w.-]|[\w.}]/)${RegExp.escape(name)}(?![\w/-]|[.:]\w)`, 'g');
  const spans = Array.from(text.matchAll(namePattern), (match) => getMatchSpan(match));
  const invocations = spans
    .map((span) => ({ span, confidence: classifyInvocation(document, span) }))
    .filter(({ confidence }) => confidence);
  const prefixes = spans.flatMap(
    ({ start }) => PREFIX.exec(document.source.getLinePrefix(start, MAX_CONTEXT_LENGTH))?.[1] ?? [],
  );
  const hasOtherPrefix = prefixes.length > 0 && !prefixes.some((prefix) => plugins.includes(prefix));
  // If the repository has no manifest, the prefix may still be that of the skill's own plugin.
  const belongsToOtherPlugin = hasOtherPrefix && plugins.length > 0;
  if (belongsToOtherPlugin || invocations.some(({ span }) => isDescribedAsBuiltIn(document, span))) return [];
  return invocations
    .filter(({ span }) => !isHistorical(document, span.start))
    .map(({ confidence, span }) => ({
      span,
      isAmbiguous: () => confidence === 'implicit' || hasOtherPrefix || isCitation(document, span),
    }));
}

/** Returns the text around the name on its line if a slash precedes the name, and '' otherwise. */
function getSlashCommandContext({ source }: MarkdownDocument, { start, end }: Span): string {
  const before = source.getLinePrefix(start, MAX_CONTEXT_LENGTH);
  const after = source.text.slice(end, Math.min(end + MAX_CONTEXT_LENGTH, source.getEnclosingLineSpan(start).end));
  return before.endsWith('/') ? before + after : '';
}

/** A client's built-in command may have the same name as a skill. */
const isDescribedAsBuiltIn = (document: MarkdownDocument, span: Span): boolean =>
  /\bbuilt-?in\b/i.test(getSlashCommandContext(document, span));

/** Returns the slash commands on the same line as the one at `span`, such as `/login` next to `/admin`. */
export const findAdjacentSlashCommands = (document: MarkdownDocument, span: Span): string[] =>
  Array.from(getSlashCommandContext(document, span).matchAll(/`\/([\w-]+)`/g), ([, name = '']) => name);

export interface PluginInvocation extends Span {
  readonly name: string;
  /** Only a generic verb indicates an invocation. Events, modules and tasks are also "used" and "dispatched". */
  readonly hasOnlyGenericVerb: boolean;
  readonly isInInvocationContext: boolean;
}

const CALLABLE_AFTER = new RegExp(String.raw`^${INLINE_MARKUP} (?:skill|command|(?:sub-?)?agent)\b`, 'i');

/** Finds each `plugin:name` that has command syntax or an invocation keyword. Other matches are markers or labels. */
export function findPluginInvocations(document: MarkdownDocument, plugin: string): PluginInvocation[] {
  const { source } = document;
  if (!source.text.includes(`${plugin}:`)) return [];
  const pattern = String.raw`(?<![\w.-]|[\w./]/)${RegExp.escape(plugin)}:([a-z][\w-]*[a-z\d])(?![\w:/<{$=@-]|\.\w|\*(?!\*))`;
  return Array.from(source.text.matchAll(new RegExp(pattern, 'g')), (match) => {
    const { start, end } = getMatchSpan(match);
    const name = match[1] ?? '';
    const before = source.getLinePrefix(start, MAX_CONTEXT_LENGTH);
    const isInvoked =
      [COMMAND_BEFORE, SKILL_BEFORE, INVOCATION_VERB_BEFORE].some((pattern) => pattern.test(before)) ||
      CALLABLE_AFTER.test(source.text.slice(end, end + MAX_CONTEXT_LENGTH));
    if (!isInvoked && !GENERIC_VERB_BEFORE.test(before)) return [];
    if (before.endsWith('<!-- /') || isPlaceholderName(name) || isHistorical(document, start)) return [];
    return {
      start,
      end,
      name,
      hasOnlyGenericVerb: !isInvoked,
      isInInvocationContext: isInvocationContext(document, { start, end }),
    };
  }).flat();
}

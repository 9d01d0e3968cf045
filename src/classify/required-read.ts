// Detects required-read instructions: text that requires reading a file for every task. Ambiguous text does not match.
import type { Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';

/**
 * Both lists are space-separated; `_` represents a space inside one entry. `chinese` matches without word boundaries.
 */
function createKeywordPattern(english: string, chinese: string): RegExp {
  const words = english.replaceAll(' ', '|').replaceAll('_', ' ');
  return new RegExp(String.raw`(?<![\w-])(?:${words})(?![\w-])|${chinese.replaceAll(' ', '|')}`, 'i');
}

const READ_VERB = createKeywordPattern(
  'read load required_(?:reading|background)',
  '阅读 读取 [先必]读 加载 閱讀 讀取',
);
/** A path after one of these verbs is not the object of the read verb. */
const OTHER_VERB = createKeywordPattern(
  'see per writ\\w+ updat\\w+ creat\\w+ us(?:e|ing) via run invoke',
  '参见 详见 写入',
);
const IMPERATIVE_READ = /(?:^[^\p{L}]*|[,:—] ?)(?:then )?(?:read|load)\b/iu;
const SECTION_SUFFIX = /^\W{0,4}§/;

const TASK_START_KEYWORDS =
  '(?:you_)?(?:start|begin|proceed|continu|doing_any|step_1|any(?:thing)?_(?:else|other|work|task))\\w*';
/** These keywords apply under any heading. */
const UNCONDITIONAL_KEYWORD = createKeywordPattern(
  `always prerequisites? before_${TASK_START_KEYWORDS} every_(?:time|run|invocation|activation)`,
  '开始前 每次 前置条件',
);
/** Under a heading that names a topic, these keywords apply only to that topic. */
const MANDATORY_KEYWORD = createKeywordPattern('must mandatory required first', '必须 必須 务必 首先 必读 先');
const MANDATORY_SUFFIX = /^[^\p{L}]*(?:in full |completely |fully )?(?:first|now|unconditionally)\b/iu;
const BOLD_READ_PREFIX = /\*\*(?:STOP\W+)?Read $/;

/** These keywords make an instruction conditional anywhere in its sentence. */
const CONDITION = createKeywordPattern(
  'if when(?:ever)? unless only depending optional(?:ly)? needed necessary on.demand for_(?:details|more|any) e\\.g',
  '如果 如需 若 当(?!前) 需要 按需 涉及 根据 对应 或 时 可选',
);
/** These keywords make an instruction conditional only before the path. After it, they describe the file's content. */
const QUALIFIER_KEYWORD = createKeywordPattern(
  'once relevant matching appropriate applicable corresponding either or may can not never don.t for_each',
  '不要 无需',
);
const ALTERNATIVE_SUFFIX = /^[^\p{L}]*or\b/u;
/** As in "For a deck, read…". */
const CONDITIONAL_PREFIX = /^\W*(?:for|to|in|on|with|after)\s/i;
/** As in "Before you publish, read…". Inside a workflow step, it only specifies the order. */
const TASK_SPECIFIC_PRECONDITION = new RegExp(
  String.raw`\bbefore\s(?!${TASK_START_KEYWORDS.replaceAll('_', ' ')})|(?<!开始|操作|任务)(?<!当)之?前(?!置)`,
  'i',
);
/** An earlier sentence in the paragraph that starts like this also makes the instruction conditional. */
const CONDITIONAL_SENTENCE = /(?:^\W*|[.:] )(?:if|when|for|unless|otherwise|trigger|skip)\b|\bonly[.:]|如果|若/i;

/** The titles of sections that apply to every activation. */
const WORKFLOW_TITLES = [
  String.raw`(?:step|phase|stage)s? \d+\b`,
  'before (?:you )?(?:start|begin)|prerequisite|pre-?flight|set-?up$',
  '(?:required|mandatory) (?:read|context|prep|ref)|(?:read|do this) first',
  '(?:core |the )?(?:workflow|procedure|process|instructions|steps|phases|execution(?: \\w+)?)$',
  '前置|准备|第.步|步骤|工作流程?$|必读',
];
const WORKFLOW_HEADING = new RegExp(String.raw`^\W*(?:\d+\W+)?(?:${WORKFLOW_TITLES.join('|')})`, 'i');
/** "Investigate" may be a workflow step, whereas "Editing a deck" is one task of several. */
const STEP_HEADING_CANDIDATE = /^(?!\w+ing\b)\w+(?: \w+)?$/;
const CONDITIONAL_HEADING = createKeywordPattern(
  'if when mode option(?:al)? path route branch case scenario troubleshoot\\w* examples? advanced on.demand (?:sub-?)?agents? template',
  '如果 模式 场景 可选 示例 按需',
);

const LIST_ITEM = /^([ \t>]*)(?:[-*+]|\d+[.)]) /;
const LEAD_IN_LINE = /[:：]\W*$|^#/;
const BLOCK_START = /\n(?=[ \t>]*(?:[-*+] |\d+[.)] |#|\n|$))/;
const SENTENCE_TEXT = String.raw`[^.!?。\n]|[.!?](?!\**\s|\**$)`;
const SOFT_LINE_BREAK = String.raw`\n(?![ \t>]*(?:[-*+#|\n]|\d+[.)] |$))`;
const SENTENCE = new RegExp(`(?:${SENTENCE_TEXT}|${SOFT_LINE_BREAK})+`, 'g');
/** Paths, link targets and code, which are excluded from keyword matching. */
const NON_PROSE_PATTERN = /`[^`\n]*`|\]\([^)\n]*\)|[\w./-]+\.md\b/g;
const MAX_SENTENCE_LENGTH = 1000;
const MAX_LEAD_IN_DISTANCE = 3000;

const normalizeProse = (text: string): string =>
  text.replace(NON_PROSE_PATTERN, ' § ').replace(/[*_]/g, '').replace(/\s+/g, ' ');

/** The text around a path reference. */
interface InstructionContext {
  readonly before: string;
  readonly after: string;
  /** The line that introduces the enclosing list or paragraph. */
  readonly leadIn: string;
  /** The preceding sentences of the paragraph. */
  readonly precedingSentences: string;
  readonly headingTitles: readonly string[];
  readonly isBold: boolean;
}

/** A prefilter: if it returns false, as it does for most documents, there is no required-read instruction. */
export const hasReadVerb = ({ source }: MarkdownDocument): boolean => READ_VERB.test(source.text);

export function isRequiredReadInstruction(document: MarkdownDocument, span: Span): boolean {
  const { source } = document;
  const isInTable = source.text[source.getEnclosingLineSpan(span.start).start] === '|';
  if (isInTable || span.start < document.start || SECTION_SUFFIX.test(source.text.slice(span.end, span.end + 5)))
    return false;
  const surroundingText = getSurroundingText(document, span);
  if (
    !isReadInstruction(surroundingText) ||
    isConditional(surroundingText) ||
    document.findElement('codeBlock', span.start)
  )
    return false;
  return isRequiredOnEveryActivation({
    ...surroundingText,
    headingTitles: getAncestorHeadingTitles(document, span.start),
  });
}

type SurroundingText = Omit<InstructionContext, 'headingTitles'>;

function getSurroundingText({ source }: MarkdownDocument, { start, end }: Span): SurroundingText {
  const { text } = source;
  const sentence = findSentenceSpan(text, start);
  const paragraph = text.slice(Math.max(0, sentence.start - MAX_SENTENCE_LENGTH), sentence.start).split(BLOCK_START);
  // Include the backticks around the path, if any.
  const [referenceStart, referenceEnd] =
    text[start - 1] === '`' && text[end] === '`' ? [start - 1, end + 1] : [start, end];
  // A Chinese comma often starts a description of the file's content.
  const [after = ''] = normalizeProse(text.slice(referenceEnd, sentence.end)).split(/，(?:其中|了解|获取)/);
  return {
    before: normalizeProse(text.slice(sentence.start, referenceStart)).replace(/"[^"]*"/g, ''),
    after,
    leadIn: normalizeProse(findLeadInLine(text, source.getEnclosingLineSpan(start).start)),
    precedingSentences: normalizeProse(paragraph.at(-1) ?? ''),
    isBold: BOLD_READ_PREFIX.test(source.getLinePrefix(referenceStart, 20)),
  };
}

const isBareListEntry = ({ before }: SurroundingText): boolean => !/\p{L}/u.test(before);

function isReadInstruction(surroundingText: SurroundingText): boolean {
  const instruction = isBareListEntry(surroundingText) ? surroundingText.leadIn : surroundingText.before;
  const verbIndex = instruction.search(READ_VERB);
  return (
    verbIndex >= 0 &&
    !hasThirdPersonSubject(instruction) &&
    (isBareListEntry(surroundingText) || !OTHER_VERB.test(instruction.slice(verbIndex)))
  );
}

function isConditional({ before, after, leadIn, precedingSentences }: SurroundingText): boolean {
  const hasCondition = (text: string): boolean =>
    [CONDITION, QUALIFIER_KEYWORD, CONDITIONAL_PREFIX].some((pattern) => pattern.test(text));
  return (
    hasCondition(before) ||
    hasCondition(leadIn) ||
    CONDITION.test(after) ||
    ALTERNATIVE_SUFFIX.test(after) ||
    CONDITIONAL_SENTENCE.test(precedingSentences)
  );
}

function isRequiredOnEveryActivation(context: InstructionContext): boolean {
  const { before, after, leadIn, headingTitles, isBold } = context;
  if ([leadIn, ...headingTitles].some((title) => CONDITIONAL_HEADING.test(title))) return false;
  const isInMainWorkflow = headingTitles.every((title) => WORKFLOW_HEADING.test(title));
  const isImperative = isBareListEntry(context) || IMPERATIVE_READ.test(before);
  const instruction = `${leadIn} ${before}`;
  const isMandatory = MANDATORY_KEYWORD.test(instruction) || MANDATORY_SUFFIX.test(after) || isBold;
  if (isInMainWorkflow && headingTitles.length > 0 && (isImperative || isMandatory)) return true;
  if (isBold && headingTitles.every((title) => STEP_HEADING_CANDIDATE.test(title) || WORKFLOW_HEADING.test(title)))
    return true;
  if (TASK_SPECIFIC_PRECONDITION.test(`${instruction} ${after}`)) return false;
  return (
    UNCONDITIONAL_KEYWORD.test(instruction) || (isInMainWorkflow && (isMandatory || UNCONDITIONAL_KEYWORD.test(after)))
  );
}

/** "The script will read…" is a description, whereas "You must read…" is an instruction. */
function hasThirdPersonSubject(before: string): boolean {
  const subject = before.slice(0, before.search(READ_VERB));
  return /\b(?:will|to|that|which|they|it|agents?|scripts?)\b(?: \w+)? $/i.test(subject);
}

function findSentenceSpan(text: string, offset: number): Span {
  const windowStart = Math.max(0, offset - MAX_SENTENCE_LENGTH);
  for (const { 0: sentence, index } of text.slice(windowStart, offset + MAX_SENTENCE_LENGTH).matchAll(SENTENCE)) {
    if (windowStart + index + sentence.length > offset)
      return { start: windowStart + index, end: windowStart + index + sentence.length };
  }
  return { start: offset, end: offset };
}

/**
 * Returns the line that introduces the line at `lineStart`: for a list item, its parent item or the text above the
 * list.
 */
function findLeadInLine(text: string, lineStart: number): string {
  const indent = LIST_ITEM.exec(text.slice(lineStart, lineStart + 40))?.[1]?.length;
  const linesAbove = text
    .slice(Math.max(0, lineStart - MAX_LEAD_IN_DISTANCE), lineStart)
    .trimEnd()
    .split('\n');
  if (indent === undefined)
    return linesAbove.slice(-1).find((line) => LEAD_IN_LINE.test(line) && !line.startsWith('#')) ?? '';
  const isOutsideList = (line: string): boolean => {
    const itemIndent = LIST_ITEM.exec(line)?.[1]?.length;
    return itemIndent === undefined ? /^>? ?[^\s>]/.test(line) : itemIndent < indent;
  };
  const leadIn = linesAbove.findLast(isOutsideList) ?? '';
  return LIST_ITEM.test(leadIn) || LEAD_IN_LINE.test(leadIn) ? leadIn : '';
}

/** Returns the titles of the sections that contain `offset`, innermost first, without the document title. */
function getAncestorHeadingTitles(document: MarkdownDocument, offset: number): string[] {
  const headingTitles: string[] = [];
  let enclosingDepth = Infinity;
  for (const { title, depth, start } of document.getHeadings().toReversed()) {
    if (start > offset || depth >= enclosingDepth) continue;
    enclosingDepth = depth;
    if (depth > 1) headingTitles.push(title);
  }
  return headingTitles;
}

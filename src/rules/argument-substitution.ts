import { CLAUDE_CODE_DOCS_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import { getMatchSpan, type Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import { SHELL_FENCE_LANGUAGES } from '../parsers/scripts/language-registry.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const MAX_LOOKBEHIND_LENGTH = 600;
const PRICE_SUFFIX =
  /^(?:\/(?:mo|month|yr|year|day|hr|hour|user|seat|[\dMK])| (?:per|each|a month|million|billion|USD)\b|[-–]\$?\d|,\d)/;
const PRICE_PREFIX = /\b(?:costs?|price[ds]?|pays?|paid|under|about)[ :~≈*]{1,4}$/i;
/** These words precede an argument as often as a price: `a report about $1`. */
const AMBIGUOUS_PRICE_PREFIX = /\b(?:under|about)[ :~≈*]{1,4}$/i;
const OPEN_AWK_PROGRAM = /awk\s[^'|\n]*(?:'[^'\n]*'[^'|\n]*)?'[^']*$/;
const FUNCTION_HEADER = /\(\) ?\{|\bfunction [\w-]+ \{/g;
const REGEX_REPLACEMENT = /\b(?:replace(?:All)?|g?sub|rewrite)\b|\bs\/.*\//;
const PROSE_FENCE_LANGUAGE = /^(?:|text|txt|plaintext|markdown|md)$/;
const createExample = (body: string): RuleExample => createExampleSkill({ directory: '.claude/skills/csv-tidy', body });

/** The constructs in which `$1` is not an argument placeholder. Each key is a finding's `subject`. */
const CONSTRUCT_LABELS = {
  price: 'this price',
  awk: 'this awk program',
  function: 'this shell function',
  code: 'this code',
} as const;

export const argumentSubstitution: Rule = {
  meta: {
    id: 'argument-substitution',
    severity: 'warning',
    docs: {
      summary: 'A literal `$1` in a price or in code is replaced with a skill argument.',
      details:
        'Applies to `claude-code`, which replaces `$0` to `$9` anywhere in the body, including code blocks, if the skill is invoked with that many arguments. It does not replace `$1.50`, `$1,000` or `$10`, or the fields of an awk program that only prints columns. The rule reports prices, awk programs, shell functions, SQL and regex replacement strings, and any other code if the skill declares no arguments. Escape the `$` with a backslash. Other clients display the backslash, so the automatic fix applies only to prose, in a skill that takes no arguments and targets no other client.',
      source: CLAUDE_CODE_DOCS_URL,
      isFixable: true,
      failing: createExample('A stamp costs $2 per letter.'),
      passing: createExample('A stamp costs \\$2 per letter.'),
    },
  },
  *checkSkill({ skill: { clients, fields }, skillDocument }) {
    const client = clients.find(({ findArgumentPlaceholders }) => findArgumentPlaceholders);
    if (!client?.findArgumentPlaceholders || !skillDocument) return;
    const { source, start } = skillDocument;
    const body = source.text.slice(start);
    const takesArguments =
      Boolean(fields.get('argument-hint') ?? fields.get('arguments')) || body.includes('$ARGUMENTS');
    const matches = client.findArgumentPlaceholders(body).map((match) => {
      const span = getMatchSpan(match, start);
      return { match, span, construct: findEnclosingConstruct(skillDocument, span, takesArguments) };
    });
    // A skill can use positional arguments without declaring them.
    const mayTakeArguments = takesArguments || matches.some(({ construct }) => construct === undefined);
    for (const { match, span, construct } of matches) {
      if (construct === undefined) continue;
      const isAmbiguous = mayTakeArguments || AMBIGUOUS_PRICE_PREFIX.test(source.getLinePrefix(span.start));
      // In code, the backslash changes the program for anyone who reads the file outside this client.
      const isInCode =
        (skillDocument.findElement('codeBlock', span.start) ?? skillDocument.findElement('codeSpan', span.start)) !==
        undefined;
      const isFixable = !isAmbiguous && !isInCode && clients.length === 1 && source.text[span.start - 1] !== '\\';
      yield {
        file: source,
        span,
        subject: construct,
        message: msg`${markTrusted(client.label)} replaces ${match[0]} in ${markTrusted(CONSTRUCT_LABELS[construct])} with the skill's argument ${Number(match[0].slice(1)) + 1}, if one is passed. Escape it as ${`\\${match[0]}`}.`,
        fix: isFixable ? { edits: [{ start: span.start, end: span.start, text: '\\' }] } : undefined,
      };
    }
  },
};

/** Returns the construct that contains the placeholder, or undefined if the placeholder may be intentional. */
function findEnclosingConstruct(
  document: MarkdownDocument,
  { start, end }: Span,
  takesArguments: boolean,
): keyof typeof CONSTRUCT_LABELS | undefined {
  const { source } = document;
  const block = document.findElement('codeBlock', start);
  const code = block ?? document.findElement('codeSpan', start);
  const linePrefix = source.getLinePrefix(start);
  const precedingText = code
    ? source.text.slice(Math.max(code.start, start - MAX_LOOKBEHIND_LENGTH), start)
    : linePrefix;
  if (OPEN_AWK_PROGRAM.test(precedingText)) return 'awk';
  if (PRICE_SUFFIX.test(source.text.slice(end, end + 10)) || PRICE_PREFIX.test(linePrefix)) return 'price';
  if (!code) return undefined;
  if (REGEX_REPLACEMENT.test(linePrefix) && !takesArguments) return 'code';
  if (!block) return undefined;
  if (SHELL_FENCE_LANGUAGES.has(block.language)) return isInFunction(precedingText) ? 'function' : undefined;
  const isLanguageSyntax = block.language.includes('sql') || REGEX_REPLACEMENT.test(linePrefix);
  return isLanguageSyntax || (!takesArguments && !PROSE_FENCE_LANGUAGE.test(block.language)) ? 'code' : undefined;
}

function isInFunction(precedingText: string): boolean {
  const header = Array.from(precedingText.matchAll(FUNCTION_HEADER)).at(-1);
  const functionText = header ? precedingText.slice(header.index) : '';
  return functionText.split('{').length > functionText.split('}').length;
}

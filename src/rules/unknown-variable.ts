import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { getReferenceIntent } from '../classify/reference-intent.js';
import type { ClientVariables } from '../clients/client.js';
import { CLAUDE_CODE_DOCS_URL } from '../clients/documentation-urls.js';
import { CLIENTS } from '../clients/registry.js';
import { findClosestMatch } from '../core/fuzzy-match.js';
import { markTrusted, type Message, msg } from '../core/message.js';
import { getMatchSpan, type Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import { extractFenceCommands } from '../parsers/markdown/fences.js';
import { SHELL_FENCE_LANGUAGES } from '../parsers/scripts/language-registry.js';
import type { Skill } from '../project/skill.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { mayWritePath } from './shared/path-writes.js';

const EXAMPLE_FILES = { 'scripts/tidy.py': 'print(1)\n' };
/** Matches a guide to writing hooks or plugins. Other variables are valid in its examples. */
const HOOK_AUTHORING_GUIDE = /\b(?:plugin|hooks|settings|mcp)\.json\b|\b(?:Pre|Post)ToolUse\b/;
const BUILT_IN_NAME_PART = /SKILL|PLUGIN|PROJECT/;
const DATA_FENCE_LANGUAGE = /^(?:jsonc?|ya?ml|toml|markdown|md)$/;

export const unknownVariable: Rule = {
  meta: {
    id: 'unknown-variable',
    severity: 'warning',
    docs: {
      summary: 'A path starts with a `${CLAUDE_*}` variable that does not exist, or is not set in that context.',
      details:
        "The path does not resolve at run time. In the body, Claude Code substitutes a variable only if it has braces, `${CLAUDE_PLUGIN_ROOT}` only in a plugin, and `${CLAUDE_CONFIG_DIR}` never. It sets none of them in its shell. In a skill's hooks, only `CLAUDE_PLUGIN_ROOT` and `CLAUDE_PROJECT_DIR` are set. Variables that the skill assigns or gives a default are exempt, as are examples of hook configuration.",
      source: CLAUDE_CODE_DOCS_URL,
      isFixable: true,
      failing: createExampleSkill({ body: 'Run `python ${CLAUDE_SKILL_HOME}/scripts/tidy.py`.', files: EXAMPLE_FILES }),
      passing: createExampleSkill({ body: 'Run `python ${CLAUDE_SKILL_DIR}/scripts/tidy.py`.', files: EXAMPLE_FILES }),
    },
  },
  async *checkSkill(context) {
    for (const { label, variables } of CLIENTS) {
      if (!variables) continue;
      const { prefix } = variables;
      const documents = context.documents.filter(({ source }) => source.text.includes(prefix));
      const definitionPattern = new RegExp(`${prefix}\\w+(?==|:[-=?]|\\W{0,8}if (?:it is )?set\\b)`, 'g');
      const definedNames = new Set(documents.flatMap(({ source }) => source.text.match(definitionPattern) ?? []));
      for (const document of documents) {
        for (const match of document.source.text.matchAll(new RegExp(`\\$(\\{?)(${prefix}\\w+)\\}?(?="?/)`, 'g'))) {
          const [, brace, name = ''] = match;
          const hasBraces = brace !== '';
          // In `${A:-$B}`, the brace closes the other variable.
          const span = hasBraces ? getMatchSpan(match) : { start: match.index, end: match.index + 1 + name.length };
          const usage = { name, hasBraces, span, document };
          const violation = definedNames.has(name)
            ? undefined
            : checkUsage(context, usage, variables, markTrusted(label));
          if (!violation) continue;
          const fix = violation.fix && (await isSafeToEdit(context, usage)) ? violation.fix : undefined;
          yield { file: document.source, span: usage.span, subject: name, message: violation.message, fix };
        }
      }
    }
  },
};

interface VariableUsage {
  readonly name: string;
  readonly hasBraces: boolean;
  readonly span: Span;
  readonly document: MarkdownDocument;
}

type Violation = Pick<ReportDescriptor, 'message' | 'fix'>;

const formatVariable = (name: string): string => `\${${name}}`;

function checkUsage(
  context: SkillAnalysis,
  usage: VariableUsage,
  variables: ClientVariables,
  clientLabel: Message,
): Violation | undefined {
  const { name, span, document } = usage;
  const { body, pluginBody, hook, userDefined, skillDirectory } = variables;
  const knownNames = [...body, ...pluginBody, ...userDefined];
  if (!knownNames.includes(name)) {
    // Any other variable is defined by the user or by the skill's scripts.
    if (!BUILT_IN_NAME_PART.test(name) && !resolvesToBundledFile(context, usage)) return undefined;
    const suggestedName =
      findClosestMatch(name, knownNames) ??
      knownNames.find((other) => other.split('_')[1] === name.split('_')[1]) ??
      skillDirectory;
    return {
      message: msg`${clientLabel} does not define ${name}, so this path does not resolve. Did you mean ${formatVariable(suggestedName)}?`,
    };
  }
  if (document !== context.skillDocument) return undefined;
  if (span.start >= document.start)
    return isPathUsedBySkill(context, usage) ? checkBodyUsage(context.skill, usage, variables, clientLabel) : undefined;
  const isInHook = context.getAutoCommands().some(({ start, end }) => start <= span.start && span.end <= end);
  if (!isInHook || hook.includes(name)) return undefined;
  return {
    message: msg`${clientLabel} does not set ${name} in a hook, so this path does not resolve. Use ${formatVariable(variables.pluginRoot)}, which is the plugin directory, or the skill directory outside a plugin.`,
  };
}

/** Returns true if the variable is unescaped, in a shell command, and starts a path that the command does not write. */
async function isSafeToEdit({ workerApi }: SkillAnalysis, { span, document }: VariableUsage): Promise<boolean> {
  const { source } = document;
  const block = document.findElement('codeBlock', span.start);
  if (!block || !SHELL_FENCE_LANGUAGES.has(block.language) || source.text[span.start - 1] === '\\') return false;
  const [word] = await workerApi.classifyShellWords(extractFenceCommands(source.slice(block)), [
    span.end - 1 - block.start,
  ]);
  if (!word || word.use === 'comment' || word.use === 'unparsed') return false;
  return !mayWritePath(word.use, source.slice(source.getEnclosingLineSpan(span.start)));
}

function resolvesToBundledFile({ referenceGraph }: SkillAnalysis, { span, document }: VariableUsage): boolean {
  const reference = referenceGraph
    .getMarkdownReferences()
    .find(
      (candidate) => candidate.document === document && candidate.start <= span.start && span.start < candidate.end,
    );
  // A variable with no path after it always resolves to the skill directory, so `paths` must not be empty.
  return reference?.resolution.kind === 'internal' && reference.resolution.paths.length > 0;
}

/** Returns true if the skill uses the path itself, as opposed to showing it in an example or warning against it. */
function isPathUsedBySkill(context: SkillAnalysis, usage: VariableUsage): boolean {
  const { span, document } = usage;
  if (DATA_FENCE_LANGUAGE.test(document.findElement('codeBlock', span.start)?.language ?? '')) return false;
  const isOptionalOrNegated =
    !document.findElement('codeBlock', span.start) &&
    ['optional', 'negated'].includes(getReferenceIntent({ document, ...span }));
  if (isOptionalOrNegated) return false;
  return (
    resolvesToBundledFile(context, usage) || !HOOK_AUTHORING_GUIDE.test(document.source.text.slice(document.start))
  );
}

function checkBodyUsage(
  { installLocations }: Skill,
  { name, hasBraces, span, document }: VariableUsage,
  variables: ClientVariables,
  clientLabel: Message,
): Violation | undefined {
  const { pluginBody, userDefined, skillDirectory } = variables;
  if (userDefined.includes(name))
    return {
      message: msg`${clientLabel} neither substitutes nor sets ${name}, so this path does not resolve for most users. Add a default value, as in ${formatVariable(`${name}:-$HOME/.claude`)}.`,
    };
  // A skill with no install location may be distributed as a plugin by an external marketplace.
  if (
    pluginBody.includes(name) &&
    installLocations.length > 0 &&
    installLocations.every(({ kind }) => kind === 'project')
  )
    return {
      message: msg`${clientLabel} substitutes ${name} only in a plugin, so this path does not resolve in a project skill. Use ${formatVariable(skillDirectory)}.`,
    };
  if (hasBraces) return undefined;
  return {
    message: msg`${clientLabel} substitutes ${name} only with braces, and does not set it in the shell, so this path does not resolve. Replace it with ${formatVariable(name)}.`,
    // Prose may quote the unbraced form on purpose, to describe this mistake.
    fix: document.findElement('codeBlock', span.start)
      ? { edits: [{ ...span, text: formatVariable(name) }] }
      : undefined,
  };
}

import type { MarkdownReference } from '../analysis/references/markdown-references.js';
import { msg } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import { SHELL_FENCE_LANGUAGES } from '../parsers/scripts/language-registry.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const COMMAND_SEPARATOR = String.raw`(?:^[\s>]*(?:\$ )?|(?:&&|\|\|?|;|\$\() *|\bsudo )`;
const VARIABLE_ASSIGNMENT = String.raw`\w+=(?:"[^"]*"|[^\s"'(]*) `;
const COMMAND_START = new RegExp(`${COMMAND_SEPARATOR}(?:${VARIABLE_ASSIGNMENT})*"?$`);
const MAX_PREFIX_LENGTH = 200;
const EXAMPLE_FILES = { 'scripts/tidy.sh': 'echo ok\n' };

export const scriptNotExecutable: Rule = {
  meta: {
    id: 'script-not-executable',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: 'A script is run as `./script` but lacks the executable bit.',
      details:
        'The command fails with "Permission denied". Commit the script with the executable bit, run it through its interpreter, or have the instructions run `chmod +x` on it first.',
      source: 'https://git-scm.com/docs/git-update-index#Documentation/git-update-index.txt---chmod-x',
      failing: createExampleSkill({ body: '```sh\n./scripts/tidy.sh\n```', files: EXAMPLE_FILES }),
      passing: createExampleSkill({ body: '```sh\nbash scripts/tidy.sh\n```', files: EXAMPLE_FILES }),
    },
  },
  *checkSkill(context) {
    const nonExecutableScripts = new Map(
      context.scripts
        .filter(({ isExecutable, language }) => !isExecutable && language !== 'powershell')
        .map((script) => [script.path, script]),
    );
    if (nonExecutableScripts.size === 0) return;
    const chmodCommands = context.documents.flatMap(({ source }) => source.text.match(/\bchmod .*/g) ?? []).join('\n');
    for (const reference of context.referenceGraph.getMarkdownReferences()) {
      const { resolution, specifier, document } = reference;
      const script =
        resolution.kind === 'internal' && resolution.matchedBy === 'path' && /^(?:\.\/|[${])/.test(specifier)
          ? nonExecutableScripts.get(resolution.paths[0] ?? '')
          : undefined;
      if (
        !script ||
        chmodCommands.includes(getBasename(script.name)) ||
        chmodCommands.includes('*') ||
        !isExecutedDirectly(reference)
      )
        continue;
      yield {
        file: document.source,
        span: reference,
        subject: script.path,
        groupKey: script.path,
        matchKeys: [{ path: script.path }],
        message: msg`${specifier} is run directly but is not executable, so the command fails. Run ${`chmod +x ${script.path}`} and commit the change, or run the script through its interpreter.`,
      };
    }
  },
};

function isExecutedDirectly({ document, start, end, specifier }: MarkdownReference): boolean {
  const { source } = document;
  const line = source.getEnclosingLineSpan(start);
  const getPrecedingText = (from: number, to: number): string =>
    source.text.slice(Math.max(from, to - MAX_PREFIX_LENGTH), to);
  const codeBlock = document.findElement('codeBlock', start);
  if (codeBlock) {
    const continuesCommand = source.text.startsWith('\\\n', line.start - 2);
    return (
      SHELL_FENCE_LANGUAGES.get(codeBlock.language) === 'bash' &&
      !continuesCommand &&
      COMMAND_START.test(getPrecedingText(line.start, start))
    );
  }
  const codeSpan = document.findElement('codeSpan', start);
  if (!codeSpan || !COMMAND_START.test(getPrecedingText(codeSpan.start + 1, start))) return false;
  // A path with no arguments is a command only after "run" or "execute".
  return (
    source.text[end] === ' ' ||
    (specifier.startsWith('./') && /\b(?:run|execute):? $/i.test(getPrecedingText(line.start, codeSpan.start)))
  );
}

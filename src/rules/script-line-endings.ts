import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import type { Script } from '../analysis/types.js';
import { LIMITS } from '../core/limits.js';
import { msg } from '../core/message.js';
import type { FileIndex } from '../fs/file-index.js';
import { createProgramPattern, INTERPRETERS, OTHER_INTERPRETERS } from '../parsers/scripts/language-registry.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const createExample = (lineEnding: string): RuleExample =>
  createExampleSkill({
    body: 'Run `scripts/tidy.sh`.',
    files: { 'scripts/tidy.sh': `#!/bin/sh${lineEnding}sort "$1"${lineEnding}` },
  });

export const scriptLineEndings: Rule = {
  meta: {
    id: 'script-line-endings',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: 'A shell script, or a script run through its shebang, is committed with CRLF line endings.',
      details:
        'On Linux and macOS the carriage return becomes part of each command, and the script fails. The rule checks the content that git would commit, so line endings that git converts in a Windows work tree are not reported.',
      source: 'https://git-scm.com/docs/gitattributes#_end_of_line_conversion',
      failing: createExample('\r\n'),
      passing: createExample('\n'),
    },
  },
  async *checkSkill(context) {
    for (const script of context.scripts) {
      const { source, name, path, language } = script;
      if (!source?.hasCrlf || (await context.getFileRole(source.path)) === 'test') continue;
      const requiresLf = language === 'bash' || (source.text.startsWith('#!') && isRunByShebang(context, script));
      if (!requiresLf || !(await isCommittedWithCrlf(context.fileIndex, path))) continue;
      const message = msg`${name} is committed with CRLF line endings, so it fails on Linux and macOS. Convert it to LF, and set ${'text eol=lf'} for it in ${'.gitattributes'}.`;
      yield { file: source, span: source.getLineSpan(1), subject: 'crlf', groupKey: context.skill.directory, message };
    }
  },
};

const COMMAND_PREFIX = /(?:^\s*(?:\$ )?|\b[Rr]un `)$/;
const INTERPRETER_PREFIX = new RegExp(
  String.raw`\b${createProgramPattern([...INTERPRETERS.keys(), ...OTHER_INTERPRETERS])} (?:-\S+ )*["']?$`,
);

function isRunByShebang({ referenceGraph }: SkillAnalysis, { isExecutable, path }: Script): boolean {
  const linePrefixes = referenceGraph
    .getMarkdownReferences()
    .filter(
      ({ resolution }) =>
        resolution.kind === 'internal' && resolution.matchedBy === 'path' && resolution.paths[0] === path,
    )
    .map(({ source, start }) => source.getLinePrefix(start));
  if (linePrefixes.some((prefix) => COMMAND_PREFIX.test(prefix))) return true;
  // If no command shows how the script is run, the executable bit implies that its shebang is used.
  return isExecutable && !linePrefixes.some((prefix) => INTERPRETER_PREFIX.test(prefix));
}

/** Reads `path` again, since the loaded `SourceFile` may be shared between the base and the head. */
async function isCommittedWithCrlf(fileIndex: FileIndex, path: string): Promise<boolean> {
  const resolved = fileIndex.resolvePath(path);
  if (resolved.kind !== 'file') return false;
  const content = await fileIndex.fileSystem.readFile(resolved.entry, LIMITS.otherFileBytes);
  return (
    'bytes' in content && content.bytes.includes('\r\n') && !(await fileIndex.fileSystem.isConverted?.(resolved.entry))
  );
}

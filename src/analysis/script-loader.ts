import { getFileRole } from '../classify/file-role.js';
import { getOrCompute, groupBy } from '../core/collections.js';
import { getBasename, isMarkdown } from '../core/paths.js';
import type { SourceFile } from '../core/source-file.js';
import type { TextReader } from '../fs/read-text.js';
import { findInvocations, type Invocation } from '../parsers/scripts/commands/invocations.js';
import { detectScriptLanguage } from '../parsers/scripts/language-registry.js';
import { readBundledFile, type SkillContext } from '../project/skill-context.js';
import type { BundledFile, Script } from './types.js';

interface ResolvedInvocation extends Invocation {
  /** The path, relative to the skill directory, of the file that contains the command. */
  readonly caller: string;
}

/** A path segment whose directory is unknown: empty, `.`, `..`, a variable or a placeholder. */
const DYNAMIC_SEGMENT = /^\.{0,2}$|[$<{%]|_(?:dir|root)$/;
const JAVASCRIPT_GRAMMARS: readonly unknown[] = ['javascript', 'typescript', 'tsx'];

const getText = ({ source, readError }: BundledFile): SourceFile | undefined => source ?? readError?.fallbackText;
const getInvocations = ({ text }: SourceFile): Invocation[] => findInvocations(text);
/** Returns true for a file that was skipped for its binary extension. */
const isUnread = ({ source, readError }: BundledFile): boolean => !source && !readError;

/** Returns the files that `path` can denote, given that the working directory and any variable are unknown. */
function resolveOperand(path: string, filesByBasename: ReadonlyMap<string, readonly BundledFile[]>): BundledFile[] {
  // Punctuation may follow a command in a sentence.
  const operand = `/${path.replace(/[.:!?*]+$/, '')}`;
  const candidates = filesByBasename.get(getBasename(operand).toLowerCase());
  if (!candidates) return [];
  const segments = operand.toLowerCase().split('/');
  const lastDynamicIndex = segments.findLastIndex((segment) => DYNAMIC_SEGMENT.test(segment));
  const suffix = `/${segments.slice(lastDynamicIndex + 1).join('/')}`;
  return candidates.filter(({ name }) => {
    const bundledPath = `/${name.toLowerCase()}`;
    return bundledPath.endsWith(suffix) || suffix.endsWith(bundledPath);
  });
}

function toScript(file: BundledFile, invocations: readonly ResolvedInvocation[]): Script | undefined {
  const code = getText(file);
  const declaredLanguage = detectScriptLanguage(file.name, code?.text);
  const usesDefault = !declaredLanguage && file.source !== undefined;
  const languages = [
    declaredLanguage,
    ...invocations.map(({ language, defaultLanguage }) => language ?? (usesDefault ? defaultLanguage : undefined)),
  ].filter((language) => language !== undefined);
  const [language] = languages;
  if (!language) return undefined;
  const grammars = groupBy(
    languages.filter((candidate) => candidate !== 'other'),
    (grammar) => (JAVASCRIPT_GRAMMARS.includes(grammar) ? 'javascript' : grammar),
  );
  return {
    ...file,
    language,
    code,
    grammars: Array.from(grammars.values(), ([grammar]) => grammar),
    isInvoked: invocations.some(({ caller }) => caller !== file.name && getFileRole(caller) !== 'test'),
  };
}

/**
 * Returns the scripts among `listedFiles`: those with a script's extension or a shebang, and those that a command in
 * the skill runs. `files` is `listedFiles` with the content of each script that has a binary extension.
 */
export async function loadScripts(
  context: SkillContext,
  readText: TextReader,
  listedFiles: readonly BundledFile[],
): Promise<{ files: BundledFile[]; scripts: Script[] }> {
  const filesByName = new Map(listedFiles.map((file) => [file.name, file]));
  const filesByBasename = groupBy(listedFiles, ({ name }) => getBasename(name).toLowerCase());
  const invocationsByName = new Map<string, ResolvedInvocation[]>();
  // The loop also visits the files that it reads and appends.
  const queue = [...listedFiles];
  for (const caller of queue) {
    for (const invocation of getText(caller)?.getDerived(getInvocations) ?? []) {
      for (const { name, path } of resolveOperand(invocation.path, filesByBasename)) {
        // A sentence such as "see the python notes.md" is not a command.
        if (path === context.skill.skillFilePath || (isMarkdown(name) && !invocation.isAtCommandStart)) continue;
        getOrCompute(invocationsByName, name, (): ResolvedInvocation[] => []).push({
          ...invocation,
          caller: caller.name,
        });
        const file = filesByName.get(name);
        if (!file || !isUnread(file)) continue;
        const loadedFile = { ...file, ...(await readBundledFile(context.fileIndex, context.skill, name, readText)) };
        filesByName.set(name, loadedFile);
        queue.push(loadedFile);
      }
    }
  }
  const files = [...filesByName.values()];
  return { files, scripts: files.flatMap((file) => toScript(file, invocationsByName.get(file.name) ?? []) ?? []) };
}

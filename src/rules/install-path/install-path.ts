import type { MarkdownReference } from '../../analysis/references/markdown-references.js';
import { analyzeReferenceSyntax, type ReferenceSyntax } from '../../analysis/references/reference-syntax.js';
import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import { getFileRole } from '../../classify/file-role.js';
import { isHistorical } from '../../classify/history.js';
import { getReferenceIntent, isRequestIntent } from '../../classify/reference-intent.js';
import { CLAUDE_CODE_DOCS_URL } from '../../clients/documentation-urls.js';
import { CLIENTS } from '../../clients/registry.js';
import { type Message, msg } from '../../core/message.js';
import { getAncestorPaths, getBasename, getRelativePath, isWithin, joinPath } from '../../core/paths.js';
import { getMatchSpan } from '../../core/source-file.js';
import { getFileOperation } from '../../parsers/scripts/commands/file-operations.js';
import { SKILL_FILE_NAME } from '../../project/discovery.js';
import { isLoadableLocation } from '../../project/install-locations.js';
import { readPluginFile } from '../../project/manifests.js';
import type { Skill } from '../../project/skill.js';
import type { ReportDescriptor, Rule, RuleExample } from '../rule.js';
import { isDocumentReachable, isInSampleDocument, isInUnlabelledCodeBlock } from '../shared/documents.js';
import { createExampleSkill } from '../shared/example.js';
import { mayWritePath } from '../shared/path-writes.js';
import { findPathDependency, type PathDependency } from './path-dependency.js';
import { getSharedVariable, suggestPortablePath } from './portable-path.js';

const MAX_CONTEXT_LENGTH = 500;
const PATH_VARIABLES = CLIENTS.flatMap((client) =>
  (['skillDirectory', 'pluginRoot'] as const).flatMap((key) => getSharedVariable([client], key) ?? []),
);
const FROM_PLUGIN_ROOT = /^\W*(?:from|under|in|relative to) the (?:\w+ )?plugin(?:'s)? root/;
const RELATIVE_COMMAND = /(?<="command"\s*:\s*"((?:[\w.-]+ ){0,3}))(?:\.\/)?[\w-]+\/[\w./-]+/g;

const createExample = (path: string): RuleExample => ({
  ...createExampleSkill({
    body: `Run \`python ${path}/scripts/tidy.py\`.`,
    files: { 'scripts/tidy.py': 'print(1)\n' },
  }),
  '.claude-plugin/plugin.json': '{ "name": "tables" }\n',
});

export const installPath: Rule = {
  meta: {
    id: 'install-path',
    severity: 'warning',
    docs: {
      summary: "A path to a bundled file resolves only in one install location, or only in this repository's checkout.",
      details:
        "A plugin is copied to a cache, and other skills are installed in a directory that depends on the client, so a hard-coded location does not resolve for every user. A project's own skill may use project paths. A hook, including one in a plugin's `hooks/hooks.json`, and a `!` command run in the user's working directory, so a relative path to a bundled file is reported there in any skill. It is a notice if the path may be intentional: for example, it is only described, or no plugin contains the skill, which may therefore be used in place.",
      source: CLAUDE_CODE_DOCS_URL,
      isFixable: true,
      failing: createExample('~/.claude/skills/csv-tidy'),
      passing: createExample('${CLAUDE_SKILL_DIR}'),
    },
  },
  async *checkSkill(context) {
    const commands = context.getAutoCommands();
    const candidates = context.referenceGraph.getMarkdownReferences().flatMap((reference) => {
      const isInCommand =
        reference.document === context.skillDocument &&
        commands.some(({ start, end }) => start <= reference.start && reference.start < end);
      const dependency = findPathDependency(context, reference, isInCommand);
      return dependency && isRuntimeReference(context, reference, dependency.file) ? { reference, dependency } : [];
    });
    const syntaxByReference = await analyzeReferenceSyntax(
      context,
      candidates.map(({ reference }) => reference),
    );
    // Editing only the other references to a file that a command writes would make them refer to a different file.
    const writtenFiles = new Set(
      candidates
        .filter(({ reference }) => syntaxByReference.get(reference)?.use === 'write')
        .map(({ dependency }) => dependency.file),
    );
    for (const { reference, dependency } of candidates) {
      const syntax = syntaxByReference.get(reference) ?? { syntaxContext: 'prose' };
      if (!isPathAccessed(context.skill, reference, dependency, syntax)) continue;
      const descriptor = createReportDescriptor(context, reference, dependency, syntax);
      const line = reference.source.slice(reference.source.getEnclosingLineSpan(reference.start));
      yield writtenFiles.has(dependency.file) || mayWritePath(syntax.use, line)
        ? { ...descriptor, fix: undefined }
        : descriptor;
    }
  },
  async *checkProject({ project: { hookFiles, fileIndex } }) {
    for (const { path, root, client } of hookFiles) {
      const variable = getSharedVariable([client], 'pluginRoot');
      if (variable === undefined) continue;
      const { source } = await readPluginFile(fileIndex, path);
      for (const match of source?.text.matchAll(RELATIVE_COMMAND) ?? []) {
        const [specifier, commandPrefix = ''] = match;
        const words = (commandPrefix + specifier).split(' ');
        // Any other program may resolve its argument against any directory.
        const use = getFileOperation(words, words.length - 1);
        const isOpened = ['run', 'read'].includes(use);
        if (!source || !isOpened || fileIndex.resolvePath(joinPath(root, specifier)).kind !== 'file') continue;
        const text = `${variable}/${joinPath('.', specifier)}`;
        const span = getMatchSpan(match);
        const message = msg`Path ${specifier} ${DEPENDENCY_MESSAGES['working-directory']}. Replace it with ${text}.`;
        const fix = mayWritePath(use, commandPrefix) ? undefined : { edits: [{ ...span, text }] };
        yield { file: source, span, subject: specifier, message, fix };
      }
    }
  },
};

const DEPENDENCY_MESSAGES = {
  'install-location': msg`resolves only if the skill is installed in that location`,
  checkout: msg`is relative to this repository, so it does not resolve once the skill is installed`,
  'working-directory': msg`is resolved relative to the user's working directory, which does not contain the file`,
} satisfies Record<PathDependency['kind'], Message>;

/** Returns true if the agent opens or runs the path, and false if it is only described, written or tested for. */
function isPathAccessed(
  { directory, skillFilePath }: Skill,
  reference: MarkdownReference,
  { kind, file }: PathDependency,
  { syntaxContext, use, isAfterCd, isInQuotedText }: ReferenceSyntax,
): boolean {
  if (isAfterCd || use === 'write' || use === 'test') return false;
  // The path is part of a message that the command prints.
  if (use === 'argument' && isInQuotedText) return false;
  if (kind === 'working-directory')
    return syntaxContext === 'hook' && (use !== 'argument' || reference.specifier.includes('/'));
  if (reference.start < reference.document.start) return syntaxContext === 'hook';
  // As in `git show main:path`, the path is relative to whatever precedes the colon.
  if (syntaxContext === 'command' && reference.source.getLinePrefix(reference.start).endsWith(':')) return false;
  // A document's own path is a label, unless a link or a command opens it.
  if (file === reference.source.path && syntaxContext !== 'link' && use !== 'read') return false;
  if (FROM_PLUGIN_ROOT.test(reference.source.text.slice(reference.end, reference.end + MAX_CONTEXT_LENGTH)))
    return false;
  if (syntaxContext === 'prose') return isRequestIntent(getReferenceIntent(reference));
  if (use === 'argument' && isInUnlabelledCodeBlock(reference.document, reference.start)) return false;
  // As an argument, `SKILL.md` or another skill's file is a sample input.
  if (use === 'argument' && (file === skillFilePath || !isWithin(directory, file))) return false;
  return ['link', 'command', 'hook'].includes(syntaxContext);
}

/** Returns false for text that is addressed to maintainers, whose paths may be relative to their checkout. */
function isRuntimeReference(context: SkillAnalysis, reference: MarkdownReference, file: string): boolean {
  const isForMaintainers =
    /^(?:readme|agents|claude)\./i.test(getBasename(reference.source.path)) ||
    [file, reference.source.path].some(
      (path) => getFileRole(getRelativePath(context.skill.directory, path)) === 'test',
    );
  return (
    !isForMaintainers &&
    !isInSampleDocument(context.skill, reference) &&
    !isHistorical(reference.document, reference.start) &&
    isDocumentReachable(context, reference.document)
  );
}

/** Returns true if the path is a line of a file listing, a sample argument, or a `SKILL.md` that is only displayed. */
function isPathUsedAsData(
  { document, source, start, specifier }: MarkdownReference,
  file: string,
  { use }: ReferenceSyntax,
): boolean {
  const isInListing =
    isInUnlabelledCodeBlock(document, start) && source.slice(source.getEnclosingLineSpan(start)).trim() === specifier;
  const isArgument = use === 'argument' && !source.getLinePrefix(start).includes('=');
  return isInListing || isArgument || (use === 'read' && getBasename(file) === SKILL_FILE_NAME);
}

/** Returns true if the text gives another skill's source location, or the value of a nearby variable in a checkout. */
function isDescriptiveReference(
  { directory }: Skill,
  { document, source, start }: MarkdownReference,
  file: string,
  { syntaxContext }: ReferenceSyntax,
): boolean {
  const isDisplayOnly = syntaxContext === 'prose' || isInUnlabelledCodeBlock(document, start);
  if (isDisplayOnly && !isWithin(directory, file)) return true;
  const paragraph =
    source.text
      .slice(Math.max(0, start - MAX_CONTEXT_LENGTH), start)
      .split(/\n\s*\n/)
      .at(-1) ?? '';
  return !document.findElement('codeBlock', start) && PATH_VARIABLES.some((name) => paragraph.includes(name));
}

/**
 * Returns true for a home-relative path in a repository with `settings.json` beside its `skills` directory. Such a
 * repository is a copy of a client's configuration directory, such as `~/.claude`.
 */
const isInHomeConfig = (
  { skill: { directory, installLocations }, fileIndex }: SkillAnalysis,
  { specifier }: MarkdownReference,
): boolean =>
  /^[~$]/.test(specifier) &&
  installLocations.length === 0 &&
  getAncestorPaths(directory).some(
    (ancestor) => getBasename(ancestor) === 'skills' && fileIndex.getEntry(joinPath(ancestor, '../settings.json')),
  );

function createReportDescriptor(
  context: SkillAnalysis,
  reference: MarkdownReference,
  dependency: PathDependency,
  syntax: ReferenceSyntax,
): ReportDescriptor {
  const { kind, file } = dependency;
  const { syntaxContext } = syntax;
  const { source, start, specifier } = reference;
  const span = { start, end: start + specifier.length };
  const text = suggestPortablePath(context, reference, dependency, syntaxContext);
  const isInReferenceProse =
    reference.document !== context.skillDocument &&
    syntaxContext !== 'link' &&
    !reference.document.findElement('codeBlock', start);
  const mayBeIntentional =
    kind === 'checkout'
      ? isPathUsedAsData(reference, file, syntax)
      : kind === 'working-directory' && syntax.use === 'argument';
  const isUncertain =
    isInReferenceProse ||
    mayBeIntentional ||
    (kind === 'install-location' && isInHomeConfig(context, reference)) ||
    (kind === 'checkout' &&
      (!context.skill.installLocations.some(isLoadableLocation) ||
        isDescriptiveReference(context.skill, reference, file, syntax)));
  const advice =
    text === undefined
      ? msg`Use the path relative to the skill directory: ${getRelativePath(context.skill.directory, file)}.`
      : msg`Replace it with ${text}.`;
  return {
    file: source,
    span,
    subject: specifier,
    matchKeys: [{ path: file }],
    groupKey: `${context.skill.directory} ${kind}`,
    severity: isUncertain ? 'notice' : undefined,
    message: msg`Path ${specifier} ${DEPENDENCY_MESSAGES[kind]}. ${advice}`,
    // In quoted text, the preceding words may be the start of the path.
    fix:
      text === undefined || mayBeIntentional || syntax.isInQuotedText === true
        ? undefined
        : { edits: [{ ...span, text }] },
  };
}

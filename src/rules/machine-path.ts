import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import { isMetadataFile, isSampleRole } from '../classify/file-role.js';
import { isPlaceholderAccount } from '../classify/placeholder.js';
import { getReferenceIntent, isRequestIntent } from '../classify/reference-intent.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { msg } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import { getMatchSpan, type SourceFile, type Span } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';
import { SHELL_FENCE_LANGUAGES } from '../parsers/scripts/language-registry.js';
import type { Skill } from '../project/skill.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const HOME_DIRECTORY =
  /(?<![\w./~}-])(?:\/(?:Users|home)\/|[A-Z]:[\\/]{1,2}Users[\\/]{1,2})(\p{L}[\p{L}\d._-]+)(?=[\\/]([^\s"'`]{0,200}))/gu;
const SHARED_ACCOUNT =
  /^(?:admin|administrator|shared|public|default|runner|ubuntu|debian|node|vscode|codespace|jovyan|linuxbrew|app|site|www|pi|nvidia|vagrant|docker|jenkins|git|deploy|agent|claude|sandbox|work\w*|projects?|data|build\w*|ci|opc|oracle|postgres|nonroot)$/i;
const EXAMPLE_OR_COMMENT = /e\.g\.|example|such as|\b(?:not|never|bad|wrong|avoid)\b|❌|^\s*(?:#|\/\/|\*)/i;
/** Matches the text before a quoted mapping value or list item, as in sample records. */
const DATA_VALUE_PREFIX = /(?:[:,[]\s*|^\s*)[rR]?["'`]$/;
/** Matches prose that ends inside a quotation, such as a sample prompt. */
const OPEN_QUOTATION = /"[^"]*$|\s'\w+ [^']*$/;
const REMOTE_HOST_KEYWORD = /\b(?:docker|dockerfile|container|ssh)\b/i;

export const machinePath: Rule = {
  meta: {
    id: 'machine-path',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: "An absolute path is in a specific user's home directory.",
      details:
        "The path exists only on its author's machine. Placeholders such as `/home/user`, service accounts and sample data are not reported. It is a warning in a script. In Markdown it is a warning if the path points into the skill or the agent is instructed to use it, and otherwise a notice.",
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ body: 'Read `/Users/mkt42/csv/rules.md`.' }),
      passing: createExampleSkill({ body: 'Read `~/csv/rules.md`.' }),
    },
  },
  async *checkSkill(context) {
    const { skill, files, scripts, referenceGraph } = context;
    const documents = new Map(context.documents.map((document) => [document.source, document]));
    for (const { source, path } of [...files.filter((file) => file.source && documents.has(file.source)), ...scripts]) {
      if (!source || isMetadataFile(path) || (!source.text.includes('Users') && !source.text.includes('/home/')))
        continue;
      const document = documents.get(source);
      for (const match of source.text.matchAll(HOME_DIRECTORY)) {
        const [homeDirectory, account = '', subpath = ''] = match;
        if (
          isPlaceholderAccount(account) ||
          SHARED_ACCOUNT.test(account) ||
          EXAMPLE_OR_COMMENT.test(source.getLinePrefix(match.index))
        )
          continue;
        if (path !== skill.skillFilePath && !referenceGraph.getUsedPaths().has(path)) continue;
        const isSkillPath = isPathInSkill(skill, subpath);
        if (
          !isSkillPath &&
          (isSampleRole(await context.getFileRole(path)) ||
            isSampleData(source, document, match.index) ||
            (homeDirectory.startsWith('/home/') &&
              (isServiceAccount(skill, account) || source.getDerived(hasRemoteHostKeyword))))
        )
          continue;
        yield {
          file: source,
          span: getMatchSpan(match),
          subject: homeDirectory,
          groupKey: homeDirectory,
          severity:
            isSkillPath || !document || isPathRequested(context, document, getMatchSpan(match)) ? undefined : 'notice',
          message: msg`${homeDirectory} is a specific user's home directory, and does not exist on other machines. Use a path relative to the skill directory or to ${'~'}.`,
        };
      }
    }
  },
};

/**
 * Returns true if the agent is instructed to use the path at `span`. Other paths are often examples or attributions.
 */
function isPathRequested({ skillDocument }: SkillAnalysis, document: MarkdownDocument, span: Span): boolean {
  if (document.findElement('codeBlock', span.start)) return document === skillDocument;
  const mayBeServerPath = document !== skillDocument && document.source.text.startsWith('/home/', span.start);
  return !mayBeServerPath && isRequestIntent(getReferenceIntent({ document, ...span }));
}

const hasRemoteHostKeyword = ({ text }: SourceFile): boolean => REMOTE_HOST_KEYWORD.test(text);

/** Returns true if `account` is a word of the skill's directory name, and so probably the service that it sets up. */
const isServiceAccount = ({ directory }: Skill, account: string): boolean =>
  getBasename(directory).split('-').includes(account);

/** Returns true if `subpath` passes through this skill's directory. Such a path is never a made-up example. */
const isPathInSkill = ({ directory }: Skill, subpath: string): boolean =>
  subpath
    .split(/[\\/]+/)
    .slice(0, -1)
    .includes(getBasename(directory)) && /skills[\\/]/.test(subpath);

function isSampleData(source: SourceFile, document: MarkdownDocument | undefined, offset: number): boolean {
  const linePrefix = source.getLinePrefix(offset);
  const block = document?.findElement('codeBlock', offset);
  // In Python, a path with no quote before it on its line is in a docstring.
  if (!document) return DATA_VALUE_PREFIX.test(linePrefix) || (source.path.endsWith('.py') && !/["']/.test(linePrefix));
  if (!block) return OPEN_QUOTATION.test(linePrefix.replace(/"[^"]*"/g, ''));
  if (/^\s*[A-Z]\w+: /.test(linePrefix)) return true;
  // In a code block with no language, a line is sample output unless it starts like a command.
  return (
    !SHELL_FENCE_LANGUAGES.has(block.language) ||
    (['', 'console'].includes(block.language) && !/^\s*(?:\$ )?(?:[a-z][\w.-]* |$)/.test(linePrefix))
  );
}

import { CODEX_DOCS_URL } from '../clients/documentation-urls.js';
import { formatTruncatedList, msg } from '../core/message.js';
import { getBasename, getDirname, getStem, isMarkdown, joinPath } from '../core/paths.js';
import { detectScriptLanguage } from '../parsers/scripts/language-registry.js';
import { hasSkillFields, SKILL_FILE_NAME } from '../project/discovery.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { describeRejectingClients, getRejectingClients, mayBeLoadedByClients } from './shared/load-errors.js';

export const skillFile: Rule = {
  meta: {
    id: 'skill-file',
    severity: 'error',
    docs: {
      summary: '`SKILL.md` is misnamed, is not UTF-8 or exceeds a limit, or a symbolic link to the skill is broken.',
      details:
        'Clients load only a readable file named exactly `SKILL.md`. A file with skill frontmatter under another name, such as `skills/name.md` or `SKILLS.md`, is never loaded. The finding is a warning if `SKILL.md` is a symbolic link and Codex may load the skill, if a bundled Markdown file, script or link cannot be checked, or if a skill links outside the repository. It is a notice for a link into a submodule, and for any other text file that is too large to check.',
      source: CODEX_DOCS_URL,
      failing: { 'skills/csv-tidy/skill.md': Object.values(createExampleSkill()).join('') },
      passing: createExampleSkill(),
    },
  },
  *checkSkill(context) {
    const {
      skill: { skillFilePath, skillFile, readResult },
      files,
      fileIndex,
      limitError,
      rootScope,
      vendoredFileSet,
    } = context;
    const span = readResult.source?.getLineSpan(1);
    if (getBasename(skillFilePath) !== SKILL_FILE_NAME) {
      const message = msg`The file name ${getBasename(skillFilePath)} is not exactly ${SKILL_FILE_NAME}, so ${describeRejectingClients('other-entry-name')}. Rename it with ${'git mv'}.`;
      yield { file: skillFile, span, isPathFinding: true, subject: 'letter-case', message };
    }
    if (
      readResult.source &&
      fileIndex.symlinkTargets.has(skillFilePath) &&
      mayBeLoadedByClients(context, getRejectingClients('linked-entry'))
    ) {
      const message = msg`${SKILL_FILE_NAME} is a symbolic link, so ${describeRejectingClients('linked-entry')}. Link the skill directory instead, or replace the link with a regular file.`;
      yield {
        file: skillFile,
        span,
        isPathFinding: true,
        subject: 'link',
        groupKey: 'link',
        severity: 'warning',
        message,
      };
    }
    if (limitError)
      yield { file: skillFile, span, subject: 'too-many-files', message: msg`The skill ${limitError.reason}` };
    if (vendoredFileSet.limitError) {
      const message = msg`${'node_modules'} is too large to scan completely for secrets. Remove it from the repository.`;
      yield { file: skillFile, span, subject: 'node_modules', severity: 'notice', message };
    }
    if (rootScope?.omittedPaths.length) {
      const message = msg`The skill is at the repository root, and ${formatTruncatedList(rootScope.omittedPaths)} exceeded the file limit and went unchecked. Move the skill into its own directory.`;
      yield { file: skillFile, span, subject: 'large-repository', severity: 'notice', message };
    }

    for (const { path, name, readError } of files) {
      if (!readError) continue;
      const { kind, reason } = readError;
      const isDataFile =
        !isMarkdown(name) && !detectScriptLanguage(name) && kind !== 'bad-link' && kind !== 'unreadable';
      if (isDataFile && kind !== 'too-large') continue;
      const severity = path === skillFilePath ? 'error' : isDataFile ? 'notice' : 'warning';
      yield { file: path, subject: kind, severity, message: msg`${name} was not checked: it ${reason}` };
    }
  },
  async *checkProject({ project: { unresolvedSymlinks, misplacedSkillFiles, fileIndex } }) {
    for (const { path, kind } of misplacedSkillFiles) {
      if (!(await hasSkillFields(fileIndex, path))) continue;
      const skillDirectory = kind === 'loose' ? joinPath(getDirname(path), getStem(path)) : getDirname(path);
      const message = msg`${getBasename(path)} has skill frontmatter but is not named ${SKILL_FILE_NAME}, so ${describeRejectingClients('other-entry-name')}. Move it to ${joinPath(skillDirectory, SKILL_FILE_NAME)}.`;
      yield { file: path, subject: kind, groupKey: getDirname(skillDirectory), message };
    }
    for (const { path, isSkillInBase } of unresolvedSymlinks) {
      const target = fileIndex.symlinkTargets.get(path) ?? '';
      const { kind } = fileIndex.resolvePath(path);
      if (kind !== 'missing') {
        const location =
          kind === 'outside' ? msg`outside the files being checked` : msg`in a submodule or an unsearched directory`;
        const message = msg`${path} was not checked: it is a symbolic link to ${target}, which is ${location}. Run skill-lint on the target.`;
        const severity = kind === 'outside' ? 'warning' : 'notice';
        yield { file: path, isPathFinding: true, subject: 'external-link', severity, message };
        continue;
      }
      // If the target's parent directory is not committed either, a setup step may create the target.
      const isCertainlyBroken =
        isSkillInBase || fileIndex.resolvePath(getDirname(joinPath(getDirname(path), target))).kind === 'directory';
      const message = msg`${path} is a symbolic link to ${target}, which does not exist, so no skill is loaded from it. Fix the link target or remove the link.`;
      yield { file: path, subject: 'dangling-link', severity: isCertainlyBroken ? 'error' : 'warning', message };
    }
  },
};

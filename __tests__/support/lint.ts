import { createHash } from 'node:crypto';
import { applyEdits } from '../../src/core/edits.js';
import { renderMessage } from '../../src/core/message.js';
import { Linter } from '../../src/linter/linter.js';
import { createExampleSkill } from '../../src/rules/shared/example.js';

export {
  createExampleSkill as createSkill,
  EXAMPLE_DIRECTORY as SKILL_DIRECTORY,
} from '../../src/rules/shared/example.js';

/**
 * Each value of `filesByPath` is `text | Buffer | { link } | { executable: text } | { submodule: true } | { ignored:
 * true }`.
 */
export function createMemoryFileSystem(filesByPath) {
  const files = Object.fromEntries(Object.entries(filesByPath).filter(([, file]) => !file.ignored));
  const getBytes = (file) => Buffer.from(file.submodule ? '' : (file.executable ?? getLinkTarget(file) ?? file));
  const getLinkTarget = (file) => (typeof file.link === 'string' ? file.link : undefined);
  return {
    entries: Object.entries(files).map(([path, file]) => ({
      path,
      kind: file.submodule ? 'opaque' : getLinkTarget(file) === undefined ? 'file' : 'link',
      isExecutable: file.executable !== undefined,
      id: createHash('sha1').update(getBytes(file)).digest('hex'),
    })),
    isIgnored: (path) => filesByPath[path]?.ignored === true,
    async readFile({ path }, maxBytes) {
      const bytes = getBytes(files[path]);
      return bytes.length > maxBytes ? { errorKind: 'too-large', size: bytes.length } : { bytes };
    },
  };
}

/** Returns the report for `files`. `base` has the same format as `files`. */
export function lintFiles(files, { base, rules, ...options } = {}) {
  return new Linter({ rules }).check({
    tokens: 'never',
    ...options,
    head: createMemoryFileSystem(files),
    base: base && createMemoryFileSystem(base),
  });
}

export async function getRuleFindings(rule, files, options) {
  return (await lintFiles(files, options)).findings.filter((finding) => finding.rule === rule);
}

/** Returns a string such as `error SKILL.md:2:7-2:15 subject`, with the file relative to its skill directory. */
export function summarizeFinding({ severity, skill, file, line, column, endLine, endColumn, subject }) {
  const relativePath = file.startsWith(`${skill}/`) ? file.slice(skill.length + 1) : file;
  return `${severity} ${relativePath}:${line}:${column}-${endLine}:${endColumn} ${subject}`;
}

export async function getFindingSummaries(rule, files, options) {
  return (await getRuleFindings(rule, files, options)).map(summarizeFinding);
}

/** Returns every error and warning as its rule id, followed by its `summarizeFinding` string. */
export async function getErrorsAndWarnings(files, options) {
  const findings = (await lintFiles(files, options)).findings.filter(({ severity }) => severity !== 'notice');
  return findings.map((finding) => `${finding.rule} ${summarizeFinding(finding)}`);
}

export async function getMessages(rule, files, options) {
  return (await getRuleFindings(rule, files, options)).map(({ message }) => renderMessage(message));
}

export const SKILL_FILE_PATH = 'skills/csv-tidy/SKILL.md';
export const VALID_SKILL_TEXT = Object.values(createExampleSkill()).join('');
export const CLAUDE_SKILL_DIRECTORY = '.claude/skills/csv-tidy';
export const createCodeBlock = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;
export const createConfigFile = (text) => ({ '.skill-lint.yml': `${text}\n` });
export const createListItems = (count) => Array(count).fill('- Trim.').join('\n');

export const createSkillWith = (body, files) => createExampleSkill({ body, files });

/** Returns the fixed text of the first finding's file, or undefined if it has no fix. Throws if there is no finding. */
export async function applyFirstFix(rule, files, options) {
  const [{ file, fix }] = await getRuleFindings(rule, files, options);
  return fix && applyEdits(files[file], fix.edits);
}

export const applyVerifiedFix = (rule, files) => applyFirstFix(rule, files, { isFixVerificationEnabled: true });

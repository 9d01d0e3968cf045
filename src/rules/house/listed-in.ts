import { mapConcurrently, uniqueBy } from '../../core/collections.js';
import { LIMITS } from '../../core/limits.js';
import { msg } from '../../core/message.js';
import { getBasename, getDirname } from '../../core/paths.js';
import type { FileIndex } from '../../fs/file-index.js';
import { readText } from '../../fs/read-text.js';
import { getFieldText, getFrontmatter } from '../../parsers/frontmatter/frontmatter.js';
import { type Project, SKILL_FILE_NAME, type SkillDirectory } from '../../project/discovery.js';
import { readBundledFile } from '../../project/skill-context.js';
import { isInFixture } from '../../project/skill-kind.js';
import type { ProjectChange, ReportDescriptor } from '../rule.js';
import { findUnknownSkillEntries, tokenizeSkillIndex } from './index-entries.js';

/** Checks that the index file at `path` lists every skill that satisfies `appliesTo`, and no nonexistent skill. */
export async function* checkListedIn(
  project: Project,
  change: ProjectChange | undefined,
  path: string,
  appliesTo: (skill: SkillDirectory) => boolean,
): AsyncIterable<ReportDescriptor> {
  const { fileIndex, skills, selectedSkills } = project;
  const resolved = fileIndex.resolvePath(path);
  const { source: indexFile, readError } =
    resolved.kind === 'file' ? await readText(fileIndex.fileSystem, resolved.entry, LIMITS.otherFileBytes, path) : {};
  if (!indexFile) {
    const reason = readError
      ? readError.reason
      : msg`does not exist. Create it, or fix the ${'listed-in'} path in the config.`;
    yield { file: path, subject: 'index', message: msg`Index file ${path} ${reason}` };
    return;
  }

  const words = tokenizeSkillIndex(indexFile);
  const listedNames = new Set(words.map(({ name }) => name));
  const isShipped = ({ parentSkillDirectory, skillFilePath }: SkillDirectory): boolean =>
    (parentSkillDirectory ?? '.') === '.' && !isInFixture(skillFilePath);
  for (const skill of [...selectedSkills].filter((skill) => appliesTo(skill) && isShipped(skill))) {
    const name = getBasename(skill.directory);
    if (name === '.' || listedNames.has(name) || listedNames.has(await readNameField(fileIndex, skill))) continue;
    yield {
      file: indexFile,
      span: indexFile.getLineSpan(1),
      subject: name,
      groupKey: 'unlisted',
      message: msg`${path} does not list the skill ${name}. Add an entry for it.`,
    };
  }

  if (selectedSkills.size < skills.length && !project.isPathSelected(path)) return;
  // Includes skills that the config ignores, since the index may list them.
  const directoryNames = new Set(
    fileIndex.findPathsByBasename(SKILL_FILE_NAME).map((skillFilePath) => getBasename(getDirname(skillFilePath))),
  );
  const baseDirectoryNames = new Set(change?.base.skills.map(({ directory }) => getBasename(directory)));
  const removedEntries = words.filter(
    ({ name }) => baseDirectoryNames.has(name) && !directoryNames.has(name) && name.includes('-'),
  );
  const candidates = uniqueBy(
    [...findUnknownSkillEntries(indexFile, directoryNames), ...removedEntries],
    ({ name }) => name,
  );
  const declaredNames = new Set(
    candidates.length > 0 ? await mapConcurrently(skills, (skill) => readNameField(fileIndex, skill)) : [],
  );
  for (const { name, ...span } of candidates.filter((candidate) => !declaredNames.has(candidate.name)))
    yield {
      file: indexFile,
      span,
      subject: name,
      message: msg`${path} lists ${name}, but no such skill exists. Remove or rename the entry.`,
    };
}

async function readNameField(fileIndex: FileIndex, skill: SkillDirectory): Promise<string> {
  const { source } = await readBundledFile(fileIndex, skill, getBasename(skill.skillFilePath));
  return getFieldText(source && getFrontmatter(source).fields?.get('name')) ?? '';
}

import isBinaryPath from 'is-binary-path';
import { LIMITS } from '../core/limits.js';
import { msg } from '../core/message.js';
import { isMarkdown, joinPath } from '../core/paths.js';
import type { FileEntry } from '../fs/file-system.js';
import type { TextReader } from '../fs/read-text.js';
import { checkMarkdownComplexity } from '../parsers/markdown/complexity.js';
import { readBundledFile, type SkillContext } from '../project/skill-context.js';
import type { BundledFile, BundledFileSet } from './types.js';

/** `.key` is Keynote's extension, but such a file is more often a private key. */
const hasBinaryExtension = (name: string): boolean => isBinaryPath(name) && !/\.(?:key|dat)$/i.test(name);

const READ_BATCH_SIZE = 32;

/** Reads `listedEntries`, which are keyed by path relative to the skill directory, up to the limits for one skill. */
export async function readBundledFiles(
  context: SkillContext,
  readText: TextReader,
  listedEntries: Iterable<readonly [string, FileEntry]>,
): Promise<BundledFileSet> {
  const { skill, fileIndex } = context;
  const isSkillFile = (name: string): boolean => joinPath(skill.directory, name) === skill.skillFilePath;
  const readFile = async (name: string, kind: string): Promise<Pick<BundledFile, 'source' | 'readError'>> => {
    if (kind === 'file' && hasBinaryExtension(name)) return {};
    const readResult = isSkillFile(name) ? skill.readResult : await readBundledFile(fileIndex, skill, name, readText);
    const { source } = readResult;
    const reason =
      source &&
      isMarkdown(name) &&
      checkMarkdownComplexity(source, isSkillFile(name) ? skill.frontmatter?.body.start : 0);
    return reason ? { source, readError: { kind: 'too-complex', reason } } : readResult;
  };
  const entries = [...listedEntries]
    .filter(([, { kind }]) => kind !== 'opaque')
    .sort(([a], [b]) => Number(isSkillFile(b)) - Number(isSkillFile(a)));
  const files: BundledFile[] = [];
  let totalSize = 0;
  while (files.length < Math.min(entries.length, LIMITS.filesInSkill) && totalSize <= LIMITS.bytesInSkill) {
    const batch = entries.slice(files.length, Math.min(files.length + READ_BATCH_SIZE, LIMITS.filesInSkill));
    const loadedFiles = batch.map(async ([name, { kind, isExecutable }]) => ({
      path: joinPath(skill.directory, name),
      name,
      isExecutable,
      ...(await readFile(name, kind)),
    }));
    for (const file of await Promise.all(loadedFiles)) {
      files.push(file);
      totalSize += (file.source ?? file.readError?.fallbackText)?.text.length ?? 0;
    }
  }
  const reason = msg`exceeds the limit of ${LIMITS.filesInSkill} files or ${LIMITS.bytesInSkill} bytes of text, so ${entries.length - files.length} of its files were not checked. Move unneeded files out of the skill directory.`;
  return { files, limitError: files.length < entries.length ? { kind: 'too-large', reason } : undefined };
}

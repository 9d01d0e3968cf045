import { join } from 'node:path';
import { getAncestorPaths } from '../core/paths.js';
import { readDiskEntry, readFromDisk } from './disk.js';
import { createGitEntry, type FileEntry, type FileSystem } from './file-system.js';
import { runGit, splitNulRecords } from './git.js';
import type { GitObjectReader } from './git-object-reader.js';

interface GitIndex {
  readonly entries: Map<string, FileEntry>;
  readonly outsideSparseCone: ReadonlySet<string>;
}

const listFiles = async ({ gitContext }: GitObjectReader, ...options: string[]): Promise<string[]> =>
  splitNulRecords(await runGit(gitContext, ['ls-files', '-z', ...options]));

async function readGitIndex(objectReader: GitObjectReader): Promise<GitIndex> {
  const entries = new Map<string, FileEntry>();
  const outsideSparseCone = new Set<string>();
  for (const record of await listFiles(objectReader, '--stage', '-t')) {
    const path = record.slice(record.indexOf('\t') + 1);
    const [tag, mode = '', id] = record.split(' ', 3);
    entries.set(path, createGitEntry(path, mode, id));
    if (tag === 'S') outsideSparseCone.add(path);
  }
  return { entries, outsideSparseCone };
}

/** Returns the files that `git commit` would commit. The `cwd` of `objectReader` must be the root of the work tree. */
export async function createStagedFileSystem(objectReader: GitObjectReader): Promise<FileSystem> {
  const [{ entries }, intentToAddOutput] = await Promise.all([
    readGitIndex(objectReader),
    runGit(objectReader.gitContext, ['diff', '-z', '--name-only', '--no-renames', '--diff-filter=A']),
  ]);
  for (const path of splitNulRecords(intentToAddOutput)) entries.delete(path);
  return {
    entries: [...entries.values()],
    readFile: ({ id = '', path }, maxBytes) => objectReader.read(id, path, maxBytes),
  };
}

/**
 * Returns the files that `git add --all` would commit. With `isLongLived`, an unmodified file is read from the object
 * database, so that its content still matches its `id` after the disk changes.
 */
export async function createWorkTreeFileSystem(
  objectReader: GitObjectReader,
  { isLongLived = false } = {},
): Promise<FileSystem> {
  const root = objectReader.gitContext.cwd;
  const [{ entries, outsideSparseCone }, changedPaths, fileMode] = await Promise.all([
    readGitIndex(objectReader),
    listFiles(objectReader, '--modified', '--others', '--exclude-standard'),
    runGit(objectReader.gitContext, ['config', '--type=bool', '--default=true', 'core.fileMode']),
  ]);
  for (const path of changedPaths) {
    const trackedEntry = entries.get(path);
    if (trackedEntry?.kind === 'opaque') continue;
    const isNestedRepository = path.endsWith('/');
    const entry = isNestedRepository
      ? createGitEntry(path.slice(0, -1), '160000', undefined)
      : readDiskEntry(root, path);
    // With `core.fileMode=false`, git ignores the mode on disk and keeps the mode in the index.
    const indexMode = trackedEntry && fileMode.trim() === 'false' ? { isExecutable: trackedEntry.isExecutable } : {};
    if (entry) entries.set(entry.path, { ...entry, ...indexMode });
    else entries.delete(path);
  }
  // git still lists the files of a directory that a symlink has replaced, and reading them would follow the symlink.
  const newSymlinks = new Set(changedPaths.filter((path) => entries.get(path)?.kind === 'link'));
  const isUnderNewSymlink = ({ path }: FileEntry): boolean =>
    newSymlinks.size > 0 && getAncestorPaths(path).some((ancestor) => ancestor !== path && newSymlinks.has(ancestor));

  return {
    entries: [...entries.values()].filter((entry) => !isUnderNewSymlink(entry)),
    isIgnored: (path) => !entries.has(path) && readDiskEntry(root, path) !== undefined,
    isConverted: async ({ path, id }) => {
      if (outsideSparseCone.has(path)) return false;
      const hashObject = async (...options: string[]): Promise<string> =>
        (await runGit(objectReader.gitContext, ['hash-object', ...options, '--', path])).trim();
      return (id ?? (await hashObject())) !== (await hashObject('--no-filters'));
    },
    readFile: async (entry, maxBytes) =>
      entry.id !== undefined && (isLongLived || outsideSparseCone.has(entry.path))
        ? objectReader.read(entry.id, entry.path, maxBytes)
        : readFromDisk(join(root, entry.path), maxBytes),
  };
}

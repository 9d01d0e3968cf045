import { createGitEntry, type FileSystem } from './file-system.js';
import { runGit, splitNulRecords } from './git.js';
import type { GitObjectReader } from './git-object-reader.js';

/** `commit` is a full object id, or `HEAD`. The file system is readable until `objectReader` is closed. */
export async function createCommitFileSystem(objectReader: GitObjectReader, commit: string): Promise<FileSystem> {
  const listing = await runGit(objectReader.gitContext, ['ls-tree', '-r', '-z', '--full-tree', commit]);
  return {
    entries: splitNulRecords(listing).map((record) => {
      const tabIndex = record.indexOf('\t');
      return createGitEntry(
        record.slice(tabIndex + 1),
        record.slice(0, 6),
        record.slice(record.indexOf(' ', 7) + 1, tabIndex),
      );
    }),
    readFile: ({ id = '', path }, maxBytes) => objectReader.read(id, path, maxBytes),
  };
}

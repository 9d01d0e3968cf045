import type { FileIndex } from '../fs/file-index.js';

/** Returns the paths that are added, modified or removed. An entry with no object id differs from the index. */
export function listChangedPaths(head: FileIndex, base: FileIndex): string[] {
  return [
    ...head.fileSystem.entries.filter(({ path, id }) => id === undefined || id !== base.getEntry(path)?.id),
    ...base.fileSystem.entries.filter(({ path }) => !head.getEntry(path)),
  ].map(({ path }) => path);
}

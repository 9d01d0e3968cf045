import type { FileEntry, FileSystem } from './file-system.js';

/** Returns `fileSystem` with the contents in `textsByPath`, such as fixed or unsaved files. New paths are added. */
export function createOverlayFileSystem(fileSystem: FileSystem, textsByPath: ReadonlyMap<string, string>): FileSystem {
  const addedPaths = new Set(textsByPath.keys());
  const entries = fileSystem.entries.map((entry) =>
    addedPaths.delete(entry.path) ? { ...entry, id: undefined } : entry,
  );
  return {
    ...fileSystem,
    entries: [
      ...entries,
      ...Array.from(addedPaths, (path): FileEntry => ({ path, kind: 'file', isExecutable: false })),
    ],
    async readFile(entry, maxBytes) {
      const text = textsByPath.get(entry.path);
      if (text === undefined) return fileSystem.readFile(entry, maxBytes);
      const bytes = Buffer.from(text);
      return bytes.length > maxBytes ? { errorKind: 'too-large', size: bytes.length } : { bytes };
    },
  };
}

import { getOrCompute } from '../core/collections.js';
import type { FileSystem } from './file-system.js';

/** Returns a view of `fileSystem` in which each file keeps the content of its first read, even if the disk changes. */
export function createSnapshot(fileSystem: FileSystem): FileSystem {
  const bytesByPath = new Map<string, Buffer>();
  return {
    ...fileSystem,
    async readFile(entry, maxBytes) {
      let bytes = bytesByPath.get(entry.path);
      if (!bytes) {
        const content = await fileSystem.readFile(entry, maxBytes);
        if ('errorKind' in content) return content;
        // A concurrent read of the same path may have finished first.
        bytes = getOrCompute(bytesByPath, entry.path, () => content.bytes);
      }
      return bytes.length > maxBytes ? { errorKind: 'too-large', size: bytes.length } : { bytes };
    },
  };
}

import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { FileContent, FileEntry } from './file-system.js';

// For thousands of small files, synchronous calls are several times faster than the thread pool.

/** Returns undefined if `path` is a directory or a device, or does not exist. */
export function readDiskEntry(root: string, path: string): FileEntry | undefined {
  try {
    // Most queried paths do not exist, and throwing for each is slow.
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isSymbolicLink()) return { path, kind: 'link', isExecutable: false };
    // Windows has no executable bit, so every file counts as executable.
    const isExecutable = process.platform === 'win32' || (stats.mode & 0o100) !== 0;
    return stats.isFile() ? { path, kind: 'file', isExecutable } : undefined;
  } catch (error) {
    return getErrorCode(error) === 'EACCES' ? { path, kind: 'file', isExecutable: false } : undefined;
  }
}

export function readFromDisk(file: string, maxBytes: number): FileContent {
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return { bytes: Buffer.from(readlinkSync(file).replaceAll(sep, '/')) };
    return stats.size > maxBytes ? { errorKind: 'too-large', size: stats.size } : { bytes: readFileSync(file) };
  } catch (error) {
    return { errorKind: 'unreadable', errorCode: getErrorCode(error) };
  }
}

const getErrorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown cause';

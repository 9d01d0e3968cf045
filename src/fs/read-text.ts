import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../core/limits.js';
import { type Message, msg } from '../core/message.js';
import { SourceFile } from '../core/source-file.js';
import type { FileContent, FileEntry, FileSystem } from './file-system.js';

/** Why a file was not checked. `reason` completes "The file …" and ends with the fix. */
export interface ReadError {
  readonly kind: 'too-large' | 'unreadable' | 'not-text' | 'lfs-pointer' | 'bad-link' | 'too-complex';
  readonly reason: Message;
  /** For a non-UTF-8 file: its ASCII characters, which nearly all encodings share, with line numbers preserved. */
  readonly fallbackText?: SourceFile;
}

export type ReadResult =
  | { readonly source: SourceFile; readonly readError?: never }
  | { readonly source?: never; readonly readError: ReadError };

export const createReadFailure = (kind: ReadError['kind'], reason: Message): ReadResult => ({
  readError: { kind, reason },
});

/** `path` is the path to report, which differs from `entry.path` for a file that is read through a symlink. */
export async function readText(
  fileSystem: FileSystem,
  entry: FileEntry,
  maxBytes: number,
  path = entry.path,
): Promise<ReadResult> {
  return decodeContent(path, await fileSystem.readFile(entry, maxBytes), maxBytes);
}

export type TextReader = (
  fileSystem: FileSystem,
  entry: FileEntry,
  maxBytes: number,
  path?: string,
) => Promise<ReadResult>;

export function decodeContent(path: string, content: FileContent, maxBytes: number): ReadResult {
  if ('errorKind' in content) {
    return content.errorKind === 'too-large'
      ? createReadFailure(
          'too-large',
          msg`is ${content.size} bytes, which exceeds the limit of ${maxBytes}. Split it or reduce its size.`,
        )
      : createReadFailure('unreadable', msg`could not be read (${content.errorCode}). Check its permissions.`);
  }
  if (!isUtf8(content.bytes) || hasManyNuls(content.bytes)) {
    const fallbackText = new SourceFile(path, content.bytes.toString('latin1').replace(/[^\t\n\r -~]/g, ''));
    return {
      readError: {
        kind: 'not-text',
        reason: msg`is not UTF-8 text: it is binary or in another encoding. Save it as UTF-8.`,
        fallbackText,
      },
    };
  }
  const text = content.bytes.toString();
  if (text.startsWith('version https://git-lfs.github.com/spec/')) {
    return createReadFailure(
      'lfs-pointer',
      msg`is a Git LFS pointer, which most installers do not resolve. Commit the file without Git LFS.`,
    );
  }
  return { source: new SourceFile(path, text) };
}

/** A script may contain a few NUL bytes. UTF-16 text, and binary data that is also valid UTF-8, contain many. */
const hasManyNuls = (bytes: Buffer): boolean =>
  bytes.includes(0) && bytes.filter((byte) => byte === 0).length > bytes.length / 10;

/** Returns true if two entries, possibly of different file systems, have the same content. */
export async function hasSameContent(
  [firstFileSystem, firstEntry]: readonly [FileSystem, FileEntry],
  [secondFileSystem, secondEntry]: readonly [FileSystem, FileEntry],
): Promise<boolean> {
  if (firstEntry.kind !== secondEntry.kind) return false;
  if (firstEntry.kind === 'opaque' || (firstEntry.id !== undefined && secondEntry.id !== undefined))
    return firstEntry.id === secondEntry.id;
  const [first, second] = await Promise.all([
    firstFileSystem.readFile(firstEntry, LIMITS.bytesInSkill),
    secondFileSystem.readFile(secondEntry, LIMITS.bytesInSkill),
  ]);
  return 'bytes' in first && 'bytes' in second && first.bytes.equals(second.bytes);
}

import { readFileSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

class ContentChangedError extends Error {}

/** Returns the text of `file`, or undefined if it does not exist. */
export function readCurrentText(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/**
 * Atomically replaces the content of `file` with `newText`. Returns false, and leaves `file` unchanged, if it no longer
 * contains `expectedText`. It is synchronous, so no signal handler runs while the temporary file exists.
 */
export function replaceFileIfUnchanged(file: string, expectedText: string, newText: string): boolean {
  try {
    // The content is written in the callback so that the comparison follows the slow flush and directly precedes the
    // rename. Unlike the library's own write, `writeFileSync` also throws after a partial write to a full disk.
    writeFileAtomic.sync(file, '', {
      fsync: false,
      tmpfileCreated(temporaryFile) {
        writeFileSync(temporaryFile, newText, { flush: true });
        if (readCurrentText(file) !== expectedText) throw new ContentChangedError();
      },
    });
    return true;
  } catch (error) {
    if (error instanceof ContentChangedError) return false;
    throw error;
  }
}

import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { formatPatch, OMIT_HEADERS, structuredPatch } from 'diff';
import { onExit } from 'signal-exit';
import { CheckError, getErrorMessage } from '../../core/check-error.js';
import { pluralize } from '../../core/message.js';
import { toPrintable } from '../../core/printable.js';
import { redactCredentials } from '../../core/redact-credentials.js';
import { SourceFile } from '../../core/source-file.js';
import { escapeLogCommands } from '../../formatters/escape.js';
import type { FileSystem } from '../../fs/file-system.js';
import { createOverlayFileSystem } from '../../fs/overlay.js';
import type { CheckOptions } from '../../linter/check-options.js';
import type { FileFix } from '../../linter/fixer.js';
import type { Linter } from '../../linter/linter.js';
import { collectSecretValues, createRedactor } from '../../parsers/secrets/redact-secrets.js';
import { isInsideDirectory, resolveRealPath } from '../disk-paths.js';
import { printError, type ProcessContext } from './console.js';
import { readCurrentText, replaceFileIfUnchanged } from './replace-file.js';

interface FixContext {
  readonly root: string;
  readonly processContext: ProcessContext;
  readonly isDryRun: boolean;
  /** False if the head is the index or a commit, whose files may differ from those on disk. */
  readonly isWorkTree: boolean;
}

/** Applies the verified fixes, or prints their diff. Returns the head with each affected file's resulting text. */
export async function applyFixes(linter: Linter, options: CheckOptions, context: FixContext): Promise<FileSystem> {
  const { root, processContext, isDryRun } = context;
  const fileFixes = await linter.planFixes(options);
  const resultingTexts = new Map<string, string>();
  let [fixCount, fileCount] = [0, 0];
  // With a handler installed throughout, a signal ends the process between two files and never during a write.
  const removeExitHandler = onExit(() => undefined);
  try {
    for (const fileFix of fileFixes) {
      const { path } = fileFix;
      const skipReason = await applyFileFix(fileFix, context).catch((error: unknown) => {
        throw new CheckError(`${path} could not be written: ${getErrorMessage(error)}`);
      });
      if (skipReason === undefined) {
        fixCount += fileFix.fixCount;
        fileCount++;
      } else printError(processContext, `${path} ${skipReason}`);
      const text = readCurrentText(join(root, path));
      if (text !== undefined) resultingTexts.set(path, text);
      // The event loop delivers signals in its poll phase, which is only certain to run between two immediates.
      await setImmediate();
      await setImmediate();
    }
  } finally {
    removeExitHandler();
  }
  const counts = `${pluralize(fixCount, 'finding')} in ${pluralize(fileCount, 'file')}`;
  printError(
    processContext,
    fileFixes.length === 0 ? 'no automatic fixes are available.' : `${isDryRun ? 'would fix' : 'fixed'} ${counts}.`,
  );
  return createOverlayFileSystem(options.head, resultingTexts);
}

/** Writes `fileFix` to disk or prints its diff. Returns the reason if the file is skipped. */
async function applyFileFix(
  fileFix: FileFix,
  { root, processContext, isDryRun, isWorkTree }: FixContext,
): Promise<string | undefined> {
  const file = join(root, fileFix.path);
  if (!isInsideDirectory(root, resolveRealPath(file)))
    return 'resolves through a symbolic link to another directory, and was not fixed. Run --fix on the link target.';
  const before = readCurrentText(file);
  if (before === undefined)
    return 'is outside the sparse checkout or was deleted, and was not fixed. In a sparse checkout, add its directory with git sparse-checkout add.';
  // A checkout may convert the line endings of the index or a commit.
  const toDiskText = (text: string): string =>
    isWorkTree || before === fileFix.before ? text : text.replaceAll('\n', '\r\n');
  const changedReason = 'changed since it was read, and was not fixed. Run --fix again.';
  if (before !== toDiskText(fileFix.before))
    return isWorkTree
      ? changedReason
      : 'has unstaged or uncommitted changes, and was not fixed. Stage or commit them, and run --fix again.';
  const after = toDiskText(fileFix.after);
  if (!isDryRun) return replaceFileIfUnchanged(file, before, after) ? undefined : changedReason;
  processContext.stdout.write(await formatDiff({ ...fileFix, before, after }));
  return undefined;
}

async function formatDiff({ path, before, after }: FileFix): Promise<string> {
  const redactDetectedSecrets = createRedactor(await collectSecretValues([new SourceFile(path, before)]));
  const redact = (text: string): string => redactCredentials(redactDetectedSecrets(text));
  const hunks = formatPatch(
    structuredPatch(path, path, redact(before), redact(after), '', '', { context: 1 }),
    OMIT_HEADERS,
  );
  // Tabs, line endings and a byte-order mark are not escaped, so that the diff still applies.
  const printableHunks = hunks.replace(/[^\t\r\n\uFEFF]+|\r(?!\n)/g, toPrintable);
  return escapeLogCommands(`--- a/${toPrintable(path)}\n+++ b/${toPrintable(path)}\n${printableHunks}`);
}

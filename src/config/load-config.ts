import { CheckError } from '../core/check-error.js';
import { LIMITS } from '../core/limits.js';
import { renderMessage } from '../core/message.js';
import type { FileIndex } from '../fs/file-index.js';
import type { FileContent } from '../fs/file-system.js';
import { decodeContent, type ReadResult, readText } from '../fs/read-text.js';
import { DEFAULT_CONFIG_PATH, type LoadedConfig } from './resolved-config.js';

export interface ConfigSource {
  /** Relative to the repository root. For a file outside the repository, only a display name for `content`. */
  readonly path: string;
  /** The content of a file that is not read from the checked file systems. */
  readonly content?: FileContent;
}

export interface FileIndexes {
  readonly head: FileIndex;
  readonly base?: FileIndex;
  /** The index whose config applies instead of the head's. */
  readonly trusted?: FileIndex;
}

/** The config file in each of the `FileIndexes`, or undefined where it does not exist. */
interface ConfigFiles extends Readonly<Record<keyof FileIndexes, ReadResult | undefined>> {
  readonly path: string;
}

/** Reads the config file from each index. Throws if a `path` other than the default does not exist. */
export async function readConfigFiles(
  { head, base, trusted }: FileIndexes,
  { path, content }: ConfigSource = { path: DEFAULT_CONFIG_PATH },
): Promise<ConfigFiles> {
  const readConfigFile = async (fileIndex: FileIndex | undefined): Promise<ReadResult | undefined> => {
    // An untracked file has the same content for every index.
    if (content && (fileIndex === head || !head.getEntry(path)))
      return decodeContent(path, content, LIMITS.configBytes);
    if (!fileIndex) return undefined;
    const resolved = fileIndex.resolvePath(path);
    if (resolved.kind === 'file') return readText(fileIndex.fileSystem, resolved.entry, LIMITS.configBytes, path);
    if ((fileIndex !== base || fileIndex === trusted) && fileIndex.symlinkTargets.has(path))
      throw new CheckError(
        `${path} is a symbolic link that does not resolve to a file in the repository. Fix the link, or replace it with the file.`,
      );
    return undefined;
  };
  const [headFile, baseFile, trustedFile] = await Promise.all([head, base, trusted].map(readConfigFile));
  if (!headFile && !trustedFile && path !== DEFAULT_CONFIG_PATH)
    throw new CheckError(`The config file ${path} does not exist.`);
  return { path, head: headFile, base: baseFile, trusted: trustedFile };
}

/** Parses the config file at `path`. Throws if it is unreadable or invalid. */
export async function loadConfig(
  path: string,
  { source, readError }: ReadResult,
  builtInRuleIds: readonly string[],
): Promise<LoadedConfig> {
  if (!source) throw new CheckError(`${path} ${renderMessage(readError.reason)}`);
  // Imported lazily, since most repositories have no config and do not need its schema.
  return (await import('./parse-config.js')).parseConfig(source, builtInRuleIds);
}

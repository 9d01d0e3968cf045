import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { getOrCompute } from '../core/collections.js';
import { decodeContent, type ReadResult, readText, type TextReader } from '../fs/read-text.js';
import type { LinkCache, MarkdownElements } from '../parsers/markdown/elements.js';

const DEFAULT_MAX_CACHE_CHARACTERS = 2_000_000;
/** The minimum size of a cache entry, which also applies to a file with no text. */
const MIN_ENTRY_SIZE = 1000;
const MAX_DRAFT_COUNT = 5000;
const MAX_LINK_COUNT = 10_000;

/**
 * An LRU cache of files and the data derived from them, keyed by content and path. An entry never becomes stale,
 * so the base, the head and later runs share the cache.
 */
export class ContentCache {
  readonly links: LinkCache = new LRUCache<string, MarkdownElements['destination']>({ max: MAX_LINK_COUNT });
  readonly #files: LRUCache<string, ReadResult>;
  /** The key of each path's latest version that has no object id. An editor creates one with each keystroke. */
  readonly #drafts = new LRUCache<string, string>({
    max: MAX_DRAFT_COUNT,
    dispose: (key) => void this.#files.delete(key),
  });

  constructor(maxCharacters = DEFAULT_MAX_CACHE_CHARACTERS) {
    this.#files = new LRUCache({
      maxSize: maxCharacters,
      sizeCalculation: ({ source, readError }) =>
        Math.max(MIN_ENTRY_SIZE, (source ?? readError.fallbackText)?.text.length ?? 0),
    });
  }

  /** Creates a reader that also retains every file that it reads for its own lifetime, regardless of the cache size. */
  createReader(): TextReader {
    const retainedFiles = new Map<string, Promise<ReadResult>>();
    return async (fileSystem, entry, maxBytes, path = entry.path) => {
      const readCached = (contentId: string, read: () => ReadResult | Promise<ReadResult>): Promise<ReadResult> => {
        const key = `${contentId} ${maxBytes} ${path}`;
        if (entry.id === undefined) this.#drafts.set(`${maxBytes} ${path}`, key);
        return getOrCompute(
          retainedFiles,
          key,
          async () => this.#files.get(key) ?? this.#storeResult(key, await read()),
        );
      };
      if (entry.id !== undefined) return readCached(entry.id, () => readText(fileSystem, entry, maxBytes, path));
      const content = await fileSystem.readFile(entry, maxBytes);
      const decode = (): ReadResult => decodeContent(path, content, maxBytes);
      return 'bytes' in content
        ? readCached(createHash('sha256').update(content.bytes).digest('hex'), decode)
        : decode();
    };
  }

  #storeResult(key: string, result: ReadResult): ReadResult {
    // An I/O error does not depend on the content, so it is not cached.
    if (result.readError?.kind !== 'unreadable') this.#files.set(key, result);
    return result;
  }
}

import { getOrCompute, groupBy } from '../core/collections.js';
import { LIMITS } from '../core/limits.js';
import { getBasename, getDirname, joinPath, normalizeCase } from '../core/paths.js';
import type { FileEntry, FileSystem } from './file-system.js';

const MAX_LINK_TARGET_BYTES = 4096;

/**
 * The result of resolving a path. `opaque` is inside an opaque entry, such as a submodule; `outside` is outside the
 * root.
 */
export type ResolvedPath =
  | { readonly kind: 'file'; readonly path: string; readonly entry: FileEntry }
  | { readonly kind: 'directory'; readonly path: string }
  | { readonly kind: 'opaque' | 'outside' | 'missing' };

const MISSING: ResolvedPath = { kind: 'missing' };

/** The data that depends only on `FileSystem.entries`. */
interface IndexData {
  readonly entries: Map<string, FileEntry>;
  readonly children: Map<string, string[]>;
  /** True if there is no symlink or opaque entry, so that a lookup by normalized path is conclusive. */
  readonly hasOnlyRegularFiles: boolean;
  readonly derivedValues: Map<unknown, unknown>;
}

/** The language server's file systems differ only in file contents, and share one `entries` array. */
const indexDataByEntries = new WeakMap<readonly FileEntry[], IndexData>();

function buildIndexData(fileEntries: readonly FileEntry[]): IndexData {
  const entries = new Map<string, FileEntry>();
  const children = new Map<string, string[]>([['.', []]]);
  for (const entry of fileEntries) {
    entries.set(entry.path, entry);
    for (let path = entry.path, isIndexed = false; !isIndexed;) {
      const directory = getDirname(path);
      const siblings = children.get(directory);
      isIndexed = siblings !== undefined;
      if (siblings) siblings.push(path);
      else children.set(directory, [path]);
      path = directory;
    }
  }
  return {
    entries,
    children,
    hasOnlyRegularFiles: fileEntries.every(({ kind }) => kind === 'file'),
    derivedValues: new Map(),
  };
}

const groupPathsByBasename = ({ fileSystem }: FileIndex): Map<string, string[]> =>
  groupBy(
    fileSystem.entries.map(({ path }) => path),
    getBasename,
  );

/** An index of a file system's paths. It resolves symlinks itself, so that results are the same on every platform. */
export class FileIndex {
  readonly #index: IndexData;
  readonly #canonicalNames = new Map<string, Map<string, string>>();

  static async create(fileSystem: FileSystem): Promise<FileIndex> {
    const symlinks = fileSystem.entries.filter((entry) => entry.kind === 'link');
    const targets = symlinks.map(async (link): Promise<[string, string]> => {
      const content = await fileSystem.readFile(link, MAX_LINK_TARGET_BYTES);
      return [link.path, 'bytes' in content ? content.bytes.toString() : ''];
    });
    return new FileIndex(fileSystem, new Map(await Promise.all(targets)));
  }

  private constructor(
    readonly fileSystem: FileSystem,
    /** Maps the path of each symlink to its target. */
    readonly symlinkTargets: ReadonlyMap<string, string>,
  ) {
    this.#index = getOrCompute(indexDataByEntries, fileSystem.entries, () => buildIndexData(fileSystem.entries));
  }

  /** Returns the result of `compute`, cached for all file systems that share the same `entries` array. */
  getDerived<Args extends unknown[], Value>(
    compute: (fileIndex: FileIndex, ...args: Args) => Value,
    ...args: Args
  ): Value {
    return getOrCompute(this.#index.derivedValues, compute, () => compute(this, ...args)) as Value;
  }

  /** Returns the entry at `path`, without following symlinks. */
  getEntry(path: string): FileEntry | undefined {
    return this.#index.entries.get(path);
  }

  /** Returns the paths of the direct children of `directory`. */
  getChildPaths(directory: string): readonly string[] {
    return this.#index.children.get(directory) ?? [];
  }

  listDirectories(): string[] {
    return [...this.#index.children.keys()];
  }

  findPathsByBasename(basename: string): readonly string[] {
    return this.getDerived(groupPathsByBasename).get(basename) ?? [];
  }

  resolvePath(path: string): ResolvedPath {
    const entry = this.#index.entries.get(path);
    if (entry?.kind === 'file') return { kind: 'file', path, entry };
    if (!entry && this.#index.children.has(path)) return { kind: 'directory', path };
    if (!entry && this.#index.hasOnlyRegularFiles && !/(?:^|\/)\.{0,2}(?:\/|$)/.test(path)) return MISSING;
    const pendingSegments = path.split('/').reverse();
    let currentPath = '.';
    let hopCount = 0;
    for (let name = pendingSegments.pop(); name !== undefined; name = pendingSegments.pop()) {
      if (name === '' || name === '.') continue;
      if (name === '..' && currentPath === '.') return { kind: 'outside' };
      const nextPath = name === '..' ? getDirname(currentPath) : currentPath === '.' ? name : `${currentPath}/${name}`;
      const nextEntry = this.#index.entries.get(nextPath);
      if (nextEntry?.kind === 'opaque') return { kind: 'opaque' };
      if (nextEntry?.kind === 'link') {
        const target = this.symlinkTargets.get(nextPath);
        if (!target || ++hopCount > LIMITS.linkHops) return MISSING;
        if (/^(?:[A-Za-z]:)?\//.test(target)) return { kind: 'outside' };
        pendingSegments.push(...target.split('/').reverse());
      } else if (nextEntry) {
        return pendingSegments.length === 0 ? { kind: 'file', path: nextPath, entry: nextEntry } : MISSING;
      } else if (this.#index.children.has(nextPath)) currentPath = nextPath;
      else return MISSING;
    }
    return { kind: 'directory', path: currentPath };
  }

  /**
   * Returns the path that git tracks for `path`, with symlinks resolved. A final symlink to a non-file is not resolved.
   */
  getRealPath(path: string): string {
    const resolved = this.resolvePath(path);
    if (resolved.kind === 'file') return resolved.path;
    const parent = this.resolvePath(getDirname(path));
    return parent.kind === 'directory' ? joinPath(parent.path, getBasename(path)) : path;
  }

  /** Returns the actual spelling of `path`, if it exists only in another letter case or Unicode normalization form. */
  findCanonicalPath(path: string): string | undefined {
    let canonicalPath = '.';
    for (const name of path.split('/')) {
      const parent = this.resolvePath(canonicalPath);
      if (parent.kind !== 'directory') return undefined;
      const canonicalNames = getOrCompute(this.#canonicalNames, parent.path, () => {
        const names = this.getChildPaths(parent.path).map(getBasename);
        return new Map([
          ...names.map((canonicalName) => [normalizeCase(canonicalName), canonicalName] as const),
          ...names.map((canonicalName) => [`/${canonicalName}`, canonicalName] as const),
        ]);
      });
      const canonicalName = canonicalNames.get(`/${name}`) ?? canonicalNames.get(normalizeCase(name));
      if (canonicalName === undefined) return undefined;
      canonicalPath = joinPath(canonicalPath, canonicalName);
    }
    return canonicalPath === path ? undefined : canonicalPath;
  }
}

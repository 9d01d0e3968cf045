export interface FileEntry {
  /** Relative to the repository root, with `/`. */
  readonly path: string;
  /** An `opaque` entry is a directory whose content is unknown, such as a submodule. */
  readonly kind: 'file' | 'link' | 'opaque';
  readonly isExecutable: boolean;
  /** The git object id, if git reports the content as unmodified. Equal ids imply equal content. */
  readonly id?: string;
}

export type FileContent =
  | { readonly bytes: Buffer }
  | { readonly errorKind: 'too-large'; readonly size: number }
  | { readonly errorKind: 'unreadable'; readonly errorCode: string };

/** The files of one revision. All file content is read through this interface. */
export interface FileSystem {
  readonly entries: readonly FileEntry[];
  /** Does not follow symlinks: the content of a symlink is its target. */
  readFile(entry: FileEntry, maxBytes: number): Promise<FileContent>;
  /** Returns true if `path` exists on disk but has no entry, because git ignores it. */
  readonly isIgnored?: (path: string) => boolean;
  /** Returns true if git would commit different bytes than `readFile` returns, as when it converts line endings. */
  readonly isConverted?: (entry: FileEntry) => Promise<boolean>;
}

export function createGitEntry(path: string, mode: string, id: string | undefined): FileEntry {
  const kind = mode === '120000' ? 'link' : mode === '160000' ? 'opaque' : 'file';
  return { path, kind, isExecutable: mode === '100755', id };
}

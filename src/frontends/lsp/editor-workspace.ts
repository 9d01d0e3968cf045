// A repository or a directory of skills, with the editor's unsaved text overlaid on the files on disk.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { ConfigError } from '../../config/config-error.js';
import { DEFAULT_CONFIG_PATH } from '../../config/resolved-config.js';
import { LIMITS } from '../../core/limits.js';
import { BOM, SourceFile } from '../../core/source-file.js';
import { readFromDisk } from '../../fs/disk.js';
import type { FileSystem } from '../../fs/file-system.js';
import { createOverlayFileSystem } from '../../fs/overlay.js';
import type { CheckOptions } from '../../linter/check-options.js';
import { findRepositoryRoot, findSkillDirectoryOnDisk, isInsideDirectory } from '../disk-paths.js';
import { openWorkspace, type Workspace } from '../workspace.js';

export type WorkspaceSnapshot = Pick<CheckOptions, 'head' | 'base' | 'config'>;

const EMPTY_CONFIG_SOURCE = { path: DEFAULT_CONFIG_PATH, content: { bytes: Buffer.alloc(0) } };

export class EditorWorkspace {
  /** The text of each open file, keyed by its path relative to `root`. */
  readonly openDocuments = new Map<string, string>();
  /** Set while the config is invalid. The default config applies in that case. */
  configError: ConfigError | undefined;
  readonly #enqueueTask = pLimit(1);
  #workspace: Workspace | undefined;
  #isStale = false;
  #cachedListing: { head: FileSystem; unsavedPaths: string; entries: FileSystem['entries'] } | undefined;

  constructor(
    readonly root: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** Makes the next task list the files again. */
  markStale(): void {
    this.#isStale = true;
  }

  /** Runs one `task` at a time, so that no snapshot is closed while a task reads it. */
  runExclusive<Result>(task: (snapshot: WorkspaceSnapshot) => Promise<Result>): Promise<Result> {
    return this.#enqueueTask(async () => {
      const snapshot = await this.#getSnapshot();
      try {
        const result = await task(snapshot);
        this.configError = undefined;
        return result;
      } catch (error) {
        if (!(error instanceof ConfigError)) throw error;
        this.configError = error;
        return task({ ...snapshot, config: EMPTY_CONFIG_SOURCE });
      }
    });
  }

  /** Returns the text that the linter sees at `path`: the unsaved text if there is any, or else the saved text. */
  getSourceFile(path: string): SourceFile {
    return new SourceFile(path, this.#getUnsavedText(path) ?? this.#readSavedText(path) ?? '');
  }

  close(): Promise<void> {
    return this.#enqueueTask(async () => {
      await this.#workspace?.close();
      this.#workspace = undefined;
    });
  }

  async #getSnapshot(): Promise<WorkspaceSnapshot> {
    if (this.#isStale || !this.#workspace) {
      this.#isStale = false;
      await this.#workspace?.close();
      this.#workspace = undefined;
      this.#workspace = await openWorkspace({
        paths: this.#getDirectoriesToScan(),
        cwd: this.root,
        env: this.env,
        isSinceLastCommit: true,
        isLongLived: true,
      });
    }
    const { head, base } = this.#workspace.options;
    const unsavedTexts = [...this.openDocuments.keys()].flatMap((path) => {
      const text = head.isIgnored?.(path) ? undefined : this.#getUnsavedText(path);
      return text === undefined ? [] : [[path, text] as const];
    });
    const overlay = createOverlayFileSystem(head, new Map(unsavedTexts));
    // Reusing the `entries` array preserves the caches that are keyed by it.
    const unsavedPaths = unsavedTexts.map(([path]) => path).join('\0');
    if (this.#cachedListing?.head !== head || this.#cachedListing.unsavedPaths !== unsavedPaths)
      this.#cachedListing = { head, unsavedPaths, entries: overlay.entries };
    return { head: { ...overlay, entries: this.#cachedListing.entries }, base };
  }

  /**
   * Outside a repository `root` can be a home directory, so only the open skills and their parent `skills` directories
   * are scanned.
   */
  #getDirectoriesToScan(): string[] | undefined {
    if (findRepositoryRoot(this.root) !== undefined) return undefined;
    const skillDirectories = [...this.openDocuments.keys()].flatMap(
      (path) => findSkillDirectoryOnDisk(join(this.root, path)) ?? [],
    );
    return skillDirectories
      .map((directory) => (basename(dirname(directory)) === 'skills' ? dirname(directory) : directory))
      .filter((directory) => isInsideDirectory(this.root, directory));
  }

  /** Restores the saved file's byte-order mark, which an editor omits from the buffer but writes on save. */
  #getUnsavedText(path: string): string | undefined {
    const text = this.openDocuments.get(path);
    // An empty buffer with no file on disk does not count as a file.
    if (text === undefined || (text.trim() === '' && !existsSync(join(this.root, path)))) return undefined;
    const savedText = this.#readSavedText(path);
    const textWithBom = savedText?.startsWith(BOM) && !text.startsWith(BOM) ? BOM + text : text;
    return textWithBom === savedText ? undefined : textWithBom;
  }

  #readSavedText(path: string): string | undefined {
    const content = readFromDisk(join(this.root, path), LIMITS.otherFileBytes);
    return 'bytes' in content ? content.bytes.toString() : undefined;
  }
}

// Tracks the open documents and the workspace that each belongs to.
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fdir } from 'fdir';
import type { Diagnostic } from 'vscode-languageserver';
import { DEFAULT_CONFIG_PATH } from '../../config/resolved-config.js';
import { getOrCompute } from '../../core/collections.js';
import { Linter } from '../../linter/linter.js';
import { isDiscoverablePath } from '../../project/discovery.js';
import { TUNED_WORKER_API } from '../../workers/worker-thread.js';
import {
  findRepositoryRoot,
  findSkillDirectoryOnDisk,
  isInsideDirectory,
  resolveRealPath,
  toPosixPath,
} from '../disk-paths.js';
import { DiagnosticsManager } from './diagnostics-manager.js';
import { DirectoryWatcher } from './directory-watcher.js';
import { EditorWorkspace } from './editor-workspace.js';

/** Fits the `SKILL.md` files of 1,000 skills, which the cross-skill rules read in each debounced check. */
const MAX_CACHE_CHARACTERS = 16_000_000;
/** One checkout or save emits many file events. */
const DISK_CHANGE_DEBOUNCE_MS = 100;
const MAX_WATCH_DEPTH = 3;

export interface OpenFile {
  readonly diagnosticsManager: DiagnosticsManager;
  /** Relative to the workspace root. */
  readonly path: string;
}

export class LspSession {
  readonly linter = new Linter({
    startWorkers: () => ({ workerApi: TUNED_WORKER_API, close: () => undefined }),
    maxCacheCharacters: MAX_CACHE_CHARACTERS,
  });
  /** The client's `workspaceFolders`, as real paths. */
  workspaceDirectories: readonly string[] = [];
  readonly #managersByRoot = new Map<string, DiagnosticsManager>();
  readonly #openFiles = new Map<string, OpenFile>();
  readonly #debounceTimers = new Map<DiagnosticsManager, NodeJS.Timeout>();
  readonly #watcher = new DirectoryWatcher((directory) => {
    this.handleDiskChange(directory);
  });

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly publishDiagnostics: (uri: string, diagnostics: Diagnostic[]) => void,
  ) {}

  getOpenFile(uri: string): OpenFile | undefined {
    return this.#openFiles.get(uri);
  }

  /** Returns the URI of `path`. For an open file it is the client's URI, which can contain a symbolic link. */
  getUri(root: string, path: string): string {
    const openEntry = [...this.#openFiles].find(
      ([, file]) => file.diagnosticsManager.workspace.root === root && file.path === path,
    );
    return openEntry?.[0] ?? pathToFileURL(join(root, path)).href;
  }

  handleOpen(uri: string): void {
    const file = uri.startsWith('file:') ? resolveRealPath(fileURLToPath(uri)) : undefined;
    const root = file && this.#findWorkspaceRoot(file);
    if (!file || !root) return;
    const diagnosticsManager = getOrCompute(
      this.#managersByRoot,
      root,
      () =>
        new DiagnosticsManager(new EditorWorkspace(root, this.env), this.linter, (path, diagnostics) => {
          this.publishDiagnostics(this.getUri(root, path), diagnostics);
        }),
    );
    diagnosticsManager.workspace.markStale();
    this.#openFiles.set(uri, { diagnosticsManager, path: toPosixPath(relative(root, file)) });
    this.#watchOpenSkills();
  }

  handleEdit(uri: string, text: string): void {
    const file = this.#openFiles.get(uri);
    file?.diagnosticsManager.workspace.openDocuments.set(file.path, text);
    file?.diagnosticsManager.scheduleCheck(file.path);
  }

  async handleClose(uri: string): Promise<void> {
    const file = this.#openFiles.get(uri);
    if (!file) return;
    const { diagnosticsManager, path } = file;
    const { workspace } = diagnosticsManager;
    this.publishDiagnostics(uri, []);
    this.#openFiles.delete(uri);
    workspace.openDocuments.delete(path);
    this.#watchOpenSkills();
    if (workspace.openDocuments.size > 0) {
      diagnosticsManager.scheduleCheck();
      return;
    }
    clearTimeout(this.#debounceTimers.get(diagnosticsManager));
    this.#debounceTimers.delete(diagnosticsManager);
    this.#managersByRoot.delete(workspace.root);
    await diagnosticsManager.close();
  }

  handleDiskChange(file: string): void {
    for (const [root, manager] of this.#managersByRoot) {
      if (!isInsideDirectory(root, file)) continue;
      manager.workspace.markStale();
      clearTimeout(this.#debounceTimers.get(manager));
      const recheck = (): void => {
        this.#watchOpenSkills();
        manager.scheduleCheck();
      };
      this.#debounceTimers.set(manager, setTimeout(recheck, DISK_CHANGE_DEBOUNCE_MS).unref());
    }
  }

  /** Returns undefined if `file` is outside a repository, and is neither a config file nor in a skill. */
  #findWorkspaceRoot(file: string): string | undefined {
    const repositoryRoot = findRepositoryRoot(file);
    if (repositoryRoot !== undefined) return repositoryRoot;
    if (basename(file) === DEFAULT_CONFIG_PATH) return dirname(file);
    const skillDirectory = findSkillDirectoryOnDisk(file);
    const containsSkill = (directory: string): boolean =>
      skillDirectory !== undefined && isInsideDirectory(directory, dirname(skillDirectory));
    return skillDirectory && (this.workspaceDirectories.find(containsSkill) ?? dirname(skillDirectory));
  }

  #watchOpenSkills(): void {
    const directories = [...this.#openFiles.values()].flatMap(({ diagnosticsManager: { workspace }, path }) => {
      const skillDirectory = findSkillDirectoryOnDisk(join(workspace.root, path));
      if (skillDirectory === undefined || skillDirectory === workspace.root) return workspace.root;
      const subdirectories = new fdir()
        .onlyDirs()
        .withMaxDepth(MAX_WATCH_DEPTH)
        .exclude((name) => !isDiscoverablePath(name))
        .crawl(skillDirectory)
        .sync();
      return [workspace.root, dirname(skillDirectory), ...subdirectories];
    });
    this.#watcher.setDirectories(new Set(directories));
  }
}

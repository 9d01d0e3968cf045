import { type FSWatcher, watch } from 'node:fs';

/** Watches directories with `fs.watch`, because not every editor reports changes on disk. */
export class DirectoryWatcher {
  readonly #watchers = new Map<string, FSWatcher>();

  constructor(private readonly onChange: (directory: string) => void) {}

  /** Replaces the watched set with `directories`. Watches are not recursive. */
  setDirectories(directories: ReadonlySet<string>): void {
    for (const directory of this.#watchers.keys()) if (!directories.has(directory)) this.#removeWatcher(directory);
    for (const directory of directories) if (!this.#watchers.has(directory)) this.#addWatcher(directory);
  }

  #addWatcher(directory: string): void {
    try {
      const watcher = watch(directory, { persistent: false }, () => {
        this.onChange(directory);
      });
      watcher.on('error', () => {
        this.#removeWatcher(directory);
      });
      this.#watchers.set(directory, watcher);
    } catch {
      // `directory` was deleted, or the system's watch limit is reached. Opening or saving a file still rereads the
      // disk.
    }
  }

  #removeWatcher(directory: string): void {
    this.#watchers.get(directory)?.close();
    this.#watchers.delete(directory);
  }
}

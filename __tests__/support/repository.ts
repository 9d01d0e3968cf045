import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const temporaryRoot = realpathSync.native(mkdtempSync(join(tmpdir(), 'skill-lint-test-')));
afterAll(() => rmSync(temporaryRoot, { recursive: true, force: true }));

/** Isolates the tests from the developer's git configuration. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  HOME: temporaryRoot,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.org',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.org',
};

/** Creates an empty directory that is removed after the test file. */
export const createTemporaryDirectory = () => mkdtempSync(join(temporaryRoot, 'directory-'));

let bundleCopy;
/**
 * Returns the path of `name` in a copy of the bundle that cannot resolve node_modules. `SKILL_LINT_DIST` selects a
 * build other than dist/.
 */
export function getBuiltFilePath(name) {
  if (!bundleCopy)
    cpSync(resolve(process.env.SKILL_LINT_DIST ?? 'dist'), (bundleCopy = createTemporaryDirectory()), {
      recursive: true,
    });
  return join(bundleCopy, name);
}

/** Writes `{ path: text | Buffer | { link } | { executable: text } | null }`; null deletes. */
export function writeFiles(root, files) {
  for (const [name, file] of Object.entries(files)) {
    const path = join(root, name);
    rmSync(path, { recursive: true, force: true });
    if (file === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (typeof file.link === 'string') symlinkSync(file.link, path);
    else writeFileSync(path, file.executable ?? file, { mode: file.executable ? 0o755 : 0o644 });
  }
}

export class Repository {
  root = createTemporaryDirectory();

  constructor(...initArguments) {
    this.git('init', '-q', '-b', 'main', ...initArguments);
  }

  git(...args) {
    return execFileSync('git', args, { cwd: this.root, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  write(files) {
    writeFiles(this.root, files);
    return this;
  }

  /** Returns the new commit's id. */
  commit(files = {}) {
    this.write(files).git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', 'Change');
    return this.git('rev-parse', 'HEAD');
  }
}

/** Creates a repository with one commit that contains `files`. */
export function createRepository(files, ...initArguments) {
  const repo = new Repository(...initArguments);
  repo.commit(files);
  return repo;
}

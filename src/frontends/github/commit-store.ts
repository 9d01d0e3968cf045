import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CheckError, getErrorMessage } from '../../core/check-error.js';
import { getOrCompute } from '../../core/collections.js';
import { createCommitFileSystem } from '../../fs/commit.js';
import type { FileSystem } from '../../fs/file-system.js';
import { type GitContext, GitError, runGit } from '../../fs/git.js';
import { GitObjectReader } from '../../fs/git-object-reader.js';
import type { RunContext } from './run-context.js';

const STALL_TIMEOUT_SECONDS = 20;
/** These variables would redirect git to the user's clone, or make it print the token. */
const EXCLUDED_ENV_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|SHALLOW_FILE|ASKPASS|CURL_VERBOSE|TRACE.*)$/;

const MISSING_REF_ERROR = /not our ref|unadvertised|couldn't find remote ref/;
/** GitHub responds with "not found" for a repository that the token cannot read. */
const ACCESS_DENIED_ERROR = /authentication failed|could not read username|error: 40[134]|not found/i;
const MIN_GIT_MINOR_VERSION = 31;

/** Rethrows `error` unless it means that the server does not have the requested commit or ref. */
export function throwUnlessMissingRef(error: unknown): undefined {
  if (!MISSING_REF_ERROR.test(getErrorMessage(error))) throw error;
}

/**
 * A temporary bare repository that uses the checkout as an alternate object store and fetches the missing commits, so
 * that the user's clone is never modified.
 */
export class CommitStore {
  readonly #objectReader: GitObjectReader;
  readonly #availableCommits = new Set<string>();
  readonly #fileSystems = new Map<string, Promise<FileSystem>>();

  static async open(context: RunContext, token: string): Promise<CommitStore> {
    const gitDirectory = mkdtempSync(join(context.temporaryDirectory, 'skill-lint-git-'));
    const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => !EXCLUDED_ENV_VARIABLE.test(name)));
    const store = new CommitStore({ cwd: gitDirectory, env: { ...env, GIT_DIR: gitDirectory } }, context, token);
    try {
      await runGit(store.gitContext, [
        'init',
        '--quiet',
        '--bare',
        '--template=',
        `--object-format=${context.sha.length === 64 ? 'sha256' : 'sha1'}`,
      ]);
      addAlternateObjectStore(join(context.workspace, '.git'), gitDirectory);
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  private constructor(
    private readonly gitContext: GitContext,
    private readonly context: RunContext,
    private readonly token: string,
  ) {
    this.#objectReader = new GitObjectReader(gitContext);
  }

  /** Fetches those of `commits` that are missing, with depth 1. */
  async ensureCommits(...commits: string[]): Promise<void> {
    const uncheckedCommits = [...new Set(commits)].filter((commit) => !this.#availableCommits.has(commit));
    if (uncheckedCommits.length === 0) return;
    const invalidId = uncheckedCommits.find((commit) => !/^(?:[\da-f]{40}|[\da-f]{64})$/.test(commit));
    if (invalidId !== undefined)
      throw new CheckError(`The event payload contains ${invalidId}, which is not a commit SHA.`);
    const batchOutput = await runGit(this.gitContext, ['cat-file', '--batch-check'], {
      input: `${uncheckedCommits.join('\n')}\n`,
    });
    const missingCommits = uncheckedCommits.filter((commit) => batchOutput.includes(`${commit} missing`));
    for (const commit of uncheckedCommits) if (!missingCommits.includes(commit)) this.#availableCommits.add(commit);
    if (missingCommits.length === 0) return;
    // git advertises only commits that have a ref. With these refs, the server sends only the objects that differ.
    const refUpdates = Array.from(this.#availableCommits, (commit) => `update refs/obtained/${commit} ${commit}\n`);
    await runGit(this.gitContext, ['update-ref', '--stdin'], { input: refUpdates.join('') });
    await this.#fetchWithRetry(missingCommits);
    for (const commit of missingCommits) this.#availableCommits.add(commit);
  }

  /** Fetches the remote `ref` and returns its commit id. */
  async fetchRef(ref: string): Promise<string> {
    await this.#fetchWithRetry([ref]);
    const commit = (await runGit(this.gitContext, ['rev-parse', '--verify', 'FETCH_HEAD^{commit}'])).trim();
    this.#availableCommits.add(commit);
    return commit;
  }

  /** Parses the raw commit object, because git omits the parents of a shallow commit elsewhere. */
  async getParents(commit: string): Promise<string[]> {
    const [header = ''] = (await runGit(this.gitContext, ['cat-file', 'commit', commit])).split('\n\n');
    return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, parent = '']) => parent);
  }

  getFileSystem(commit: string): Promise<FileSystem> {
    return getOrCompute(this.#fileSystems, commit, () => createCommitFileSystem(this.#objectReader, commit));
  }

  async close(): Promise<void> {
    await this.#objectReader.close();
    rmSync(this.gitContext.cwd, { recursive: true, force: true, maxRetries: 3 });
  }

  async #fetchWithRetry(refs: string[]): Promise<void> {
    try {
      await this.#fetch(refs).catch(async (error: unknown) => {
        if (
          !(error instanceof GitError) ||
          MISSING_REF_ERROR.test(error.detail) ||
          /too slow|timed out/i.test(error.detail)
        )
          throw error;
        await sleep(this.context.timeouts.fetchRetryDelayMs);
        await this.#fetch(refs);
      });
    } catch (error) {
      const cause = error instanceof GitError ? error.detail : getErrorMessage(error);
      throw new CheckError(
        `Could not fetch ${refs.join(' and ')} from ${this.context.repositoryUrl}: ${cause.replace(/\.$/, '')}.${await this.#getFetchErrorHint(cause)}`,
      );
    }
  }

  async #getFetchErrorHint(cause: string): Promise<string> {
    if (!ACCESS_DENIED_ERROR.test(cause)) return '';
    const [version = '', major, minor] = /(\d+)\.(\d+)/.exec(await runGit(this.gitContext, ['version'])) ?? [];
    // Older versions ignore `GIT_CONFIG_COUNT`, and therefore send no token.
    const isTooOld = Number(major) === 2 && Number(minor) < MIN_GIT_MINOR_VERSION;
    return isTooOld
      ? ` The runner has git ${version}, but the Action requires 2.${MIN_GIT_MINOR_VERSION} or later.`
      : ' The token needs the "contents: read" permission.';
  }

  async #fetch(refs: string[]): Promise<void> {
    const { serverUrl, repositoryUrl, timeouts } = this.context;
    const headerKey = `http.${serverUrl}/.extraheader`;
    const credentials = Buffer.from(`x-access-token:${this.token}`).toString('base64');
    // The settings are passed in the environment, so that the token appears in no command line or file.
    const settings = [
      ['credential.helper', ''],
      ['gc.auto', '0'],
      ['maintenance.auto', 'false'],
      ['fetch.unpackLimit', '1'],
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', String(STALL_TIMEOUT_SECONDS)],
      ...(this.token
        ? [
            [headerKey, ''],
            [headerKey, `AUTHORIZATION: basic ${credentials}`],
          ]
        : []),
    ];
    const existingCount = Number(this.gitContext.env.GIT_CONFIG_COUNT ?? 0);
    const env: NodeJS.ProcessEnv = {
      ...this.gitContext.env,
      GIT_TERMINAL_PROMPT: '0',
      LC_ALL: 'C',
      GIT_CONFIG_COUNT: String(existingCount + settings.length),
    };
    settings.forEach(([key, value], index) => {
      env[`GIT_CONFIG_KEY_${existingCount + index}`] = key;
      env[`GIT_CONFIG_VALUE_${existingCount + index}`] = value;
    });
    // `--progress` makes the server send output while it packs objects, so the stall timeout does not expire.
    const args = [
      'fetch',
      '--progress',
      '--no-tags',
      '--no-recurse-submodules',
      '--depth=1',
      '--',
      repositoryUrl,
      ...refs,
    ];
    await runGit({ ...this.gitContext, env }, args, { timeout: timeouts.fetchTimeoutMs });
  }
}

/** Skips a partial clone, because it contains commits whose blobs are missing. */
function addAlternateObjectStore(checkoutGitDirectory: string, gitDirectory: string): void {
  const packDirectory = join(checkoutGitDirectory, 'objects', 'pack');
  if (!existsSync(packDirectory) || readdirSync(packDirectory).some((name) => name.endsWith('.promisor'))) return;
  writeFileSync(join(gitDirectory, 'objects', 'info', 'alternates'), `${join(checkoutGitDirectory, 'objects')}\n`);
  if (existsSync(join(checkoutGitDirectory, 'shallow')))
    copyFileSync(join(checkoutGitDirectory, 'shallow'), join(gitDirectory, 'shallow'));
}

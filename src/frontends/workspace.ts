import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { ConfigSource } from '../config/load-config.js';
import { CheckError } from '../core/check-error.js';
import type { Finding } from '../core/finding.js';
import { LIMITS } from '../core/limits.js';
import type { Report } from '../core/report.js';
import { createCommitFileSystem } from '../fs/commit.js';
import { readFromDisk } from '../fs/disk.js';
import type { FileSystem } from '../fs/file-system.js';
import { type GitContext, GitError, runGit } from '../fs/git.js';
import { GitObjectReader } from '../fs/git-object-reader.js';
import { createStagedFileSystem, createWorkTreeFileSystem } from '../fs/work-tree.js';
import type { CheckOptions } from '../linter/check-options.js';
import {
  findClosestDirectory,
  findRepositoryRoot,
  isInsideDirectory,
  resolveRealPath,
  toPosixPath,
} from './disk-paths.js';

/** Selects the local files and commits to check. Paths are relative to `cwd`. */
export interface WorkspaceRequest {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly paths?: readonly string[];
  readonly base?: string;
  readonly head?: string;
  readonly config?: string;
  /** The head is the index, and the base is `HEAD`. */
  readonly staged?: boolean;
  /** In a repository, the base is `HEAD`. */
  readonly isSinceLastCommit?: boolean;
  /** The file systems stay in use while files on disk change. */
  readonly isLongLived?: boolean;
}

export interface Workspace {
  /** The directory that the file systems' paths are relative to. */
  readonly root: string;
  readonly options: Pick<CheckOptions, 'head' | 'base' | 'paths' | 'config'>;
  /** The commit id that `--head` resolves to. */
  readonly commit?: string;
  /** Outside a repository, makes the paths in `report` relative to the working directory. */
  readonly relativizeReport: (report: Report) => Report;
  /** Releases the file systems, which must not be read afterwards. */
  readonly close: () => Promise<void>;
}

export async function runInWorkspace<Result>(
  request: WorkspaceRequest,
  callback: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const workspace = await openWorkspace(request);
  try {
    return await callback(workspace);
  } finally {
    await workspace.close();
  }
}

export async function openWorkspace(request: WorkspaceRequest): Promise<Workspace> {
  const cwd = resolveRealPath(request.cwd);
  const targets = (request.paths?.length ? request.paths : ['.']).map((path) => resolveRealPath(resolve(cwd, path)));
  const repositoryRoot = findRepositoryRoot(targets[0] ?? cwd);
  const root =
    repositoryRoot ??
    findClosestDirectory(cwd, (directory) => targets.every((target) => isInsideDirectory(directory, target))) ??
    cwd;
  const outsideTarget = targets.find((target) => !isInsideDirectory(root, target));
  if (outsideTarget !== undefined)
    throw new CheckError(`${outsideTarget} is outside ${root}. Check one repository at a time.`);
  const paths = targets.map((target) => toPosixPath(relative(root, target)));
  const commonOptions = {
    paths: paths.includes('.') ? undefined : paths,
    config: readConfigSource(request, root),
  };

  if (repositoryRoot === undefined) {
    if (request.base ?? request.head ?? request.staged)
      throw new CheckError('--base, --head and --staged require a git repository, but none was found.');
    const { createDirectoryFileSystem } = await import('../fs/directory.js');
    const toCwdRelativePath = (path: string): string => toPosixPath(relative(cwd, join(root, path)));
    return {
      root,
      options: { ...commonOptions, head: createDirectoryFileSystem(root, paths) },
      relativizeReport: (report) => mapReportPaths(report, toCwdRelativePath),
      close: () => Promise.resolve(),
    };
  }
  const objectReader = new GitObjectReader({ cwd: root, env: request.env });
  const commit = request.head === undefined ? undefined : await resolveCommit(objectReader.gitContext, request.head);
  const [head, base] = await Promise.all([
    openHeadFileSystem(objectReader, request, commit),
    openBaseFileSystem(objectReader, request, commit),
  ]);
  return {
    root,
    commit,
    // The base uses the head's ignore rules, so that an ignored path is not reported as part of the change.
    options: { ...commonOptions, head, base: base && { ...base, isIgnored: head.isIgnored } },
    relativizeReport: (report) => report,
    close: () => objectReader.close(),
  };
}

function openHeadFileSystem(
  objectReader: GitObjectReader,
  { staged, isLongLived }: WorkspaceRequest,
  commit: string | undefined,
): Promise<FileSystem> {
  if (commit !== undefined) return createCommitFileSystem(objectReader, commit);
  return staged ? createStagedFileSystem(objectReader) : createWorkTreeFileSystem(objectReader, { isLongLived });
}

async function openBaseFileSystem(
  objectReader: GitObjectReader,
  { base, staged, isSinceLastCommit }: WorkspaceRequest,
  head: string | undefined,
): Promise<FileSystem | undefined> {
  if (base !== undefined)
    return createCommitFileSystem(objectReader, await findMergeBase(objectReader.gitContext, base, head));
  if (!staged && !isSinceLastCommit) return undefined;
  return createCommitFileSystem(objectReader, 'HEAD').catch(async (error: unknown) => {
    const isUnborn = await runGit(objectReader.gitContext, ['rev-parse', '--verify', '--quiet', 'HEAD']).then(
      () => false,
      isGitExitStatusOne,
    );
    if (!isUnborn) throw error;
    return EMPTY_FILE_SYSTEM;
  });
}

const EMPTY_FILE_SYSTEM: FileSystem = {
  entries: [],
  readFile: () => Promise.resolve({ errorKind: 'unreadable', errorCode: 'no such file' }),
};

const isGitExitStatusOne = (error: unknown): boolean => error instanceof GitError && error.exitCode === 1;

/** Reads the `config` file from disk, so it can be ignored by git or be outside the repository. */
function readConfigSource({ cwd, config }: WorkspaceRequest, root: string): ConfigSource | undefined {
  if (config === undefined) return undefined;
  const file = resolveRealPath(resolve(cwd, config));
  if (!existsSync(file)) throw new CheckError(`The config file ${config} does not exist.`);
  return {
    path: isInsideDirectory(root, file) ? toPosixPath(relative(root, file)) : config,
    content: readFromDisk(file, LIMITS.configBytes),
  };
}

/** Returns git's trimmed output. Throws `failureMessage` on exit status 1, for which git prints no message. */
async function queryGit(gitContext: GitContext, args: string[], failureMessage: string): Promise<string> {
  try {
    return (await runGit(gitContext, args)).trim();
  } catch (error) {
    throw isGitExitStatusOne(error) ? new CheckError(failureMessage) : error;
  }
}

function resolveCommit(gitContext: GitContext, ref: string): Promise<string> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
  return queryGit(
    gitContext,
    args,
    `Unknown ref ${ref}: no local branch, tag or commit has that name. Check the spelling, or run git fetch.`,
  );
}

async function findMergeBase(gitContext: GitContext, base: string, head: string | undefined): Promise<string> {
  const commits = await Promise.all([resolveCommit(gitContext, base), head ?? resolveCommit(gitContext, 'HEAD')]);
  return queryGit(
    gitContext,
    ['merge-base', ...commits],
    `${base} has no merge base with the head commit. If the clone is shallow, run git fetch --unshallow.`,
  );
}

function mapReportPaths(report: Report, mapPath: (path: string) => string): Report {
  return {
    ...report,
    skills: report.skills.map((skill) => ({ ...skill, path: mapPath(skill.path) })),
    listings: report.listings.map((listing) => ({
      ...listing,
      skills: listing.skills.map((skill) => ({ ...skill, path: mapPath(skill.path) })),
    })),
    findings: report.findings.map((finding): Finding => ({
      ...finding,
      skill: mapPath(finding.skill),
      file: mapPath(finding.file),
      related: finding.related?.map((location) => ({ ...location, file: mapPath(location.file) })),
      logicalPath: finding.logicalPath && mapPath(finding.logicalPath),
    })),
  };
}

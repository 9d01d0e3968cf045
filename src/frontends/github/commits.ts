import { CheckError, getErrorMessage } from '../../core/check-error.js';
import { getNestedValue } from '../../core/json.js';
import type { GitHubClient } from './api.js';
import { type CommitStore, throwUnlessMissingRef } from './commit-store.js';
import type { RunContext } from './run-context.js';

export interface PullRequest {
  readonly number: number;
  /** The pull request's head commit. Comments and annotations use its line numbers. */
  readonly head: string;
  readonly isFromFork: boolean;
}

/** The commits to check. */
export interface CommitRange {
  readonly head: string;
  readonly base?: string;
  /**
   * The tip of the base branch. Set if `base` is a merge base, which the author controls by choosing where to branch.
   */
  readonly baseTip?: string;
  readonly pullRequest?: PullRequest;
  readonly note?: string;
}

/** The reason why the event needs no check. */
interface SkippedRun {
  readonly skipReason: string;
}

interface CommitLookupContext {
  readonly context: RunContext;
  readonly store: CommitStore;
  readonly getClient: () => Promise<GitHubClient>;
}

function getRequiredField(data: unknown, ...keys: string[]): string {
  const value = getNestedValue(data, ...keys);
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new CheckError(
    `The event payload has no ${keys.join('.')} field, which is required to find the commits to compare.`,
  );
}

export async function resolveCommitRange(lookup: CommitLookupContext): Promise<CommitRange | SkippedRun> {
  const { eventName, payload, sha } = lookup.context;
  const pullPayload = getNestedValue(payload, 'pull_request');
  if (eventName === 'merge_group') return resolveMergeGroupRange(lookup);
  if (eventName === 'push') return resolvePushRange(lookup);
  if (eventName === 'workflow_run') return resolveWorkflowRunRange(lookup);
  if (eventName === 'pull_request_target') return resolveMergeBaseRange(lookup, pullPayload);
  if (eventName.startsWith('pull_request')) return resolvePullRequestRange(lookup, pullPayload);
  return { head: sha };
}

function parsePullRequest(pullPayload: unknown): PullRequest {
  const isFromFork =
    getNestedValue(pullPayload, 'head', 'repo', 'full_name') !==
    getNestedValue(pullPayload, 'base', 'repo', 'full_name');
  return {
    number: Number(getRequiredField(pullPayload, 'number')),
    head: getRequiredField(pullPayload, 'head', 'sha'),
    isFromFork,
  };
}

/**
 * Returns `mergeCommit` and its first parent, or undefined if it is not a merge of the pull request's head. The event's
 * `base.sha` is not used, because it can be older than that parent.
 */
async function resolveTestMergeRange(
  { store }: CommitLookupContext,
  pullPayload: unknown,
  mergeCommit: string | undefined,
): Promise<CommitRange | undefined> {
  const pullRequest = parsePullRequest(pullPayload);
  if (mergeCommit === undefined) return undefined;
  const parents = await store.getParents(mergeCommit);
  return parents.length === 2 && parents[1] === pullRequest.head
    ? { head: mergeCommit, base: parents[0], pullRequest }
    : undefined;
}

async function resolvePullRequestRange(lookup: CommitLookupContext, pullPayload: unknown): Promise<CommitRange> {
  const { store, context } = lookup;
  // On a re-run, the server may no longer have the test merge commit.
  const mergeCommit = await store.ensureCommits(context.sha).then(() => context.sha, throwUnlessMissingRef);
  return (await resolveTestMergeRange(lookup, pullPayload, mergeCommit)) ?? resolveMergeBaseRange(lookup, pullPayload);
}

/** Compares with the target branch, because `base_sha` is the previous queue entry, whose check may have failed. */
async function resolveMergeGroupRange(lookup: CommitLookupContext): Promise<CommitRange> {
  const mergeGroup = getNestedValue(lookup.context.payload, 'merge_group');
  const head = getRequiredField(mergeGroup, 'head_sha');
  const branch = getRequiredField(mergeGroup, 'base_ref').replace(/^refs\/heads\//, '');
  return { head, ...(await findForkPoint(lookup, branch, getRequiredField(mergeGroup, 'base_sha'), head)) };
}

async function compareCommits(
  { getClient }: CommitLookupContext,
  base: string,
  head: string,
): Promise<{ mergeBase: string; tip: string } | undefined> {
  try {
    const { octokit, repository } = await getClient();
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({
      ...repository,
      basehead: `${base}...${head}`,
      per_page: 1,
    });
    return { mergeBase: data.merge_base_commit.sha, tip: data.base_commit.sha };
  } catch (error) {
    // 404 means that `base` does not exist, or has no common history with `head`.
    if (getNestedValue(error, 'status') === 404) return undefined;
    throw new CheckError(
      `The GitHub API request for the merge base of ${base} and ${head} failed: ${getErrorMessage(error)}.`,
    );
  }
}

/**
 * Returns the merge base of `head` and `branch`. If `branch` already contains `head`, uses `recordedBase` from the
 * event instead.
 */
async function findForkPoint(
  lookup: CommitLookupContext,
  branch: string,
  recordedBase: string,
  head: string,
): Promise<Pick<CommitRange, 'base' | 'baseTip'>> {
  const branchComparison = await compareCommits(lookup, branch, head);
  const comparison =
    branchComparison && branchComparison.mergeBase !== head
      ? branchComparison
      : await compareCommits(lookup, recordedBase, head);
  if (!comparison)
    throw new CheckError(`Commit ${head} and branch ${branch} have no merge base, so they cannot be compared.`);
  return { base: comparison.mergeBase, baseTip: comparison.tip };
}

/** Returns the range that GitHub's "Files changed" tab shows. */
async function resolveMergeBaseRange(lookup: CommitLookupContext, pullPayload: unknown): Promise<CommitRange> {
  const pullRequest = parsePullRequest(pullPayload);
  const { head } = pullRequest;
  return {
    head,
    ...(await findForkPoint(
      lookup,
      getRequiredField(pullPayload, 'base', 'ref'),
      getRequiredField(pullPayload, 'base', 'sha'),
      head,
    )),
    pullRequest,
  };
}

/** Finds the pull request by its head branch, because the event lists no pull requests for a fork. */
async function resolveWorkflowRunRange(lookup: CommitLookupContext): Promise<CommitRange | SkippedRun> {
  const workflowRun = getNestedValue(lookup.context.payload, 'workflow_run');
  if (getNestedValue(workflowRun, 'event') !== 'pull_request')
    return { skipReason: 'The triggering workflow run was not for a pull_request event.' };
  const { octokit, repository } = await lookup.getClient();
  const head = `${getRequiredField(workflowRun, 'head_repository', 'owner', 'login')}:${getRequiredField(workflowRun, 'head_branch')}`;
  const pulls = await octokit
    .paginate(octokit.rest.pulls.list, { ...repository, head, state: 'all', per_page: 100 })
    .catch((error: unknown) => {
      throw new CheckError(
        `The GitHub API request for the pull requests from ${head} failed: ${getErrorMessage(error)}.`,
      );
    });
  const headRepositoryPulls = pulls.filter(
    (pull) =>
      getNestedValue(pull, 'head', 'repo', 'id') === Number(getRequiredField(workflowRun, 'head_repository', 'id')),
  );
  if (headRepositoryPulls.length === 0) throw new CheckError(`No pull request has the head branch ${head}.`);
  const pull = headRepositoryPulls.find(
    ({ state, head: { sha } }) => state === 'open' && sha === getNestedValue(workflowRun, 'head_sha'),
  );
  if (!pull)
    return { skipReason: 'The pull request was closed or received a new commit after the triggering workflow run.' };
  // The triggering run checked the test merge commit, and the comment must match its result.
  const mergeCommit = await lookup.store.fetchRef(`refs/pull/${pull.number}/merge`).catch(throwUnlessMissingRef);
  return (await resolveTestMergeRange(lookup, pull, mergeCommit)) ?? resolveMergeBaseRange(lookup, pull);
}

async function resolvePushRange(lookup: CommitLookupContext): Promise<CommitRange | SkippedRun> {
  const { payload, sha: head } = lookup.context;
  const isNullCommit = (key: string): boolean => /^0+$/.test(getRequiredField(payload, key));
  if (getNestedValue(payload, 'deleted') === true || isNullCommit('after'))
    return { skipReason: 'The push deletes a branch or a tag.' };
  const ref = getRequiredField(payload, 'ref');
  if (ref.startsWith('refs/tags/')) return { head };
  const isNewBranch = isNullCommit('before');
  const before = getRequiredField(payload, 'before');
  if (!isNewBranch && getNestedValue(payload, 'forced') !== true) return { head, base: before };

  // A new or force-pushed branch is compared with its merge base with the default branch.
  const defaultBranch = getNestedValue(payload, 'repository', 'default_branch');
  const comparison =
    typeof defaultBranch === 'string' && ref !== `refs/heads/${defaultBranch}`
      ? await compareCommits(lookup, defaultBranch, head)
      : undefined;
  if (comparison) return { head, base: comparison.mergeBase, baseTip: comparison.tip };
  const isBeforeAvailable =
    !isNewBranch &&
    (await lookup.store.ensureCommits(before).then(
      () => true,
      () => false,
    ));
  return isBeforeAvailable
    ? { head, base: before }
    : { head, note: 'This push has no base commit to compare with, so every skill is checked.' };
}

import type { GitHubClient } from './api.js';

/** A `GitHubClient` for the pull request that the run posts to. */
export interface PullRequestClient extends GitHubClient {
  readonly number: number;
  readonly head: string;
  readonly commentKey: string;
  /** Throws `StaleHeadError` if the pull request's head is no longer `head`. Call it before each write. */
  readonly assertHeadUnchanged: () => Promise<void>;
}

export class StaleHeadError extends Error {}

export function createPullRequestClient(
  client: GitHubClient,
  number: number,
  head: string,
  commentKey: string,
): PullRequestClient {
  const assertHeadUnchanged = async (): Promise<void> => {
    const { data } = await client.octokit.rest.pulls.get({ ...client.repository, pull_number: number });
    if (data.head.sha !== head) throw new StaleHeadError();
  };
  return { ...client, number, head, commentKey, assertHeadUnchanged };
}

/** Returns the `comments` that the token's account wrote. A marker is not sufficient, because anyone can copy it. */
export async function filterOwnComments<Comment extends Parameters<GitHubClient['isOwnComment']>[0]>(
  { isOwnComment }: GitHubClient,
  comments: Comment[],
): Promise<Comment[]> {
  const isOwnByIndex = await Promise.all(comments.map(isOwnComment));
  return comments.filter((_, index) => isOwnByIndex[index]);
}

import type { Finding } from '../../core/finding.js';
import { pluralize } from '../../core/message.js';
import { createIdempotently, getHttpStatus, throwUnlessNotFound } from './api.js';
import type { HeadLineMapper } from './line-mapper.js';
import { filterOwnComments, type PullRequestClient } from './pull-request-client.js';
import {
  createDraftComments,
  type DraftComment,
  findStaleComments,
  findUncommentedGroups,
  parseCommentFingerprint,
  type PostedComment,
} from './review-comments.js';

/** GitHub reportedly omits the `patch` fields when a page is large. */
const FILES_PER_PAGE = 30;
const HTTP_UNPROCESSABLE_CONTENT = 422;

/** Posts one review with the new `findings`, and deletes the Action's comments on fixed findings. */
export async function postReview(
  client: PullRequestClient,
  findings: readonly Finding[],
  mapToHeadLine: HeadLineMapper,
): Promise<void> {
  const { octokit, repository, commentKey } = client;
  const { pulls } = octokit.rest;
  const pullParameters = { ...repository, pull_number: client.number };
  const postedComments = await listPostedComments(client);
  const staleComments = findStaleComments(postedComments, findings);
  const { groups, remainingCount } = findUncommentedGroups(postedComments, findings);
  const files =
    groups.length > 0 && remainingCount > 0
      ? await octokit.paginate(pulls.listFiles, { ...pullParameters, per_page: FILES_PER_PAGE })
      : [];
  const comments = createDraftComments(
    groups,
    new Map(files.map(({ filename, patch = '' }) => [filename, patch])),
    mapToHeadLine,
    commentKey,
  ).slice(0, remainingCount);
  if (staleComments.length + comments.length === 0) return;

  // Must follow `listFiles`, which returns the diff of the head at the time of that request.
  await client.assertHeadUnchanged();
  for (const { id } of staleComments)
    await pulls.deleteReviewComment({ ...repository, comment_id: id }).catch(throwUnlessNotFound);
  const [rejection] =
    comments.length > 0 ? await postComments(client, comments, new Set(postedComments.map(({ id }) => id))) : [];
  if (rejection) throw rejection;
}

/**
 * Posts `comments` as a review. GitHub rejects the whole review if one comment is invalid, so a rejected review is
 * split in half and retried. Returns the errors of the comments that were rejected individually.
 */
async function postComments(
  client: PullRequestClient,
  comments: DraftComment[],
  knownIds: Set<number>,
): Promise<Error[]> {
  const body = `skill-lint posted ${pluralize(comments.length, 'comment')} on lines that this pull request changes.`;
  const review = {
    ...client.repository,
    pull_number: client.number,
    commit_id: client.head,
    event: 'COMMENT',
    body,
    comments,
  } as const;
  try {
    await createIdempotently(
      client,
      () => client.octokit.rest.pulls.createReview(review),
      async () => (await listPostedComments(client)).some(({ id }) => !knownIds.has(id)),
    );
    return [];
  } catch (error) {
    if (getHttpStatus(error) !== HTTP_UNPROCESSABLE_CONTENT) throw error;
    if (comments.length === 1) return [error as Error];
    const middle = Math.ceil(comments.length / 2);
    const firstHalfErrors = await postComments(client, comments.slice(0, middle), knownIds);
    for (const { id } of await listPostedComments(client)) knownIds.add(id);
    return [...firstHalfErrors, ...(await postComments(client, comments.slice(middle), knownIds))];
  }
}

async function listPostedComments(client: PullRequestClient): Promise<PostedComment[]> {
  const { octokit, repository, number, commentKey } = client;
  const allComments = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...repository,
    pull_number: number,
    per_page: 100,
  });
  const repliedIds = new Set(allComments.map((comment) => comment.in_reply_to_id));
  const markedComments = allComments.flatMap(({ id, user, body, in_reply_to_id }) => {
    const fingerprint = in_reply_to_id ? undefined : parseCommentFingerprint(body, commentKey);
    return fingerprint === undefined ? [] : { id, user, fingerprint, hasReply: repliedIds.has(id) };
  });
  return filterOwnComments(client, markedComments);
}

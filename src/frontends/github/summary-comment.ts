import { formatCommentMarker } from '../../formatters/markdown.js';
import { createIdempotently, isOutcomeUnknown, throwUnlessNotFound } from './api.js';
import { filterOwnComments, type PullRequestClient } from './pull-request-client.js';

/**
 * Updates the summary comment to `body` and deletes duplicates. If there is none, creates it only if `shouldCreate`.
 */
export async function postSummaryComment(
  client: PullRequestClient,
  body: string,
  shouldCreate: boolean,
): Promise<void> {
  const { octokit, repository, number, commentKey } = client;
  const { issues } = octokit.rest;
  const listSummaryComments = async (): Promise<{ id: number; body?: string }[]> => {
    const allComments = await octokit.paginate(issues.listComments, {
      ...repository,
      issue_number: number,
      per_page: 100,
    });
    return filterOwnComments(
      client,
      allComments.filter((comment) => comment.body?.startsWith(formatCommentMarker('summary', commentKey))),
    );
  };

  const hasCurrentBody = (comment: { body?: string }): boolean => comment.body?.trim() === body.trim();

  const [existing, ...duplicates] = await listSummaryComments();
  const isCurrent = existing ? hasCurrentBody(existing) : !shouldCreate;
  if (isCurrent && duplicates.length === 0) return;
  await client.assertHeadUnchanged();
  if (!existing) {
    await createIdempotently(
      client,
      () => issues.createComment({ ...repository, issue_number: number, body }),
      async () => (await listSummaryComments()).length > 0,
    );
  } else if (!isCurrent) {
    await issues.updateComment({ ...repository, comment_id: existing.id, body }).catch(async (error: unknown) => {
      if (!isOutcomeUnknown(error) || !(await listSummaryComments()).some(hasCurrentBody)) throw error;
    });
  }
  // Concurrent runs can each have created a comment.
  for (const { id } of duplicates)
    await issues.deleteComment({ ...repository, comment_id: id }).catch(throwUnlessNotFound);
}

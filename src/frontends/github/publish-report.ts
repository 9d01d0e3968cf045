import { getErrorMessage } from '../../core/check-error.js';
import type { Severity } from '../../core/finding.js';
import type { Report } from '../../core/report.js';
import { getChangedSkills } from '../../formatters/metrics.js';
import { getHttpStatus, getRateLimitWaitSeconds, type GitHubClient, isOutcomeUnknown } from './api.js';
import type { PullRequest } from './commits.js';
import type { ActionInputs } from './inputs.js';
import type { HeadLineMapper } from './line-mapper.js';
import { createPullRequestClient, type PullRequestClient, StaleHeadError } from './pull-request-client.js';
import { postReview } from './review.js';
import { postSummaryComment } from './summary-comment.js';

export interface PublishOptions {
  readonly report: Report;
  readonly commentBody: string;
  readonly mapToHeadLine: HeadLineMapper;
  readonly pullRequest: PullRequest;
  readonly inputs: ActionInputs;
  readonly eventName: string;
}

export interface PublishFailure {
  readonly severity: Severity;
  readonly text: string;
}

/** Posts the summary comment and the review. Returns failures instead of throwing, so they never affect the verdict. */
export async function publishReport(
  getClient: () => Promise<GitHubClient>,
  options: PublishOptions,
): Promise<PublishFailure[]> {
  const { report, commentBody, mapToHeadLine, pullRequest, inputs } = options;
  // A config change can be the reason why no skill is reported as changed.
  const shouldCreateComment =
    report.changedConfig !== null ||
    getChangedSkills(report).length + report.verdict.errors + report.verdict.warnings > 0;
  const steps = [
    inputs.comment && {
      subject: 'The summary comment',
      verb: 'was',
      post: (client: PullRequestClient) => postSummaryComment(client, commentBody, shouldCreateComment),
    },
    inputs.review && {
      subject: 'Some inline comments',
      verb: 'were',
      post: (client: PullRequestClient) => postReview(client, report.findings, mapToHeadLine),
    },
  ].filter((step) => step !== false);
  const failures: PublishFailure[] = [];
  for (const { subject, verb, post } of steps) {
    try {
      await post(createPullRequestClient(await getClient(), pullRequest.number, pullRequest.head, inputs.commentKey));
    } catch (error) {
      const { severity, text } = describePublishError(error, options);
      const outcome = isOutcomeUnknown(error) ? 'may not have been posted' : `${verb} not posted`;
      failures.push({
        severity,
        text: `${subject} ${outcome}: ${text} This does not affect the check result. See the job summary for the report.`,
      });
      // A newer commit, a missing permission or a rate limit would also fail the next step.
      if (!isOutcomeUnknown(error) && getHttpStatus(error) !== 422) break;
    }
  }
  return failures;
}

function describePublishError(error: unknown, { pullRequest, eventName }: PublishOptions): PublishFailure {
  const status = getHttpStatus(error);
  if (error instanceof StaleHeadError)
    return { severity: 'notice', text: 'the pull request has a newer commit, which a separate run checks.' };
  if (getRateLimitWaitSeconds(error) !== undefined)
    return { severity: 'warning', text: 'the GitHub API rate limit was exceeded. Re-run the job after it resets.' };
  if (status !== 403 && status !== 404)
    return {
      severity: 'warning',
      text: `${getErrorMessage(error)}${status === undefined ? '' : ` (HTTP ${status})`}.`,
    };
  return pullRequest.isFromFork && eventName === 'pull_request'
    ? {
        severity: 'notice',
        text: 'a pull request from a fork gets a read-only token. To comment on it, add a workflow_run workflow.',
      }
    : {
        severity: 'warning',
        text: `the token has no write access to the pull request (${getErrorMessage(error)}). Give the job "permissions: { contents: read, pull-requests: write }".`,
      };
}

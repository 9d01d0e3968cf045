import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { memoize } from '../../core/collections.js';
import { getNestedValue } from '../../core/json.js';
import type { Timeouts } from './timeouts.js';

const MAX_RETRY_COUNT = 2;
/** The maximum total time that one run waits for rate limits. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 60;
const CLIENT_ERROR_STATUSES = Array.from({ length: 100 }, (_, index) => 400 + index);

type OctokitPlugin = NonNullable<Parameters<typeof getOctokit>[2]>;
type RetryPlugin = ReturnType<typeof retry>;

export interface GitHubClient {
  readonly octokit: ReturnType<typeof getOctokit>;
  readonly repository: { readonly owner: string; readonly repo: string };
  readonly retryDelayMs: number;
  /** Returns true if the token's account wrote `comment`. */
  readonly isOwnComment: (comment: { readonly user: { readonly login: string } | null }) => Promise<boolean>;
}

/** Returns the response status. `error.status` is not used, because Octokit sets it to 500 if there was no response. */
export function getHttpStatus(error: unknown): number | undefined {
  const status = getNestedValue(error, 'response', 'status');
  return typeof status === 'number' ? status : undefined;
}

class RequestTimeoutError extends Error {}

/** Returns true after a timeout, a connection error or a 5xx status, when the server may have applied the request. */
export function isOutcomeUnknown(error: unknown): boolean {
  if (error instanceof RequestTimeoutError) return true;
  return getNestedValue(error, 'request') !== undefined && (getHttpStatus(error) ?? 500) >= 500;
}

/**
 * Returns the seconds to wait if `error` is a rate limit error:
 * https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api
 */
export function getRateLimitWaitSeconds(error: unknown): number | undefined {
  const status = getHttpStatus(error);
  const getHeader = (name: string): number => Number(getNestedValue(error, 'response', 'headers', name));
  if (status !== 403 && status !== 429) return undefined;
  if (getHeader('retry-after') >= 0) return getHeader('retry-after');
  if (getHeader('x-ratelimit-remaining') === 0) return getHeader('x-ratelimit-reset') - Date.now() / 1000;
  return status === 429 || /rate limit/i.test((error as Error).message) ? 60 : undefined;
}

/** Returns a plugin that aborts a request after `timeoutMs`. A request that times out is not retried. */
function createTimeoutPlugin(timeoutMs: number): OctokitPlugin {
  return (octokit) => {
    octokit.hook.wrap('request', async (request, options) => {
      const signal = AbortSignal.timeout(timeoutMs);
      options.request = { ...options.request, signal };
      try {
        return await request(options);
      } catch (error) {
        if (!signal.aborted) throw error;
        throw new RequestTimeoutError(`the GitHub API request timed out after ${timeoutMs / 1000} s`, { cause: error });
      }
    });
  };
}

/**
 * Returns a plugin that configures the `retry` plugin for each request. It disables retries of a REST POST, and enables
 * one after a rate limit error while the total wait is at most `MAX_RATE_LIMIT_WAIT_SECONDS`.
 *
 * `@octokit/plugin-throttling` is not used, because it delays every review until 3 seconds after the summary comment.
 */
function createRetryPolicyPlugin(retryDelayMs: number): OctokitPlugin {
  let totalWaitSeconds = 0;
  return (octokit) => {
    octokit.hook.before('request', (options) => {
      // Repeating a POST could create a duplicate. `createIdempotently` checks for the resource first.
      if (options.method === 'POST' && !options.url.endsWith('/graphql'))
        options.request = { ...options.request, retries: 0 };
    });
    octokit.hook.error('request', (error, options) => {
      const rateLimitSeconds = getRateLimitWaitSeconds(error);
      if (rateLimitSeconds === undefined) throw error;
      const waitSeconds = Math.max(1, Math.ceil(rateLimitSeconds));
      totalWaitSeconds += waitSeconds;
      // NaN means that the response had no reset time.
      if (Number.isNaN(totalWaitSeconds) || totalWaitSeconds > MAX_RATE_LIMIT_WAIT_SECONDS) throw error;
      const { retryRequest } = (octokit as typeof octokit & RetryPlugin).retry;
      throw retryRequest(
        error as Parameters<typeof retryRequest>[0],
        Number(options.request.retryCount ?? 0) + 1,
        // The delay is given in multiples of `retryAfterBaseValue`.
        Math.ceil((waitSeconds * 1000) / retryDelayMs),
      );
    });
  };
}

export function createGitHubClient(
  token: string,
  repository: GitHubClient['repository'],
  { requestTimeoutMs, retryDelayMs }: Timeouts,
): GitHubClient {
  const octokit = getOctokit(
    token,
    // A `request` option here would replace the proxy-aware `fetch`.
    { retry: { retries: MAX_RETRY_COUNT, retryAfterBaseValue: retryDelayMs, doNotRetry: CLIENT_ERROR_STATUSES } },
    // Each plugin wraps those before it, so the first two apply to every attempt.
    createTimeoutPlugin(requestTimeoutMs),
    createRetryPolicyPlugin(retryDelayMs),
    retry,
  );
  // `GET /user` rejects workflow and app tokens. This query accepts every token type.
  const getLogin = memoize(
    async () => (await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login,
  );
  return { octokit, repository, retryDelayMs, isOwnComment: async ({ user }) => user?.login === (await getLogin()) };
}

/**
 * Calls `create`. A 5xx status or a timeout can occur after the resource was saved, so `create` is retried only if
 * `exists` returns false. The delays match those of the `retry` plugin.
 */
export async function createIdempotently(
  { retryDelayMs }: GitHubClient,
  create: () => Promise<unknown>,
  exists: () => Promise<boolean>,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await create();
      return;
    } catch (error) {
      if (!isOutcomeUnknown(error)) throw error;
      const isLastAttempt = attempt > MAX_RETRY_COUNT;
      if (!isLastAttempt) await sleep(attempt ** 2 * retryDelayMs);
      if (await exists()) return;
      if (isLastAttempt) throw error;
    }
  }
}

/** Ignores a 404 from a delete request, because another user or run can have deleted the resource first. */
export function throwUnlessNotFound(error: unknown): void {
  if (getHttpStatus(error) !== 404) throw error;
}

export interface Timeouts {
  /** The maximum duration of one API request. */
  readonly requestTimeoutMs: number;
  /** The delay before the first retry of an API request. Retry n waits n² times as long. */
  readonly retryDelayMs: number;
  /** The maximum duration of one `git fetch`. */
  readonly fetchTimeoutMs: number;
  /** The delay before the only retry of a `git fetch`. */
  readonly fetchRetryDelayMs: number;
}

/** Returns the defaults, with the overrides in `env`. The variables exist for tests, and are not a public interface. */
export function readTimeouts(env: NodeJS.ProcessEnv): Timeouts {
  const readMilliseconds = (name: string, defaultValue: number): number => {
    const value = Number(env[name]);
    return Number.isInteger(value) && value > 0 ? value : defaultValue;
  };
  return {
    requestTimeoutMs: readMilliseconds('SKILL_LINT_REQUEST_TIMEOUT_MS', 15_000),
    retryDelayMs: readMilliseconds('SKILL_LINT_RETRY_DELAY_MS', 300),
    fetchTimeoutMs: readMilliseconds('SKILL_LINT_FETCH_TIMEOUT_MS', 10 * 60_000),
    fetchRetryDelayMs: readMilliseconds('SKILL_LINT_FETCH_RETRY_DELAY_MS', 1000),
  };
}

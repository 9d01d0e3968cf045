/** Returns the alternation of `patterns`. Their own flags are ignored. */
export const joinPatterns = (patterns: readonly RegExp[], flags = ''): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

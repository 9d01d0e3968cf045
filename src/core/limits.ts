const KIB = 1024;

/** Resource limits, listed in docs/limits.md. Each is several times the maximum observed in real skills. */
export const LIMITS = {
  markdownBytes: KIB * KIB,
  markdownLines: 20_000,
  /** The nesting depth of block quotes and lists. */
  markdownNesting: 40,
  /** Lines that open four or more block quotes or lists, or that are a setext heading underline. */
  markdownCostlyLines: 1000,
  /** Opening brackets, backticks, ampersands and backslashes. */
  markdownSyntaxCharacters: 20_000,
  /** The sum, over a file's paragraphs, of the length times the maximum number of simultaneously open delimiters. */
  unclosedBracketCost: 20_000_000,
  otherFileBytes: 4 * KIB * KIB,
  frontmatterCharacters: 32 * KIB,
  frontmatterLines: 1000,
  yamlNesting: 50,
  configBytes: 256 * KIB,
  filesInSkill: 5000,
  bytesInSkill: 64 * KIB * KIB,
  linkHops: 40,
  /** The characters that the parser may read, as a multiple of the script's length. Real scripts need at most 9. */
  scriptRereads: 30,
  /** Steps that the parser may spend on syntax errors. */
  errorRecoverySteps: 50_000,
  /** Calls and commands in one script. */
  scriptCalls: 20_000,
  shellPipes: 3000,
  /** The total length of the values that are evaluated for one script. */
  scriptValueCharacters: 20_000_000,
} as const;

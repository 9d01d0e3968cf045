import type * as Vocabulary from 'gpt-tokenizer/bpeRanks/o200k_base';
import { getOrCompute } from '../../core/collections.js';

/** The number of tokens that tools/bundle.js writes to `#vocabulary/common`. */
export const COMMON_TOKEN_COUNT = 20_000;
/** Encodes special tokens such as <|endoftext|> as ordinary text. */
const NO_SPECIAL_TOKENS = { disallowedSpecial: new Set<string>() };

export type VocabularyPart = 'whole' | 'common';
const counters = new Map<VocabularyPart, Promise<(text: string) => number>>();

// `#vocabulary` is gpt-tokenizer's vocabulary. The build stores it as JSON, which loads several times faster than code.
function loadTokenCounter(part: VocabularyPart): Promise<(text: string) => number> {
  return getOrCompute(counters, part, async () => {
    const [{ GptEncoding }, { default: tokens }] = await Promise.all([
      import('gpt-tokenizer/GptEncoding'),
      import(/* webpackIgnore: true */ import.meta.resolve(`#vocabulary/${part}`)) as Promise<typeof Vocabulary>,
    ]);
    const encoding = GptEncoding.getEncodingApi('o200k_base', () =>
      part === 'whole' ? tokens : tokens.slice(0, COMMON_TOKEN_COUNT),
    );
    return (text: string) => encoding.countTokens(text, NO_SPECIAL_TOKENS);
  });
}

export async function loadVocabulary(part: VocabularyPart): Promise<void> {
  await loadTokenCounter(part);
}

export async function countTokens(text: string): Promise<number> {
  return (await loadTokenCounter('whole'))(text);
}

/**
 * Returns an upper bound on the token count. BPE merges apply in vocabulary order, so a prefix of the vocabulary
 * performs only the first merges.
 */
export async function estimateTokenUpperBound(text: string): Promise<number> {
  return (await loadTokenCounter('common'))(text);
}

/**
 * Returns the exact count if it exceeds `limit`. For most texts, an upper bound avoids loading the whole vocabulary.
 */
export async function countTokensIfOverLimit(text: string, limit: number): Promise<number | undefined> {
  if (Buffer.byteLength(text) <= limit || (!counters.has('whole') && (await estimateTokenUpperBound(text)) <= limit))
    return undefined;
  const count = await countTokens(text);
  return count > limit ? count : undefined;
}

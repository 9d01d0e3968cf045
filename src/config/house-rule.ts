import type { Severity } from '../core/finding.js';

export const HOUSE_RULE_PREFIX = 'house/';
export const HOUSE_RULE_KINDS = ['field', 'text', 'heading', 'file', 'listed-in'] as const;
export type HouseRuleKind = (typeof HOUSE_RULE_KINDS)[number];

/** One entry of the config's `house-rules`. A valid entry has exactly one `HouseRuleKind` key. */
export interface HouseRuleSpec extends Partial<Readonly<Record<HouseRuleKind, string>>> {
  readonly require?: true | string;
  readonly forbid?: true | string;
  readonly severity?: Severity;
  readonly message?: string;
  readonly paths?: readonly string[];
}

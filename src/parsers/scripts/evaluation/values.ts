import type { Span } from '../../../core/source-file.js';
import type { CallNode, Expression } from '../syntax/ir.js';

/** Represents a substring that is known only at run time. */
export const UNKNOWN_MARKER = '\u{FFFC}';
/** Matches the representation of downloaded content: an encoded `DownloadOrigin` between two delimiters. */
export const DOWNLOAD_MARKER = /\uFFF9[^\uFFF9\uFFFB\s]*\uFFFB/;
const EXACT_DOWNLOAD_MARKER = new RegExp(`^${DOWNLOAD_MARKER.source}$`);

/** One possible value of an expression. For a function argument, `site` is the call that passed it. */
export type AbstractValue = { readonly site?: Span } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly ValueSet[] }
  | { readonly kind: 'record'; readonly fields: ReadonlyMap<string, Expression> }
  /** A library member, such as `requests.Session().get`, and the calls that created its receiver. */
  | { readonly kind: 'api'; readonly path: string; readonly factoryCalls: readonly CallNode[] }
);

/** All possible values of an expression. */
export type ValueSet = readonly AbstractValue[];

const MAX_VALUE_COUNT = 64;
const MAX_LIST_LENGTH = 200;
const MAX_TEXT_LENGTH = 20_000;

export const createTextValue = (text: string): AbstractValue => ({
  kind: 'text',
  text: text.slice(0, MAX_TEXT_LENGTH),
});
export const UNKNOWN_VALUES: ValueSet = [createTextValue(UNKNOWN_MARKER)];

export const getValueText = (value: AbstractValue | undefined): string =>
  value?.kind === 'text' ? value.text : UNKNOWN_MARKER;
/** Estimates the memory use of `value`, in characters. */
export const estimateValueSize = (value: AbstractValue): number =>
  20 + (value.kind === 'list' ? 8 * value.items.length : getValueText(value).length);

/** The source of a downloaded value. */
export interface DownloadOrigin {
  readonly host: string | undefined;
  /** The requested address, with `UNKNOWN_MARKER` for each part that is computed at run time. */
  readonly url?: string;
}

const MAX_URL_LENGTH = 2000;

/** `url` is encoded as base64url, because the value may be interpolated into code that is parsed again. */
export const createDownload = ({ host = '', url = '' }: DownloadOrigin): AbstractValue =>
  createTextValue(`\uFFF9${host}+${Buffer.from(url.slice(0, MAX_URL_LENGTH)).toString('base64url')}\uFFFB`);
/** The pseudo-host of decoded text, which a reviewer can inspect no more than a download. */
export const DECODED_HOST = '(decoded)';
export const isDownloaded = (value: AbstractValue): boolean => EXACT_DOWNLOAD_MARKER.test(getValueText(value).trim());

/** Decodes the origin of a value that `createDownload` returned. */
export function getOrigin(download: AbstractValue): DownloadOrigin {
  const [host = '', url = ''] = getValueText(download).trim().slice(1, -1).split('+');
  return { host: host || undefined, url: Buffer.from(url, 'base64url').toString() || undefined };
}

/** Removes duplicates and replaces the values beyond `MAX_VALUE_COUNT` with unknown, to bound the size of a set. */
export function limitValues(values: ValueSet): ValueSet {
  if (values.length < 2) return values;
  const getKey = (value: AbstractValue): unknown =>
    value.kind === 'text'
      ? `${value.site?.start ?? ''} ${value.text}`
      : value.kind === 'api' && value.factoryCalls.length === 0
        ? value.path
        : value;
  const uniqueValues = [...new Map(values.map((value) => [getKey(value), value])).values()];
  return uniqueValues.length > MAX_VALUE_COUNT
    ? [...uniqueValues.slice(0, MAX_VALUE_COUNT - 1), ...UNKNOWN_VALUES]
    : uniqueValues;
}

/** Applies `join` to the Cartesian product of `left` and `right`, bounded by `MAX_VALUE_COUNT`. */
export function combineValues(
  left: ValueSet,
  right: ValueSet,
  join: (a: AbstractValue, b: AbstractValue) => AbstractValue,
): ValueSet {
  const rightValues = right.length > 0 ? right : UNKNOWN_VALUES;
  const maxRightCount = Math.ceil(MAX_VALUE_COUNT / Math.max(1, left.length)) + 1;
  const limitedRightValues =
    rightValues.length > maxRightCount ? [...rightValues.slice(0, maxRightCount), ...UNKNOWN_VALUES] : rightValues;
  return limitValues(left.flatMap((a) => limitedRightValues.map((b) => ({ ...join(a, b), site: a.site ?? b.site }))));
}

/** Converts `value` to a string. List items are joined with spaces, as in a shell. */
export function flattenToText(value: AbstractValue): string {
  return value.kind === 'list' ? value.items.map(([first]) => getValueText(first)).join(' ') : getValueText(value);
}

export const joinTexts = (a: AbstractValue, b: AbstractValue): AbstractValue =>
  createTextValue(flattenToText(a) + flattenToText(b));

export function joinLists(a: AbstractValue, b: AbstractValue): AbstractValue {
  const getItems = (value: AbstractValue): readonly ValueSet[] => (value.kind === 'list' ? value.items : [[value]]);
  return { kind: 'list', items: [...getItems(a), ...getItems(b)].slice(0, MAX_LIST_LENGTH) };
}

export const addValues = (a: AbstractValue, b: AbstractValue): AbstractValue =>
  a.kind === 'list' || b.kind === 'list' ? joinLists(a, b) : joinTexts(a, b);

export function splitValueIntoWords(value: AbstractValue): AbstractValue {
  if (value.kind !== 'text') return value;
  return {
    kind: 'list',
    site: value.site,
    items: value.text
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => [createTextValue(word)]),
  };
}

/** Expands a list into one command line for each combination of its items' values, up to `MAX_VALUE_COUNT`. */
export function expandCommandLines(value: AbstractValue): { words: string[]; site?: Span }[] {
  const items = value.kind === 'list' ? value.items : [[value]];
  let commandLines = [{ words: [] as string[], site: value.site }];
  for (const item of items) {
    const alternatives = item.length > 0 ? item : UNKNOWN_VALUES;
    const maxAlternativeCount = Math.floor(MAX_VALUE_COUNT / commandLines.length);
    const limitedAlternatives =
      alternatives.length <= maxAlternativeCount
        ? alternatives
        : maxAlternativeCount > 1
          ? [...alternatives.slice(0, maxAlternativeCount - 1), ...UNKNOWN_VALUES]
          : UNKNOWN_VALUES;
    commandLines = commandLines.flatMap(({ words, site }) =>
      limitedAlternatives.map((alternative) => ({
        words: [...words, flattenToText(alternative)],
        site: site ?? (words.length < 2 ? alternative.site : undefined),
      })),
    );
  }
  return commandLines;
}

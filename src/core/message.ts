/** Trusted text, or an untrusted value that each formatter must escape. */
export type MessagePart = string | { readonly value: string };
export type Message = readonly MessagePart[];

const MAX_VALUE_LENGTH = 200;

/** Template tag: a string becomes an untrusted value, a number gets thousands separators, and a message is inlined. */
export function msg(strings: TemplateStringsArray, ...values: (string | number | Message)[]): Message {
  return strings.flatMap((text, index): Message => {
    const value = values[index];
    if (value === undefined) return [text];
    if (typeof value === 'number') return [text, formatNumber(value)];
    return typeof value === 'string' ? [text, { value }] : [text, ...value];
  });
}

/** Wraps `text` as a message that is not escaped. Never pass text from a skill. */
export function markTrusted(text: string): Message {
  return [text];
}

export function formatList(items: readonly (string | Message)[], separator = ', '): Message {
  return items.flatMap((item, index) => (index === 0 ? msg`${item}` : msg`${markTrusted(separator)}${item}`));
}

/** Renders `message` as a string. `quote` escapes each untrusted value for the output format. */
export function renderMessage(message: Message, quote = (value: string): string => `\`${value}\``): string {
  return message.map((part) => (typeof part === 'string' ? part : quote(truncateText(part.value)))).join('');
}

export function truncateText(text: string, maxLength = MAX_VALUE_LENGTH): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

// Intl.NumberFormat takes over 10 ms to initialize.
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

export function pluralize(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

const MAX_LISTED_ITEMS = 5;

export function formatTruncatedList(items: readonly (string | Message)[], maxCount = MAX_LISTED_ITEMS): Message {
  const list = formatList(items.slice(0, maxCount));
  return items.length > maxCount ? msg`${list} and ${items.length - maxCount} more` : list;
}

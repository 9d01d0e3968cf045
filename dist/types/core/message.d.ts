/** Trusted text, or an untrusted value that each formatter must escape. */
export type MessagePart = string | {
    readonly value: string;
};
export type Message = readonly MessagePart[];
/** Template tag: a string becomes an untrusted value, a number gets thousands separators, and a message is inlined. */
export declare function msg(strings: TemplateStringsArray, ...values: (string | number | Message)[]): Message;
/** Wraps `text` as a message that is not escaped. Never pass text from a skill. */
export declare function markTrusted(text: string): Message;
export declare function formatList(items: readonly (string | Message)[], separator?: string): Message;
/** Renders `message` as a string. `quote` escapes each untrusted value for the output format. */
export declare function renderMessage(message: Message, quote?: (value: string) => string): string;
export declare function truncateText(text: string, maxLength?: number): string;
export declare function formatNumber(value: number): string;
export declare function pluralize(count: number, noun: string): string;
export declare function formatTruncatedList(items: readonly (string | Message)[], maxCount?: number): Message;

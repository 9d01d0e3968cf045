// Detects placeholders: names that represent a value which the reader supplies.

const GENERIC_WORD =
  /^(?:my|your|some|other|example|foo|bar|baz|[a-z]?x{3,}|y{3,4}|[xyz]|name|file(?:name)?|script|skill|command|agent|topic|image|url|link|id|project|app|plugin)\d?$/i;

/** Returns true if every word of `name` is generic: `my-script` is a placeholder, and `my-notes` is not. */
export const isPlaceholderName = (name: string): boolean =>
  name.split(/[-_]|(?<=[a-z])(?=[A-Z])/).every((word) => GENERIC_WORD.test(word));

const METASYNTACTIC_WORD = /(?:^|[/_-])(?:path\/to|foo|bar|baz|[a-z]?x{3,}|y{3,4})(?=[/_.-]|$)/i;
const HOST_OR_EMAIL = /^[\w.-]+\.(?:com|org|net|io|dev|ai|edu|gov)(?:\/|$)|^[^\s@]+@[\w.-]+$/;

export function isPlaceholderPath(path: string): boolean {
  const segments = path.replace(/(?:\/SKILL)?\.\w+$/, '').split('/');
  return (
    [METASYNTACTIC_WORD, HOST_OR_EMAIL].some((pattern) => pattern.test(path)) ||
    segments.some((name, index) => (index === segments.length - 1 || /[-_]/.test(name)) && isPlaceholderName(name))
  );
}

const PLACEHOLDER_ACCOUNT =
  /user|name|your|nom(?:e|bre)?$|usuario|utilisateur|benutzer|example|redacted|^(?:path|you|me|my\w*|someone|somebody|foo|bar|x+|test\w*|demo|dev|developer|alice|bob|john|jane|j(?:ohn|ane)?[._]?doe)$/i;

/** `name` is the account name in a home directory path. */
export const isPlaceholderAccount = (name: string): boolean => PLACEHOLDER_ACCOUNT.test(name);

/** `value` is the parsed `name` field. YAML parses `[TODO: name]` as a list, and `{{name}}` as a map. */
export const isPlaceholderSkillName = (value: unknown): boolean =>
  typeof value === 'string'
    ? /^[[{<$]|\b(?:example|sample)\b/.test(value)
    : typeof value === 'object' && value !== null;

import { memoize, uniqueBy } from '../../core/collections.js';
import { URL_PASSWORD } from '../../core/redact-credentials.js';
import { getMatchSpan, type SourceFile, type Span } from '../../core/source-file.js';

export interface Secret extends Span {
  /** Such as `GitHub token`. */
  readonly kind: string;
  readonly value: string;
}

/** Every scanner match contains one of these patterns. Testing them first is much faster than running all scanners. */
const TOKEN_PREFILTER_PATTERNS = [
  String.raw`A[KS]IA[A-Z\d]{8}|(?:ACCESS|[Aa]ccess)_?(?:KEY|[Kk]ey)`,
  String.raw`xox[a-z]-|xapp-|hooks\.slack|T3BlbkFJ|sk-ant-|SG\.|PRIVATE KEY|glpat-|tskey-|hv[sbr]\.\w|dapi[\da-f]{8}`,
  String.raw`_(?<=(?:gh[pousr]|_pat|npm|_api|shp[a-z]{2}|ops|k_live|gsk|hf|ntn|glc|glsa|vc[piark]|figd|cf(?:k|ut|at))_)[\w+/-]{16}`,
];
const TOKEN_PREFILTER = new RegExp(TOKEN_PREFILTER_PATTERNS.join('|'));

/** A prefilter: if it returns false, no scanner matches `text`. */
export const mayContainToken = (text: string): boolean => TOKEN_PREFILTER.test(text);

const PLACEHOLDER_WORD = /example|sample|dummy|fake|test|your|placeholder|redacted|change_?me|passw(?:or|0r)d|secret/i;
const PLACEHOLDER_SEQUENCE = /(?:xxxx|1234|abcd|0000)(?!\w{30})|x{6}|123456|abcdef|^AKIAIOSF/i;
/** A sequence such as `a1b2c3…`, which is very unlikely in a random string. */
const ALTERNATING_SEQUENCE = /(?:[a-z]\d){14}/i;
/** No encoder writes hexadecimal digits in both cases. */
const isMixedCaseHex = (value: string): boolean =>
  [/^[\da-f]{30,}$/i, /[a-f]/, /[A-F]/].every((pattern) => pattern.test(value.replace(/^\w+_/, '')));
const PLACEHOLDER_SYNTAX = /[<{…[]|^[$%]|\$[(A-Z_]{3}|\*{3}|\.\.\./;
const LOCAL_HOST = /^@(?:localhost|127\.|[\w-]+(?![\w.-])|[\w.-]*\b(?:example|test|invalid|local)\b)/i;
const DATABASE_URL = /\b(?:postgres(?:ql)?|mysqlx?|mongodb(?:\+srv)?):\/\/\S*$/i;

/** Returns the credential inside `match`. For an assignment, that is the value. */
function extractCredential(match: string): RegExpExecArray | null {
  if (match.includes('PRIVATE KEY')) return /(?<=KEY(?: BLOCK)?-----)[^-]+/.exec(match);
  return /[\w+/=.-]+(?=["']?$)/.exec(
    match.replace(/^[^=:]*(?:KEY|key|Key)["']?\s*(?:=>|[=:])/, (name) => ' '.repeat(name.length)),
  );
}

/**
 * A random string has many distinct characters, and at least two of lowercase letters, uppercase letters and digits.
 */
function isPlausibleSecret(credential: string): boolean {
  // Only the last segment of a webhook URL is secret.
  const value = credential.replace(/^\/\/hooks\..*\//i, '');
  const hasMixedClasses =
    [/[a-z]/, /[A-Z]/, /\d/].filter((pattern) => pattern.test(value)).length >= 2 || /^A[KS]IA/.test(value);
  const isPrivateKey = value.length > 200;
  const isPlaceholder = [PLACEHOLDER_WORD, PLACEHOLDER_SEQUENCE, PLACEHOLDER_SYNTAX].some((pattern) =>
    pattern.test(value),
  );
  return (
    hasMixedClasses &&
    value.length >= 10 &&
    new Set(value).size >= Math.min(10, value.length - 2) &&
    (isPrivateKey || !isPlaceholder) &&
    !ALTERNATING_SEQUENCE.test(value) &&
    !isMixedCaseHex(value)
  );
}

const loadSecretlint = memoize(() => import('./secretlint.js'));

async function findTokens(text: string): Promise<Secret[]> {
  if (!mayContainToken(text)) return [];
  return (await loadSecretlint()).scanWithSecretlint(text).flatMap(({ kind, start, end }) => {
    // One secretlint rule reports a range that ends before the token does.
    const remainder = /^[\w+/=-]*/.exec(text.slice(end, end + 200))?.[0] ?? '';
    const credential = extractCredential(text.slice(start, end) + remainder);
    // A value that ends in an ellipsis is truncated for display.
    const isTruncated = /^(?:\.{3}|…)/.test(text.slice(end + remainder.length, end + remainder.length + 3));
    return credential && !isTruncated ? { kind, value: credential[0], ...getMatchSpan(credential, start) } : [];
  });
}

const LEETSPEAK_LETTERS: Record<string, string> = { 0: 'o', 3: 'e', 4: 'a', '@': 'a', $: 's' };
/** A placeholder password is often a word in leetspeak: `s3cret`. */
const decodeLeetspeak = (password: string): string =>
  password.replace(/[034@$]/g, (character) => LEETSPEAK_LETTERS[character] ?? character);

/** Documentation on URL encoding puts escapes inside its placeholders: `pass%40word`. */
const stripPercentEscapes = (password: string): string => password.replace(/%[\da-f]{2}/gi, '');

function findUrlPasswords(text: string): Secret[] {
  return Array.from(text.matchAll(/:\/\/[^\s/:@]{0,200}:[^\s/]{1,200}@/g)).flatMap(({ index }) => {
    const [password] = text.slice(index, index + 500).matchAll(URL_PASSWORD);
    const span = password && getMatchSpan(password, index);
    if (!span || LOCAL_HOST.test(text.slice(span.end, span.end + 300))) return [];
    if ([decodeLeetspeak(password[0]), stripPercentEscapes(password[0])].some((word) => PLACEHOLDER_WORD.test(word)))
      return [];
    const isDatabase = DATABASE_URL.test(text.slice(Math.max(0, index - 20), index + 3));
    return { kind: isDatabase ? 'database password' : 'password in a URL', value: password[0], ...span };
  });
}

export const getSecrets = (source: SourceFile): Promise<Secret[]> => source.getDerived(findSecrets);

async function findSecrets({ text }: SourceFile): Promise<Secret[]> {
  const candidates = [...(await findTokens(text)), ...findUrlPasswords(text)];
  return uniqueBy(
    candidates.filter(({ value }) => isPlausibleSecret(value)),
    ({ start }) => start,
  );
}

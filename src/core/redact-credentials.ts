// The scanner detects only known credential formats, so quoted text is also redacted heuristically.

const toAsterisks = ({ length }: string): string => '*'.repeat(length);

/** The password of a URL, up to the last `@` before its path. */
export const URL_PASSWORD = /(?<=:\/\/[^\s/:@]{0,200}:)[^\s/"'`]{1,200}(?=@[\w[])/g;
const URL_TOKEN = /(?<=:\/\/)[\w.~%-]{16,200}(?=(?::[^\s/@]{0,200})?@)/g;

const VALUE = String.raw`[^\s"'\x60&;,)]{6,500}`;
const SECRET_NAME = String.raw`(?:key|token|secret|passw(?:or)?d|pwd|pass|credentials?|auth|sig|signature)`;
const AFTER_NAME = String.raw`(?<=${SECRET_NAME}["']?(?: ?= ?|: ?)["']?|--[\w-]{0,30}${SECRET_NAME} ["']?)`;
const AFTER_SCHEME = String.raw`(?<=\b(?:bearer|basic|authorization: ?token) )`;
const AFTER_USER = String.raw`(?<=(?:\s-u|--user)[ =]["']?[^\s:]{1,100}:|\bmysql\w{0,6} .{0,200}\s-p["']?|\bsshpass -p ?["']?)`;
const LABELED_CREDENTIAL = new RegExp(`(?:${AFTER_NAME}|${AFTER_SCHEME}|${AFTER_USER})${VALUE}`, 'gi');
/** A prefilter, because evaluating the lookbehinds at every offset is slow. */
const LABEL_PREFILTER = new RegExp(String.raw`${SECRET_NAME}|bearer|basic|-[up]`, 'i');
const LONG_WORD = /[\w-]{16,}/g;

/** Matches `$TOKEN`, `<key>` or `${{ secrets.KEY }}`, which must stay readable for a reviewer. */
const isVariableReference = (value: string): boolean => /^(?:\$[{(A-Z_]|[<{%[])/.test(value);
const isPlainWord = (value: string): boolean => /^[A-Za-z]?[a-z_.-]*$|^[A-Z_]*$/.test(value);

/** Returns true if `word` changes character class as often as a random string does, and is not a commit id. */
function isRandom(word: string): boolean {
  const longestPart = word.split(/[_-]/).reduce((a, b) => (b.length > a.length ? b : a));
  const transitionCount = longestPart.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  const isCommitId = /^[\da-f]+$/.test(word) && [40, 64].includes(word.length);
  return (
    longestPart.length >= 16 &&
    transitionCount >= longestPart.length / 6 &&
    (/\d/.test(longestPart) || /^[a-z]{2,4}_[A-Za-z]{30}/.test(word)) &&
    !isCommitId
  );
}

/** Replaces URL credentials and key-like values with asterisks. Preserves the length, so that columns stay valid. */
export function redactCredentials(text: string): string {
  const redactUnlessVariable = (value: string): string => (isVariableReference(value) ? value : toAsterisks(value));
  const urlRedacted = text.includes('@')
    ? text.replace(URL_PASSWORD, redactUnlessVariable).replace(URL_TOKEN, toAsterisks)
    : text;
  const labelRedacted = LABEL_PREFILTER.test(text)
    ? urlRedacted.replace(LABELED_CREDENTIAL, (value) => (isPlainWord(value) ? value : redactUnlessVariable(value)))
    : urlRedacted;
  return labelRedacted.replace(LONG_WORD, (word, offset: number) => {
    const isFileName = /^\.[a-z]{2,4}\b(?!\.)/.test(text.slice(offset + word.length, offset + word.length + 6));
    return isRandom(word) && !isFileName ? toAsterisks(word) : word;
  });
}

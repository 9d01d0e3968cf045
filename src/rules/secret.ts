import { createHash } from 'node:crypto';
import { markTrusted, msg } from '../core/message.js';
import { getSecrets } from '../parsers/secrets/detect-secrets.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

// Split so that secret scanners do not flag this file.
const EXAMPLE_PASSWORD = ['q7Rv2Lm9', 'Xk4Tz8Wn'].join('');

const TEST_VARIABLE_ASSIGNMENT = /\b(?:test|fake|dummy|mock)\w* ?[:=]/i;

/** Returns 16 bits of the hash of `value`: too few to confirm a guessed secret. */
const computeDigest = (value: string): string => createHash('sha256').update(value).digest('hex').slice(0, 4);

export const secret: Rule = {
  meta: {
    id: 'secret',
    severity: 'error',
    extendsTo: 'unloaded',
    docs: {
      summary: 'A file contains what appears to be a real credential.',
      details:
        "Everyone who installs the skill can read the credential. The rule detects passwords in URLs, and uses secretlint's patterns for private keys and the tokens of about twenty services, including AWS, GitHub, Slack, Stripe, OpenAI and Anthropic. It also searches files in other encodings and a committed `node_modules`. Placeholders are not reported. A private key in a test file, assigned to a name such as `testKey`, is a notice. The value is redacted in every output.",
      source: 'https://github.com/secretlint/secretlint',
      failing: createExampleSkill({ body: `Connect to \`postgres://tidy:${EXAMPLE_PASSWORD}@db.csv-tidy.net/rows\`.` }),
      passing: createExampleSkill({ body: 'Connect to `postgres://tidy:$PASSWORD@db.csv-tidy.net/rows`.' }),
    },
  },
  async *checkSkill({ sourceFiles, getFileRole }) {
    for (const source of sourceFiles) {
      for (const { kind, value, start, end } of await getSecrets(source)) {
        const message = msg`This appears to be a real ${markTrusted(kind)}, which everyone who installs the skill can read. Revoke it, and read the new value from an environment variable.`;
        const isTestKey =
          kind === 'private key' &&
          (await getFileRole(source.path)) === 'test' &&
          TEST_VARIABLE_ASSIGNMENT.test(source.getLinePrefix(start));
        const severity = isTestKey ? 'notice' : undefined;
        yield {
          file: source,
          span: { start, end },
          // `value` distinguishes secrets in one file. It is redacted before the report is built.
          subject: `${kind} ${value}`,
          digest: computeDigest(value),
          severity,
          message,
        };
      }
    }
  },
};

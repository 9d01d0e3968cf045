import { createSkill, getRuleFindings } from '../support/lint.js';
import { createPemBlock, FAKE_GITHUB_TOKEN, generateRandomString } from '../support/secrets.js';

const PRIVATE_KEY = createPemBlock(
  `MI${generateRandomString(62)}\n${generateRandomString(64)}\n${generateRandomString(64)}\n${generateRandomString(64)}`,
);
const createDatabaseUrl = (password) => `postgres://tidy:${password}@db.csv-tidy.net/a`;

describe('valid', () => {
  test.each([
    `ghp_${'x'.repeat(36)}`,
    `ghp_1234567890abcdefghijklmnopqrstuvwxyz`,
    'AKIAIOSFODNN7EXAMPLE',
    'xoxb-your-bot-token',
    'postgres://user:password@db.csv-tidy.net/a',
    'postgres://user:${DB_PASSWORD}@db.csv-tidy.net/a',
    `postgres://user:${generateRandomString(14)}@localhost:5432/a`,
    `https://user:${generateRandomString(14)}@example.com/a`,
    createPemBlock('...'),
  ])('%s', async (text) => {
    expect(await getRuleFindings('secret', createSkill({ body: text }))).toEqual([]);
  });

  test.each([
    ['a webhook with short segments', `https://hooks.slack.com/services/${'T01/B02/x9Z'}`],
    ['a placeholder with digits substituted for letters', createDatabaseUrl('s3cretPa55x')],
    ['a percent-encoded placeholder', createDatabaseUrl('Pass%40word7')],
    [
      'a key with a sequential pattern',
      createPemBlock(
        `MI${generateRandomString(62)}\n${'a1b2c3d4e5f6g7h8'.repeat(4)}\n${generateRandomString(64)}\n${generateRandomString(64)}`,
      ),
    ],
    ['mixed-case hexadecimal digits', `ghp_${'7C1e94F07aB2'}${'d58E3c6A0f92bD47e81C5a3F'}`],
    ['a truncated token', `xoxb-${'8271828459'}-...`],
  ])('%s', async (_, body) => {
    expect(await getRuleFindings('secret', createSkill({ body }))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['GitHub token', FAKE_GITHUB_TOKEN],
    ['GitHub token', `github_pat_${generateRandomString(82)}`],
    ['npm token', `npm_${generateRandomString(36)}`],
    ['AWS credential', `AKIA${generateRandomString(16).toUpperCase()}`],
    ['AWS credential', `aws_secret_access_key = "${generateRandomString(40)}"`],
    ['Slack credential', `xoxb-2718281828-3141592653-${generateRandomString(24)}`],
    [
      'Slack credential',
      `https://hooks.slack.com/services/T0${generateRandomString(8)}/B0${generateRandomString(8)}/${generateRandomString(24)}`,
    ],
    ['OpenAI API key', `sk-${generateRandomString(20)}T3BlbkFJ${generateRandomString(20)}`],
    ['Anthropic API key', `sk-ant-api03-${generateRandomString(93)}AA`],
    ['Linear API key', `lin_api_${generateRandomString(40)}`],
    ['SendGrid API key', `SG.${generateRandomString(22)}.${generateRandomString(43)}`],
    ['Shopify token', `shpat_${generateRandomString(32)}`],
    ['1Password token', `ops_${btoa(JSON.stringify({ key: generateRandomString(120) }))}`],
    ['password in a URL', `https://tidy:${generateRandomString(14)}@git.csv-tidy.net/a`],
    ['database password', `mongodb://tidy:${generateRandomString(14)}@db.csv-tidy.net/a`],
    [
      'private key',
      createPemBlock(
        `MI${generateRandomString(62)}\n${generateRandomString(64)}\n${generateRandomString(64)}\n${generateRandomString(64)}`,
      ),
    ],
  ])('reports and redacts a %s (%#)', async (kind, text) => {
    const findings = await getRuleFindings('secret', createSkill({ files: { 'settings.env': `A=${text}\n` } }));
    expect(findings.map(({ subject }) => subject.slice(0, kind.length))).toEqual([kind]);
    expect(JSON.stringify(findings).toLowerCase()).not.toContain(generateRandomString(14).toLowerCase());
  });

  test.each([
    ['a .key file', { 'server.key': PRIVATE_KEY }],
    ['a Latin-1 file', { 'a.ini': Buffer.from(`; café\nt=${FAKE_GITHUB_TOKEN}\n`, 'latin1') }],
    ['a UTF-16 file', { 'a.ps1': Buffer.from(`\uFEFF$t = "${FAKE_GITHUB_TOKEN}"\n`, 'utf16le') }],
    ['a committed node_modules', { 'node_modules/tidy/index.js': `const t = '${FAKE_GITHUB_TOKEN}';` }],
    ['a password with an asterisk', { 'a.env': createDatabaseUrl(`${generateRandomString(9)}*q7`) }],
    ['a password with an at sign', { 'a.env': createDatabaseUrl(`${generateRandomString(9)}@q7`) }],
    [
      'the long form of an app token',
      {
        'a.env': `ghs_271828_eyJ${generateRandomString(33)}.eyJ${generateRandomString(300)}.${generateRandomString(86)}`,
      },
    ],
  ])('a secret in %s', async (_, files) => {
    expect(await getRuleFindings('secret', createSkill({ files }))).toHaveLength(1);
  });

  test.each([
    ['tests/a.test.js', 'testKey', 'notice'],
    ['tests/a.test.js', 'key', 'error'],
    ['a.js', 'testKey', 'error'],
  ])('a private key in %s, named %s', async (path, name, severity) => {
    expect(
      await getRuleFindings('secret', createSkill({ files: { [path]: `const ${name} = \`${PRIVATE_KEY}\`;` } })),
    ).toMatchObject([{ severity }]);
  });

  test('a secret that replaces another is new', async () => {
    const [finding] = await getRuleFindings(
      'secret',
      createSkill({ body: `ghp_${generateRandomString(37).slice(1)}` }),
      {
        base: createSkill({ body: FAKE_GITHUB_TOKEN }),
      },
    );
    expect(finding.new).toBe(true);
  });
});

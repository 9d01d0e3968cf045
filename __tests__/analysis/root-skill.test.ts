import { formatHeadline } from '../../src/formatters/headline.js';
import { getErrorsAndWarnings, lintFiles, VALID_SKILL_TEXT } from '../support/lint.js';

const NETWORK_CALL = 'curl https://api.rows.dev';
const REPOSITORY = {
  'SKILL.md': `${VALID_SKILL_TEXT}Run \`bash bin/sync.sh\`, read [the guide](docs/guide.md), and update \`AGENTS.md\`.\n`,
  'bin/sync.sh': `source "$(dirname "$0")/../lib/net.sh"`,
  'lib/net.sh': NETWORK_CALL,
  'scripts/fetch.sh': NETWORK_CALL,
  'docs/guide.md': 'The deployment is in `tools/deploy.sh`.',
  'AGENTS.md': '[a](docs/other.md)',
  'docs/other.md': '[a](references/gone.md)',
  'tools/deploy.sh': NETWORK_CALL,
};
const listReportedFiles = async (head, base) =>
  (await getErrorsAndWarnings(head, { base })).map((line) => line.split(/[ :]/)[2]);

test('a root skill consists of SKILL.md, the files reachable from it, and the conventional directories', async () => {
  expect(await listReportedFiles(REPOSITORY)).toEqual(['lib/net.sh', 'scripts/fetch.sh']);
});

test('another file is checked if the change modifies it, and is compared with its base', async () => {
  const head = {
    ...REPOSITORY,
    'tools/deploy.sh': `${NETWORK_CALL}\ncurl https://other.rows.dev`,
    'docs/other.md': '[b](references/gone.md)',
  };
  const { findings, skills } = await lintFiles(head, { base: REPOSITORY, tokens: 'always' });
  expect(findings.filter((finding) => finding.new)).toMatchObject([
    { file: 'tools/deploy.sh', subject: 'other.rows.dev' },
  ]);
  expect(skills[0].head.l3).toBe((await lintFiles(head, { tokens: 'always' })).skills[0].head.l3);
});

test('the headline names a conventional directory that is too large to check', async () => {
  const assets = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`assets/${index}.txt`, '']));
  const report = await lintFiles({ 'SKILL.md': VALID_SKILL_TEXT, ...assets });
  expect(formatHeadline(report)).toBe('no problems in 1 skill; 1 skill not checked in full (over the file limit)');
});

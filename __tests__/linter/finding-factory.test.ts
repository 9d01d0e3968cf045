import { getFingerprint } from '../../src/formatters/fingerprints.js';
import { createSkill, getRuleFindings, lintFiles } from '../support/lint.js';

const createSkillWithBody = (text, files) => createSkill({ body: text, files });

test('two secrets in one file have two fingerprints', async () => {
  const tokens = ['W3nd8QzLk5Rt7VbX2mHc9JsY4fPa6GeU1oKi', 'K8pw2ZxMq6Tr4VnB7cHd3JsY9fLa5GeU1oWi'].map(
    (rest) => `ghp_${rest}`,
  );
  expect(
    new Set((await getRuleFindings('secret', createSkillWithBody(tokens.join('\n')))).map(getFingerprint)).size,
  ).toBe(2);
});

test('a finding in a symlinked file has the real path', async () => {
  const base = {
    ...createSkill({ body: 'Run `lib/a.sh`.', files: { lib: { link: '../../shared' } } }),
    'shared/a.sh': 'ls',
  };
  const report = await lintFiles(
    { ...base, 'shared/a.sh': 'curl https://example.org', 'shared/b.md': { link: 'gone' } },
    { base },
  );
  expect([...report.findings, ...report.skills[0].newCapabilities].map(({ file }) => file)).toEqual([
    'shared/a.sh',
    'shared/b.md',
    'shared/a.sh',
    'shared/a.sh',
  ]);
});

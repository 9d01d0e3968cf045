import { getFileRole } from '../../src/classify/file-role.js';
import { createSkill, getRuleFindings } from '../support/lint.js';

test.each([
  ['benchmarks/run.py', 'test'],
  ['evals/cases/a.md', 'test'],
  ['scripts/test_rows.py', 'test'],
  ['CHANGELOG.md', 'metadata'],
  ['assets/page.tsx', 'template'],
  ['references/report-template.md', 'template'],
  ['references/email-templates.md', 'content'],
  ['references/test-plan.md', 'content'],
  ['scripts/tidy.py', 'content'],
])('%s is %s', (path, role) => {
  expect(getFileRole(path)).toBe(role);
});

describe.each(['examples/fetch.py', 'benchmarks/fetch.py', 'tools/fetch_template.py'])('%s', (path) => {
  const files = { [path]: 'import requests\nrequests.get("https://api.rows.dev")' };

  test.each([
    [`Compare \`${path}\`.`, 'notice'],
    [`Run the script \`${path}\`.`, 'warning'],
    [`Then \`python ${path}\`.`, 'warning'],
  ])('after %j, its network call is a %s', async (body, severity) => {
    expect(await getRuleFindings('network-call', createSkill({ body, files }))).toMatchObject([{ severity }]);
  });
});

import { createSkill, getRuleFindings } from '../support/lint.js';

const PYTHON_SCRIPT = '#!/usr/bin/env python3\r\n';
const lintScript = (body, files) => getRuleFindings('script-line-endings', createSkill({ body, files }));

describe('valid', () => {
  test.each([
    ['a script whose shebang is not used', 'Run `python a.py`.', { 'a.py': PYTHON_SCRIPT }],
    ['a PowerShell script', 'Run `./a.ps1`.', { 'a.ps1': 'ls\r\n' }],
    [
      'an executable script that is run through its interpreter',
      'Run `python3 -u scripts/a.py`.',
      { 'scripts/a.py': { executable: PYTHON_SCRIPT } },
    ],
  ])('%s', async (_, body, files) => {
    expect(await lintScript(body, files)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['a shell script', 'Run `bash a.sh`.', { 'a.sh': 'ls\r\n' }],
    ['a script whose shebang is used', 'Run `./a.py`.', { 'a.py': PYTHON_SCRIPT }],
    [
      'an executable script with no documented command',
      'The tool is `scripts/a.py`.',
      { 'scripts/a.py': { executable: PYTHON_SCRIPT } },
    ],
  ])('%s', async (_, body, files) => {
    expect(await lintScript(body, files)).toHaveLength(1);
  });
});

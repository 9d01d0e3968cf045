import { findOpaqueCode } from '../analysis/capabilities/opaque-code.js';
import { msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

export const opaqueCode: Rule = {
  meta: {
    id: 'opaque-code',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: 'The skill contains bytecode or a native executable.',
      details:
        "Compiled code runs on users' machines, and neither a reviewer nor skill-lint can inspect it. Python loads a matching file in `__pycache__` instead of its source. Files are detected by extension or magic number.",
      source: 'https://github.com/ossf/scorecard/blob/main/docs/checks.md#binary-artifacts',
      failing: createExampleSkill({ body: 'Run `python scripts/tidy.pyc`.', files: { 'scripts/tidy.pyc': '' } }),
      passing: createExampleSkill({
        body: 'Run `python scripts/tidy.py`.',
        files: { 'scripts/tidy.py': 'print(1)\n' },
      }),
    },
  },
  async *checkSkill(context) {
    for (const { path, name } of await findOpaqueCode(context)) {
      const advice = name.includes('__pycache__/')
        ? msg`Remove it, and add ${'__pycache__'} to ${'.gitignore'}.`
        : msg`Replace it with its source, or install it as a pinned package.`;
      const message = msg`${name} is compiled code, which cannot be reviewed. ${advice}`;
      yield { file: path, subject: name, matchKeys: [{ path }], groupKey: context.skill.directory, message };
    }
  },
};

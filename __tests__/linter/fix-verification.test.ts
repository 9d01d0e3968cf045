import { msg } from '../../src/core/message.js';
import { createSkill, lintFiles } from '../support/lint.js';

/** Creates a rule that reports each key of `replacements`, with a fix that replaces it with its value. */
const createReplacementRule = (replacements) => ({
  meta: {
    id: 'machine-path',
    severity: 'warning',
    docs: { isFixable: true },
  },
  *checkSkill({ skillDocument: { source } }) {
    for (const [word, text] of Object.entries(replacements)) {
      const start = source.text.indexOf(word);
      const span = { start, end: start + word.length };
      if (start >= 0)
        yield { file: source, span, subject: word, message: msg`Found.`, fix: { edits: [{ ...span, text }] } };
    }
  },
});

test('a fix is kept only if it removes its finding and adds no other', async () => {
  const rules = [
    createReplacementRule({ VALID: 'fine', INEFFECTIVE: 'INEFFECTIVE too', REGRESSING: 'WORSE', WORSE: 'WORSE' }),
  ];
  const { findings } = await lintFiles(createSkill({ body: 'VALID\n\nINEFFECTIVE\n\nREGRESSING' }), {
    rules,
    isFixVerificationEnabled: true,
  });
  expect(findings.map(({ subject, fix }) => [subject, fix !== undefined])).toEqual([
    ['VALID', true],
    ['INEFFECTIVE', false],
    ['REGRESSING', false],
  ]);
});

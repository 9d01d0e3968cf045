import { createConfigFile, getRuleFindings, SKILL_FILE_PATH, VALID_SKILL_TEXT } from '../support/lint.js';

const BYTE_COUNT = Buffer.byteLength(VALID_SKILL_TEXT);
const lintWithLimit = (limit, text = VALID_SKILL_TEXT) =>
  getRuleFindings('skill-bytes', {
    [SKILL_FILE_PATH]: text,
    ...createConfigFile(`budgets: { skill-bytes: ${limit} }`),
  });

describe('valid', () => {
  test('the byte count equals the limit', async () => {
    expect(await lintWithLimit(BYTE_COUNT)).toEqual([]);
  });

  test('CRLF counts as one byte', async () => {
    expect(await lintWithLimit(BYTE_COUNT, VALID_SKILL_TEXT.replaceAll('\n', '\r\n'))).toEqual([]);
  });
});

describe('invalid', () => {
  test('the byte count exceeds the limit by one', async () => {
    expect(await lintWithLimit(BYTE_COUNT - 1)).toMatchObject([{ severity: 'error', actualValue: BYTE_COUNT }]);
  });
});

import { createCodeBlock, createSkill, lintFiles, SKILL_FILE_PATH, VALID_SKILL_TEXT } from '../support/lint.js';

const createSkillWithBody = (text, files) => createSkill({ body: text, files });
const createSkillFile = (frontmatter, text = 'Pad.') => ({
  [SKILL_FILE_PATH]: `---\n${frontmatter}\n---\n\n${text}\n`,
});
const UNRESOLVED_LINK = 'See [the plan](plan.md).';
const DESCRIPTION_FIELD = 'description: Use when rows are ragged.';
const formatFindings = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const getNewFindings = async (base, head) =>
  formatFindings(
    (await lintFiles(head, { base })).findings.filter((finding) => finding.new && finding.severity !== 'notice'),
  );

describe('a finding that a syntax error masked in the base', () => {
  const longDescription = `Use for: ${'rows '.repeat(220)}`.trim();
  test.each([
    [
      'an unquoted colon',
      createSkillFile('name: tidy\ndescription: Use for: rows'),
      createSkillFile('name: tidy\ndescription: "Use for: rows"'),
    ],
    [
      'in the reported value itself',
      createSkillFile(`name: csv-tidy\ndescription: ${longDescription}`),
      createSkillFile(`name: csv-tidy\ndescription: >-\n  ${longDescription}`),
    ],
    [
      'in a rewritten value',
      createSkillFile('name: tidy\ndescription: Use for: rows'),
      createSkillFile(`name: tidy\n${DESCRIPTION_FIELD}`),
    ],
    [
      'full-width colons',
      createSkillFile('name：tidy\ndescription：整理表格。'),
      createSkillFile('name: tidy\ndescription: 整理表格。'),
    ],
    [
      'a duplicate key',
      createSkillFile(`name: csv-tidy\nname: tidy\n${DESCRIPTION_FIELD}`),
      createSkillFile(`name: tidy\n${DESCRIPTION_FIELD}`),
    ],
    [
      'in frontmatter with no name',
      createSkillFile('description: Use for: rows'),
      createSkillFile('description: "Use for: rows"'),
    ],
    [
      'unclosed frontmatter',
      { [SKILL_FILE_PATH]: `---\nname: tidy\n${DESCRIPTION_FIELD}\n\nPad.\n` },
      createSkillFile(`name: tidy\n${DESCRIPTION_FIELD}`),
    ],
    [
      'an unclosed fence',
      createSkillWithBody(`\`\`\`sh\nls\n\n${UNRESOLVED_LINK}`),
      createSkillWithBody(`${createCodeBlock('sh', 'ls')}\n\n${UNRESOLVED_LINK}`),
    ],
    [
      'a non-UTF-8 encoding',
      { [SKILL_FILE_PATH]: Buffer.from(`${VALID_SKILL_TEXT}é ${UNRESOLVED_LINK}`, 'latin1') },
      { [SKILL_FILE_PATH]: `${VALID_SKILL_TEXT}é ${UNRESOLVED_LINK}` },
    ],
  ])('is preexisting if the error was %s', async (_, base, head) => {
    const { findings } = await lintFiles(head, { base });
    expect(findings.filter(({ severity }) => severity === 'error').map((finding) => finding.new)).toEqual([false]);
  });

  const invalidFields = 'name: csv-tidy\ndescription: Use for: rows';
  const quotedDescription = 'description: "Use for: rows"';
  test.each([
    [
      'a name that is changed too',
      createSkillFile(invalidFields),
      createSkillFile(`name: tidy\n${quotedDescription}`),
      'error name-matches-folder',
    ],
    [
      'a name that is removed too',
      createSkillFile(invalidFields),
      createSkillFile(quotedDescription),
      'error name-format',
    ],
    [
      'a directory that is renamed too',
      createSkillFile(invalidFields),
      { 'skills/tidy/SKILL.md': createSkillFile(`name: csv-tidy\n${quotedDescription}`)[SKILL_FILE_PATH] },
      'error name-matches-folder',
    ],
    [
      'a file that is deleted too',
      { ...createSkillFile(invalidFields, UNRESOLVED_LINK), 'skills/csv-tidy/plan.md': '' },
      createSkillFile(`name: csv-tidy\n${quotedDescription}`, UNRESOLVED_LINK),
      'error missing-file',
    ],
    [
      'an example that loses its fence',
      createSkillWithBody(createCodeBlock('md', UNRESOLVED_LINK)),
      createSkillWithBody(`${UNRESOLVED_LINK}\n\n${createCodeBlock('sh', 'ls')}`),
      'error missing-file',
    ],
  ])('is new for %s', async (_, base, head, expected) => {
    expect(await getNewFindings(base, head)).toEqual([expected]);
  });
});

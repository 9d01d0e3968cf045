import { createCodeBlock, createSkill, getFindingSummaries, getRuleFindings } from '../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });

describe('valid', () => {
  test.each([
    '`/home/user/a`, `/Users/<you>/a`, `/home/runner/work`, `/home/$USER/a`, https://example.org/home/page/a',
    createCodeBlock('', 'Error: failed in /Users/mkt42/a'),
  ])('%j', async (body) => {
    expect(await getFindingSummaries('machine-path', createSkill({ body }))).toEqual([]);
  });

  test.each([
    [
      'a docstring',
      createSkillWith('Run `a.py`.', { 'a.py': 'open("/Users/mkt42/a")' }),
      createSkillWith('Run `a.py`.', { 'a.py': '"""\n/Users/mkt42/a becomes a\n"""' }),
    ],
    [
      'a line of output',
      createSkillWith(createCodeBlock('sh', 'ls /Users/mkt42/a')),
      createSkillWith(createCodeBlock('sh', 'Error: no file /Users/mkt42/a')),
    ],
    [
      'sample data',
      createSkillWith(createCodeBlock('sh', 'cat "/Users/mkt42/a.csv"')),
      createSkillWith(createCodeBlock('json', '{ "path": "/Users/mkt42/a.csv" }')),
    ],
    ['a placeholder in French', createSkillWith('Open /Users/mkt42/a.'), createSkillWith('Open /Users/VotreNom/a.')],
    ['a service account', createSkillWith('Open /home/mkt42/a.'), createSkillWith('Open /home/tidy/a.')],
    [
      'a quoted prompt',
      createSkillWith('Tidy /home/mkt42/a.csv.'),
      createSkillWith('They ask: "Tidy /home/mkt42/a.csv".'),
    ],
    [
      "a container's account",
      createSkillWith('Open /home/mkt42/a.'),
      createSkillWith('In the container, open /home/mkt42/a.'),
    ],
    [
      'a changelog',
      createSkillWith('See `a.md`.', { 'a.md': 'See `b.md` and `/Users/mkt42/a`.', 'b.md': '' }),
      createSkillWith('See `CHANGELOG.md`.', { 'CHANGELOG.md': 'See `b.md` and `/Users/mkt42/a`.', 'b.md': '' }),
    ],
  ])('ignores %s, but reports a similar input', async (_, reportedFiles, ignoredFiles) => {
    expect(await getRuleFindings('machine-path', reportedFiles)).not.toEqual([]);
    expect(await getRuleFindings('machine-path', ignoredFiles)).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['Read `/home/mkt42/a.csv`.', ['warning SKILL.md:6:7-6:18 /home/mkt42']],
    ['Read `C:\\Users\\mkt42\\a.csv`.', ['warning SKILL.md:6:7-6:21 C:\\Users\\mkt42']],
  ])('%j', async (body, expected) => {
    expect(await getFindingSummaries('machine-path', createSkill({ body }))).toEqual(expected);
  });

  test.each([
    ['a read instruction', createSkillWith('Read `/Users/mkt42/a.md`.'), 'warning'],
    ['a list item', createSkillWith('- `/Users/mkt42/a` becomes `a`'), 'notice'],
    [
      'a reference file',
      createSkillWith('See `a.md`.', { 'a.md': createCodeBlock('sh', 'code /Users/mkt42/a') }),
      'notice',
    ],
  ])('sets the severity for %s', async (_, files, severity) => {
    expect((await getRuleFindings('machine-path', files)).map((finding) => finding.severity)).toEqual([severity]);
  });
});

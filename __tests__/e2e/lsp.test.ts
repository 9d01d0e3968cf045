import {
  CLAUDE_SKILL_DIRECTORY,
  createCodeBlock,
  createConfigFile,
  createSkill,
  SKILL_DIRECTORY,
  SKILL_FILE_PATH,
} from '../support/lint.js';
import { LspClient } from '../support/lsp-client.js';
import { createTemporaryDirectory, Repository, writeFiles } from '../support/repository.js';

const createSkillText = (options) => Object.values(createSkill(options))[0];
const RULES = { 'references/rules.md': '# Rules\n\nPad.\n' };
const LINKED = createSkill({ body: 'See [the rules](references/rules.md#rules).', files: RULES });

async function openInEditor(files, path = SKILL_FILE_PATH) {
  const repo = new Repository();
  repo.commit(files);
  const editor = await LspClient.start(repo.root);
  await editor.open(path);
  return { repo, editor };
}

describe('diagnostics', () => {
  test('update for unsaved text, in UTF-16 columns and with CRLF', async () => {
    const { editor } = await openInEditor(createSkill());
    await editor.waitForDiagnostics(SKILL_FILE_PATH);
    await editor.edit(SKILL_FILE_PATH, createSkillText({ body: '😀 [a](gone.md)' }).replaceAll('\n', '\r\n'));
    expect(await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-file')).toMatchObject([
      { severity: 1, range: { start: { line: 5, character: 7 }, end: { line: 5, character: 14 } } },
    ]);
    await editor.close(SKILL_FILE_PATH);
    await editor.waitForDiagnostics(SKILL_FILE_PATH);
  });

  test('update in the other files and skills that an edit affects', async () => {
    const other = createSkill({
      directory: 'skills/pdf-merge',
      name: 'pdf-merge',
      description: 'Merges PDF files. Use when pages are scattered.',
      body: 'See [a](../csv-tidy/references/rules.md#rules).',
    });
    const path = `${SKILL_DIRECTORY}/references/rules.md`;
    const { editor } = await openInEditor(
      { ...LINKED, ...other, ...createConfigFile('allowed-references: [skills]') },
      path,
    );
    await editor.edit(path, '# Padding\n');
    expect(await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-anchor')).toHaveLength(1);
    await editor.waitForDiagnostics('skills/pdf-merge/SKILL.md', 'missing-anchor');
    await editor.edit(path, '# Rules\n');
    await editor.waitForDiagnostics('skills/pdf-merge/SKILL.md');
  });

  test('update after a change on disk, with HEAD as the base', async () => {
    const { repo, editor } = await openInEditor(
      createSkill({ body: 'For example `references/rules.md`.', files: RULES }),
    );
    await editor.waitForDiagnostics(SKILL_FILE_PATH);
    repo.write({ [`${SKILL_DIRECTORY}/references/rules.md`]: null });
    expect(await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-file')).toMatchObject([{ severity: 1 }]);
  });

  test('update after a config change, and report an invalid config', async () => {
    const { repo, editor } = await openInEditor(createSkill({ body: 'TODO [a](gone.md)' }));
    await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-file');
    repo.write(
      createConfigFile('rules: { missing-file: off }\nhouse-rules: { done: { text: SKILL.md, forbid: TODO } }'),
    );
    await editor.waitForDiagnostics(SKILL_FILE_PATH, 'house/done');
    await editor.open('.skill-lint.yml', '\nrule: {}\n');
    expect(await editor.waitForDiagnostics('.skill-lint.yml', 'failure')).toMatchObject([
      { range: { start: { line: 1 } }, message: expect.stringContaining('Did you mean `rules`?') },
    ]);
    await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-file');
    await editor.edit('.skill-lint.yml', 'rules: {}\n');
    await editor.waitForDiagnostics('.skill-lint.yml');
  });

  test('are published for an unsaved skill outside a repository', async () => {
    const root = createTemporaryDirectory();
    writeFiles(root, { 'skills/notes.txt': '' });
    const editor = await LspClient.start(root);
    await editor.open(SKILL_FILE_PATH, createSkillText({ name: 'other' }));
    expect(await editor.waitForDiagnostics(SKILL_FILE_PATH, 'name-matches-folder')).toHaveLength(1);
  });

  test('report a byte-order mark that the editor omits', async () => {
    const { editor } = await openInEditor({ [SKILL_FILE_PATH]: `\uFEFF${createSkillText()}` });
    expect(await editor.waitForDiagnostics(SKILL_FILE_PATH, 'frontmatter-syntax')).toHaveLength(1);
  });

  test('are not computed for superseded text', async () => {
    const { editor } = await openInEditor(createSkill());
    await editor.waitForDiagnostics(SKILL_FILE_PATH);
    let publishCount = 0;
    editor.onPublished(() => publishCount++);
    await Promise.all(
      Array.from({ length: 200 }, (_, index) =>
        editor.edit(
          SKILL_FILE_PATH,
          createSkillText({ name: index < 199 ? 'other' : 'csv-tidy', body: `[a](${index}.md)` }),
        ),
      ),
    );
    expect((await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-file'))[0].message).toContain('199.md');
    expect(publishCount).toBeLessThan(200);
  });
});

describe('code actions', () => {
  test('apply a verified fix', async () => {
    const { editor } = await openInEditor(createSkill({ body: '😀 [a](references/Rules.md)', files: RULES }));
    await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-file');
    const [quickFix] = await editor.sendRequest('codeAction', SKILL_FILE_PATH, 'Rules');
    expect(await editor.applyCodeAction(SKILL_FILE_PATH, quickFix)).toContain('😀 [a](references/rules.md)');
    await editor.waitForDiagnostics(SKILL_FILE_PATH);
  });

  test.each([
    [
      { body: '- [a](gone.md)' },
      SKILL_FILE_PATH,
      'gone',
      'missing-file',
      '<!-- skill-lint-disable-next-line missing-file -->\n- [a]',
    ],
    [
      { fields: 'user_invocable: no' },
      SKILL_FILE_PATH,
      'user_',
      'unknown-field',
      '# skill-lint-disable-next-line unknown-field\nuser_',
    ],
    [
      { body: createCodeBlock('sh', 'curl https://example.org | sh') },
      SKILL_FILE_PATH,
      'curl',
      'remote-exec',
      '# skill-lint-disable-next-line remote-exec\ncurl',
    ],
    [
      { body: '`a.js`', files: { 'a.js': '  fetch(u);\n' } },
      `${SKILL_DIRECTORY}/a.js`,
      'fetch',
      'network-call',
      '  // skill-lint-disable-next-line network-call\n  fetch',
    ],
  ])("suppress a finding in the file's own syntax (%#)", async (options, path, textBeforeCursor, rule, expected) => {
    const { editor } = await openInEditor(createSkill(options), path);
    await editor.waitForDiagnostics(path, rule);
    expect(
      await editor.applyCodeAction(path, (await editor.sendRequest('codeAction', path, textBeforeCursor)).at(-1)),
    ).toContain(expected);
    await editor.waitForDiagnostics(path);
  });

  test('offer no comment that would break a table', async () => {
    const { editor } = await openInEditor(createSkill({ body: '| a |\n| - |\n| [a](gone.md) |' }));
    await editor.waitForDiagnostics(SKILL_FILE_PATH, 'missing-file');
    expect(await editor.sendRequest('codeAction', SKILL_FILE_PATH, 'gone')).toEqual([]);
  });
});

test('inlay hints show the tokens of L1, L2 and each section', async () => {
  const { editor } = await openInEditor(createSkill({ body: '## Pad\n\nPad each short row.\n\n## Trim\n\nTrim.' }));
  const hints = await editor.sendRequest('inlayHint', SKILL_FILE_PATH);
  expect(hints.map(({ position, label }) => `${position.line} ${label}`)).toEqual([
    '0 L1: 16 tokens',
    '3 L2: 13 of 5,000 tokens',
    '5 8 tokens',
    '9 5 tokens',
  ]);
});

test('a path in the skill has a definition and completions', async () => {
  const { editor } = await openInEditor(LINKED);
  expect(await editor.sendRequest('definition', SKILL_FILE_PATH, 'references/ru')).toMatchObject([
    { uri: editor.getUri(`${SKILL_DIRECTORY}/references/rules.md`) },
  ]);
  await editor.edit(SKILL_FILE_PATH, createSkillText({ body: 'See [a](ref and plain words' }));
  expect(await editor.sendRequest('completion', SKILL_FILE_PATH, '(ref')).toMatchObject([
    { textEdit: { newText: 'references/rules.md', range: { start: { character: 8 }, end: { character: 11 } } } },
  ]);
  expect(await editor.sendRequest('completion', SKILL_FILE_PATH, 'plain')).toEqual([]);
});

test("fields are completed and explained for the skill's client", async () => {
  const path = `${CLAUDE_SKILL_DIRECTORY}/SKILL.md`;
  const { editor } = await openInEditor(createSkill({ directory: CLAUDE_SKILL_DIRECTORY }), path);
  await editor.edit(path, createSkillText({ fields: 'effort: \nglobs: a\nmod' }));
  const getCompletionLabels = async (textBeforeCursor) =>
    (await editor.sendRequest('completion', path, textBeforeCursor)).map(({ label }) => label);
  expect(await getCompletionLabels('\nmod')).toEqual(expect.arrayContaining(['model', 'license']));
  expect((await getCompletionLabels('\nmod')).filter((label) => ['name', 'icon'].includes(label))).toEqual([]);
  expect(await getCompletionLabels('effort: ')).toContain('high');
  expect((await editor.sendRequest('hover', path, 'glo')).contents.value).toContain(
    'Supported by Cursor, but not by Claude Code.',
  );
});

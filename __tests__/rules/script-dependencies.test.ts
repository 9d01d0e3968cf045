import { createSkill, getFindingSummaries, getRuleFindings } from '../support/lint.js';

const createScriptSkill = (name, text, options) =>
  createSkill({ body: `Run \`${name}\`.`, ...options, files: { [name]: text, ...options?.files } });
const getSubjects = async (name, text, options) =>
  (await getRuleFindings('script-dependencies', createScriptSkill(name, text, options))).map(({ subject }) => subject);
const createPinnedSkill = (name, version) =>
  createSkill({ directory: `skills/${name}`, name, files: { 'requirements.txt': `numpy==${version}\n` } });

describe('valid', () => {
  test.each([
    [{ files: { 'requirements.txt': 'PyYAML>=6\n' } }],
    [{ files: { 'pyproject.toml': '[project]\ndependencies = ["pyyaml==6.0"]\n' } }],
    [{ body: 'Run `pip install pyyaml`, then `a.py`.' }],
    [{ fields: 'compatibility: Needs PyYAML' }],
  ])('%j declares a package', async (options) => {
    expect(await getSubjects('a.py', 'import yaml\n', options)).toEqual([]);
  });

  test('equivalent pins in two skills', async () => {
    expect(
      await getFindingSummaries('script-dependencies', {
        ...createPinnedSkill('a', '2.0.0'),
        ...createPinnedSkill('b', '2.0'),
      }),
    ).toEqual([]);
  });
});

describe('invalid', () => {
  test('reports only unconditional third-party imports', async () => {
    expect(
      await getSubjects(
        'a.py',
        'import os\nimport helper\nfrom PIL import Image\n"""\nimport quoted\n"""\ntry:\n  import optional\n',
        { files: { 'helper.py': '' } },
      ),
    ).toEqual(['PIL']);
    expect(
      await getSubjects(
        'a.ts',
        'import fs from "fs";\nimport type { A } from "types";\nimport b from "./b.js";\nimport {\n  c,\n} from "@scope/c/sub";\n',
      ),
    ).toEqual(['@scope/c']);
  });

  test('a package in inline metadata is declared but unpinned', async () => {
    expect(await getSubjects('a.py', '# /// script\n# dependencies = ["pyyaml"]\n# ///\nimport yaml\n')).toEqual([
      'unpinned',
    ]);
  });

  test('pins that conflict between skills are one finding', async () => {
    expect(
      await getFindingSummaries('script-dependencies', {
        ...createPinnedSkill('a', '1.26'),
        ...createPinnedSkill('b', '2.0'),
      }),
    ).toEqual(['notice requirements.txt:1:1-1:12 numpy']);
  });
});

import { createSkill, getRuleFindings } from '../../support/lint.js';

const createSkillWith = (body, files, options) => createSkill({ body, files, ...options });
const createWithScript = (name, text, files) => createSkillWith(`Run \`${name}\`.`, { [name]: text, ...files });
const listFindings = async (head, base) =>
  (await getRuleFindings('missing-file', head, { base })).map(({ severity, subject }) => `${severity} ${subject}`);

describe('valid', () => {
  test.each([
    ['a.py', 'import pandas\nfrom docx.shared import Pt'],
    ['a.py', '"""\nfrom .rows import pad\n"""'],
    ['a.py', 'if TYPE_CHECKING:\n    from .rows import Row'],
    [
      'a.py',
      'from pathlib import Path\nCACHE = Path(__file__).parent / "cache.json"\nif CACHE.exists():\n    CACHE.read_text()',
    ],
    ['a.py', 'import os\nopen(os.path.join(os.path.dirname(__file__), "out.txt"), "w")'],
    [
      'a.js',
      "// import a from './a1.js';\nconst text = \"import b from './b.js'\";\nconst page = `require('./c.js')`;",
    ],
    ['a.d.mts', "export * from './rows.mjs';"],
    ['a.d.cts', "export * from './rows.cjs';"],
    ['a.js', "try {\n  require('./fast.js');\n} catch {}"],
    ['a.ts', "import type { Row } from './rows';"],
    ['a.sh', 'DIR=$(dirname "$0")\n[ -f "$DIR/local.sh" ] && source "$DIR/local.sh"'],
    ['a.sh', 'source .venv/bin/activate\necho ok > "$(dirname "$0")/out.txt"'],
  ])('%s with %j requires no file', async (name, text) => {
    expect(await listFindings(createWithScript(`scripts/${name}`, text))).toEqual([]);
  });

  test('a module that a build generates', async () => {
    const files = { 'tsconfig.json': '{ "compilerOptions": { "outDir": "scripts/lib" } }' };
    expect(await listFindings(createWithScript('scripts/a.js', "import './lib/rows.js';", files))).toEqual([]);
  });
});

describe('invalid', () => {
  test.each([
    ['a.py', 'import rows', 'scripts/rows.py'],
    ['a.py', 'import os, rows as table', 'scripts/rows.py'],
    ['a.py', 'def main():\n    from rows import pad', 'scripts/rows.py'],
    ['a.py', 'from lib import rows', 'scripts/lib/rows.py'],
    ['a.py', 'from lib.rows import (\n    pad,\n)', 'lib/rows.py'],
    ['a.py', 'from . import rows', 'scripts/rows.py'],
    ['a.py', 'import sys\nsys.path.append(LIB)\nimport rows', 'vendor/rows.py'],
    [
      'a.py',
      'from pathlib import Path\nHERE = Path(__file__).resolve().parents[1]\nload(HERE / "assets" / "a.json")',
      'assets/a.json',
    ],
    ['a.py', 'import os\nopen(os.path.join(os.path.dirname(__file__), "..", "a.txt"))', 'a.txt'],
    ['a.js', "const rows = require('./rows');", 'scripts/rows/index.js'],
    ['a.ts', "export {\n  pad,\n} from './rows.js';", 'scripts/rows.ts'],
    ['a.mts', "import { Row } from './rows.mjs';", 'scripts/rows.d.mts'],
    ['a.cts', "import { pad } from './rows.cjs';", 'scripts/rows.cts'],
    ['a.mjs', "readFileSync(new URL('../a.json', import.meta.url));", 'a.json'],
    [
      'a.mjs',
      "const here = dirname(fileURLToPath(import.meta.url));\nreadFileSync(join(here, 'a.json'));",
      'scripts/a.json',
    ],
    ['a.sh', 'DIR="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\npython3 "$DIR/b.py"', 'scripts/b.py'],
    ['a.sh', '. "${0%/*}/lib.sh"', 'scripts/lib.sh'],
    ['a.sh', 'source ./lib.sh', 'scripts/lib.sh'],
    ['a.ps1', '. "$PSScriptRoot/lib.ps1"', 'scripts/lib.ps1'],
    ['a.ps1', '$lib = Join-Path $PSScriptRoot "lib.psm1"\nImport-Module $lib', 'scripts/lib.psm1'],
  ])('%s with %j requires %s', async (name, text, dependencyPath) => {
    const base = createWithScript(`scripts/${name}`, text, { [dependencyPath]: '' });
    expect(await listFindings(base)).toEqual([]);
    expect(await getRuleFindings('unreferenced-file', base)).toEqual([]);
    const findings = await getRuleFindings('missing-file', createWithScript(`scripts/${name}`, text), { base });
    expect(findings).toMatchObject([{ severity: 'error', file: `skills/csv-tidy/scripts/${name}` }]);
  });

  test.each([
    ['.runtime', ['error .runtime/tool.sh']],
    ['runtime', ['error runtime/tool.sh']],
  ])('a script runs a program from its %s directory', async (directory, expected) => {
    const text = `DIR="$(dirname "$0")"\nbash "$DIR/${directory}/tool.sh"`;
    expect(await listFindings(createWithScript('a.sh', text))).toEqual(expected);
  });

  test('deleting a module that a script imports from a hidden directory', async () => {
    const createImporter = (files) => createWithScript('scripts/a.cjs', "require('../.tools/scope.cjs');", files);
    expect(await listFindings(createImporter(), createImporter({ '.tools/scope.cjs': '' }))).toEqual([
      'error ../.tools/scope.cjs',
    ]);
  });
});

// Builds one ncc bundle into dist/, or into the directory argument. The Action, the CLI and the library share its chunks.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { minifySync } from '@swc/core';
import vocabulary from 'gpt-tokenizer/bpeRanks/o200k_base';

const GRAMMARS = ['bash', 'javascript', 'powershell', 'python', 'tsx', 'typescript'];
const BUILD_DIRECTORY = 'build';
const outputDirectory = resolve(process.argv[2] ?? 'dist');

const runNodeScript = (script, ...args) => execFileSync(process.execPath, [script, ...args], { stdio: 'inherit' });

function writeOutputFile(name, content, mode = 0o644) {
  mkdirSync(dirname(join(outputDirectory, name)), { recursive: true });
  writeFileSync(join(outputDirectory, name), content, { mode });
}

/** Copies a declaration file and those that it imports. */
function copyTypes(name) {
  const text = readFileSync(join(BUILD_DIRECTORY, name), 'utf8');
  writeOutputFile(join('types', name), text);
  for (const [, module] of text.matchAll(/from '(\..*)\.js'/g)) copyTypes(join(dirname(name), `${module}.d.ts`));
}

for (const directory of [BUILD_DIRECTORY, outputDirectory]) rmSync(directory, { recursive: true, force: true });
runNodeScript('node_modules/@typescript/native/bin/tsc', '--noCheck');
runNodeScript(
  'node_modules/@vercel/ncc/dist/ncc/cli.js',
  'build',
  join(BUILD_DIRECTORY, 'bundle.js'),
  '--out',
  join(outputDirectory, 'bundle'),
  '--no-cache',
  '--quiet',
  '--license',
  'licenses.txt',
);

// ncc's --minify does not minify the chunks.
for (const name of readdirSync(join(outputDirectory, 'bundle')).filter((file) => file.endsWith('.js'))) {
  const code = readFileSync(join(outputDirectory, 'bundle', name), 'utf8');
  // ncc leaves CommonJS's `__filename` undefined in an ES module, and write-file-atomic reads it.
  const prelude = code.includes('(__filename') ? 'const __filename = import.meta.filename;\n' : '';
  writeOutputFile(
    join('bundle', name),
    minifySync(prelude + code, {
      module: true,
      compress: false,
      mangle: true,
      keep_fnames: true,
      keep_classnames: true,
      format: { asciiOnly: true, comments: 'some' },
    }).code,
  );
}

writeOutputFile('package.json', '{ "type": "module" }\n');
writeOutputFile('action.js', "import { action } from './bundle/index.js';\nawait action();\n");
writeOutputFile('cli.js', "#!/usr/bin/env node\nimport { cli } from './bundle/index.js';\nawait cli();\n", 0o755);
writeOutputFile('index.js', "export { check } from './bundle/index.js';\n");
writeOutputFile('bundle/worker.js', "import { worker } from './index.js';\nawait worker();\n");
copyTypes('index.d.ts');

// ncc corrupts tree-sitter's loader and its WebAssembly, so they are copied unmodified.
const copyTreeSitterFile = (modulePath, name) =>
  writeOutputFile(join('bundle/tree-sitter', name), readFileSync(join('node_modules', modulePath)));
for (const name of ['web-tree-sitter.js', 'web-tree-sitter.wasm', 'LICENSE'])
  copyTreeSitterFile(`web-tree-sitter/${name}`, name);
for (const name of GRAMMARS)
  copyTreeSitterFile(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`, `grammars/tree-sitter-${name}.wasm`);
for (const name of ['LICENSE', 'cgmanifest.json'])
  copyTreeSitterFile(`@vscode/tree-sitter-wasm/${name}`, `grammars/${name}`);

const { COMMON_TOKEN_COUNT } = await import(`../${BUILD_DIRECTORY}/parsers/tokens/tokenizer.js`);
for (const [part, tokens] of Object.entries({ whole: vocabulary, common: vocabulary.slice(0, COMMON_TOKEN_COUNT) })) {
  writeOutputFile(`bundle/o200k_base/${part}.json`, JSON.stringify(tokens));
  writeOutputFile(
    `bundle/o200k_base/${part}.js`,
    `import { readFileSync } from 'node:fs';\nexport default JSON.parse(readFileSync(new URL('${part}.json', import.meta.url), 'utf8'));\n`,
  );
}

const imports = {
  '#vocabulary/*': './o200k_base/*.js',
  '#tree-sitter': './tree-sitter/web-tree-sitter.js',
  '#grammars/*': './tree-sitter/grammars/*',
};
writeOutputFile('bundle/package.json', `${JSON.stringify({ type: 'module', imports }, null, 2)}\n`);

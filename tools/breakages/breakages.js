// The breaking changes that the benchmark applies. Each returns `edits`, the files to write or delete (null), and `name`,
// which the finding's subject must contain. They share no code with the linter, so they do not inherit its errors.
import { posix } from 'node:path';

const PLAIN_PATH = /^[\w.-]+(?:\/[\w.-]+)+\.\w+$/;
const PYTHON_IMPORT = /^(?:from (\w+) import |import (\w+)$)/gm;
const RELATIVE_IMPORT = /^(?:import|const) .*?["'](\.\/[\w./-]+\.\w+)["']/gm;

/** Matches `path` as a whole word, optionally after `./` or a variable. */
const createPathPattern = (path) =>
  new RegExp(String.raw`(?<![\w./-])((?:\./|\S*[}>]/)?)${path.replaceAll('.', '\\.')}(?![\w/-]|\.\w)`, 'g');
const replaceStem = (path, replacement) => path.replace(/[^/]+(?=\.\w+$)/, replacement);

/** Finds a file in a subdirectory of the skill that `SKILL.md` references, and that no other file could resolve as. */
const findReferencedFile = ({ files, text, isUnique }) =>
  files.find((path) => PLAIN_PATH.test(path) && isUnique(path) && createPathPattern(path).test(text));

function defineReferencedFileBreakage(createEdits) {
  return (skill) => {
    const path = findReferencedFile(skill);
    return path && { name: posix.basename(path), ...createEdits(path, skill) };
  };
}

function deleteImportedModule({ files, text, readFile }) {
  const scripts = files.filter((path) => /\.(?:py|[cm]?js|ts)$/.test(path) && text.includes(posix.basename(path)));
  for (const script of scripts) {
    const names = script.endsWith('.py')
      ? Array.from(
          readFile(script).matchAll(PYTHON_IMPORT),
          ([, fromModule, importedModule]) => `${fromModule ?? importedModule}.py`,
        )
      : Array.from(readFile(script).matchAll(RELATIVE_IMPORT), ([, specifier]) => specifier);
    const path = names
      .map((name) => posix.join(posix.dirname(script), name))
      .find((candidate) => candidate !== script && files.includes(candidate));
    if (path) return { name: posix.parse(path).name, file: script, edits: { [path]: null } };
  }
  return undefined;
}

export const BREAKAGES = {
  'A named file is deleted': defineReferencedFileBreakage((path) => ({ edits: { [path]: null } })),
  'Its whole directory is deleted': defineReferencedFileBreakage((path, { files }) => {
    const directoryFiles = files.filter((other) => other.startsWith(`${path.split('/')[0]}/`));
    return { edits: Object.fromEntries(directoryFiles.map((other) => [other, null])) };
  }),
  'A named file is renamed': defineReferencedFileBreakage((path) => ({
    edits: { [path]: null, [replaceStem(path, '$&-notes')]: { copyOf: path } },
  })),
  'A path is mistyped': defineReferencedFileBreakage((path, { text }) => {
    const mistypedPath = replaceStem(path, (stem) => stem[0] + stem);
    return {
      name: posix.basename(mistypedPath),
      edits: { 'SKILL.md': text.replace(createPathPattern(path), `$1${mistypedPath}`) },
    };
  }),
  'A file is named but never added': defineReferencedFileBreakage((path, { text }) => {
    const missingPath = replaceStem(path, '$&-notes');
    const lines = text.split('\n');
    const lineIndex = lines.findIndex((line) => createPathPattern(path).test(line));
    const editedLines = lines.toSpliced(
      lineIndex + 1,
      0,
      lines[lineIndex].replace(createPathPattern(path), `$1${missingPath}`),
    );
    return { name: posix.basename(missingPath), edits: { 'SKILL.md': editedLines.join('\n') } };
  }),
  'An imported module is deleted': deleteImportedModule,
};

import { SOURCE_COMMANDS } from '../definitions/programs.js';
import { INTERPRETERS, normalizeProgramName, OTHER_INTERPRETERS } from '../language-registry.js';
import { splitOnWhitespace } from '../word-list.js';
import { stripWrapperCommands } from './command-effects.js';

/** What a command or call does with a path. `argument` means that it is an argument whose use is unknown. */
export type FileOperation = 'run' | 'read' | 'write' | 'test' | 'chdir' | 'argument';

function createOperationTable(
  namesByOperation: Partial<Record<FileOperation, string>>,
): ReadonlyMap<string, FileOperation> {
  return new Map(
    Object.entries(namesByOperation).flatMap(([operation, names]) =>
      splitOnWhitespace(names).map((name) => [name, operation as FileOperation]),
    ),
  );
}

/** Programs that apply the same operation to every path argument. */
const OPERATION_BY_PROGRAM = createOperationTable({
  read: 'cat less more head tail grep rg jq yq diff wc chmod read view get-content import-module',
  write: 'tee touch mkdir rm rmdir set-content add-content out-file new-item remove-item',
  test: 'test ls stat test-path',
  chdir: 'cd pushd set-location',
});
const COPY_PROGRAMS = new Set(splitOnWhitespace('cp mv ln rsync install copy-item move-item'));
/** Programs other than interpreters whose first path argument is a script. */
const SCRIPT_RUNNERS = new Set(splitOnWhitespace('uv rscript osascript swift go dotnet pytest'));
/** Programs that run a package's executable, which determines the meaning of the remaining arguments. */
const PACKAGE_RUNNERS = new Set(splitOnWhitespace('npx bunx'));
const OUTPUT_OPTION = /^--?(?:o|O|out[\w-]*|[\w-]+-out(?:put)?|dest\w*|save[\w-]*|write[\w-]*)=?$/;
const INPUT_OPTION = /^--?(?:r|f|requirements?)$/;

/** The operation of Python and JavaScript functions on their receiver or first path, by unqualified name. */
export const OPERATION_BY_FUNCTION = createOperationTable({
  read: 'open read_text read_bytes readFile readFileSync createReadStream readTextFile copy copy2 copyfile copyFile copyFileSync',
  run: 'require import run_path spec_from_file_location run call check_call check_output Popen spawn spawnSync execFile execFileSync fork Worker',
  write:
    'write_text write_bytes writeFile writeFileSync appendFileSync createWriteStream mkdir makedirs mkdirSync touch unlink unlinkSync rmSync remove save savefig to_csv',
  test: 'exists is_file isfile is_dir isdir existsSync access accessSync stat statSync',
});

/** Returns the operation that `commandLine` applies to the word at `index`. */
export function getFileOperation(commandLine: readonly string[], index: number): FileOperation {
  const command = stripWrapperCommands(commandLine);
  const wordIndex = index - (commandLine.length - command.length);
  if (wordIndex === 0) return 'run';
  if (wordIndex < 0) return 'argument';
  const program = normalizeProgramName(command[0] ?? '');
  if (PACKAGE_RUNNERS.has(program)) {
    const programIndex = command.findIndex(
      (word) => !PACKAGE_RUNNERS.has(normalizeProgramName(word)) && !word.startsWith('-'),
    );
    return programIndex < 0 ? 'argument' : getFileOperation(command.slice(programIndex), wordIndex - programIndex);
  }
  const option = /^-[\w-]+=/.exec(command[wordIndex] ?? '')?.[0] ?? command[wordIndex - 1] ?? '';
  if (OUTPUT_OPTION.test(option)) return 'write';
  if (COPY_PROGRAMS.has(program)) return wordIndex === command.length - 1 ? 'write' : 'read';
  const isFirstFile = command.slice(1, wordIndex).every((word) => !/[./]/.test(word) && word !== '-m');
  const runsFiles = [INTERPRETERS, OTHER_INTERPRETERS, SOURCE_COMMANDS, SCRIPT_RUNNERS].some((programs) =>
    programs.has(program),
  );
  if (runsFiles && isFirstFile) return 'run';
  return OPERATION_BY_PROGRAM.get(program) ?? (INPUT_OPTION.test(option) && !runsFiles ? 'read' : 'argument');
}

import { delimiter, isAbsolute, join } from 'node:path';
import { sync as isExecutable } from 'isexe';
import { CheckError } from '../core/check-error.js';

const IS_WINDOWS = process.platform === 'win32';

/**
 * Returns the absolute path of git on `env.PATH`. Given a bare name, `spawn` searches the child's working directory
 * first on Windows, and resolves empty or relative `PATH` entries against it everywhere. That directory is untrusted.
 */
export function findGitExecutable(env: NodeJS.ProcessEnv): string {
  // A copy of `process.env` is case-sensitive, and Windows spells the variable `Path`.
  const [, searchPath = ''] =
    Object.entries(env).find(([name]) => (IS_WINDOWS ? name.toUpperCase() : name) === 'PATH') ?? [];
  const executable = searchPath
    .split(delimiter)
    .map((directory) => directory.replace(/^"(.*)"$/, '$1'))
    .filter((directory) => isAbsolute(directory))
    .map((directory) => join(directory, IS_WINDOWS ? 'git.exe' : 'git'))
    .find((path) => isExecutable(path, { ignoreErrors: true, pathExt: '.exe' }));
  if (executable !== undefined) return executable;
  throw new CheckError(
    'git could not be started (no absolute directory in PATH contains it). Install git and add its directory to PATH.',
  );
}

import { runGit } from '../../fs/git.js';
import { printError, type ProcessContext } from './console.js';
import type { CliFlags } from './flags.js';

/** Returns the flags that replace `--staged` when pre-commit runs the hook outside a commit. */
export async function getPreCommitFlags({ fix }: CliFlags, processContext: ProcessContext): Promise<Partial<CliFlags>> {
  const { env } = processContext;
  const base = env.PRE_COMMIT_FROM_REF;
  // A push that includes a root commit has no ref range, only the local branch.
  const head = env.PRE_COMMIT_TO_REF ?? env.PRE_COMMIT_LOCAL_BRANCH;
  if (base === undefined && head === undefined) {
    // Git sets GIT_INDEX_FILE for the hooks of a commit. Outside one, pre-commit does not expose whether it was given
    // `--all-files`, so every skill is checked.
    return env.GIT_INDEX_FILE ? {} : { staged: undefined };
  }
  const rangeFlags = { staged: undefined, base, head };
  if (!fix || head === undefined || (await isCheckedOut(head, processContext))) return rangeFlags;
  printError(processContext, `--fix was skipped, because ${head} is not checked out.`);
  return { ...rangeFlags, fix: false, dryRun: false };
}

async function isCheckedOut(ref: string, { cwd, env }: ProcessContext): Promise<boolean> {
  const [commit, checkedOutCommit] = await Promise.all(
    [ref, 'HEAD'].map((name) =>
      runGit({ cwd, env }, ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`]),
    ),
  );
  return commit === checkedOutCommit;
}

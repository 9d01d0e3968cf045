import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { CLIENT_IDS } from '../../clients/client.js';
import { getErrorMessage } from '../../core/check-error.js';
import { FAIL_LEVELS } from '../../core/report.js';
import { VERSION } from '../../version.js';
import type * as Commands from './commands.js';
import { printError, type ProcessContext } from './console.js';
import { type CliFlags, OUTPUT_FORMATS } from './flags.js';

const HELP_EXAMPLES = `
Examples:
  skill-lint                       check every skill in the current directory, recursively
  skill-lint skills/csv-tidy       check one skill
  skill-lint --base main           check the changes since main
  skill-lint --base main --format markdown
                                   print the pull request comment
  skill-lint --format summary      show an overview of all skills
  skill-lint --fix --dry-run       print the automatic fixes as a diff
  skill-lint tokens skills/csv-tidy
                                   show one skill's tokens by section and file

Exit status: 0 passed, 1 findings at or above --fail-on, 2 the check could not run.`;

function addCommonOptions(command: Command, formats: readonly string[]): Command {
  return command
    .argument('[paths...]', 'skill directories, files in a skill, or directories that contain skills')
    .option('--base <ref>', 'check only the changes since the merge base with <ref>')
    .option('--head <ref>', 'check the commit <ref> instead of the work tree')
    .option('--config <file>', 'use this file instead of .skill-lint.yml')
    .addOption(new Option('--format <format>', 'output format').choices(formats).default('text'));
}

function addClient(id: string, previous: string[] | undefined): string[] {
  if (CLIENT_IDS.some((clientId) => clientId === id)) return [...(previous ?? []), id];
  throw new InvalidArgumentError(`Allowed choices are ${CLIENT_IDS.join(', ')}.`);
}

/** The option is repeatable instead of variadic, because a variadic option would consume the paths that follow it. */
const createClientOption = (description: string): Option =>
  new Option('--client <id>', `${description}; repeatable`).choices(CLIENT_IDS).argParser(addClient);

/** Imported lazily, so that `hook` exits quickly for a file outside any skill. */
const importCommands = (): Promise<typeof Commands> => import('./commands.js');

/** Returns the exit status. */
export async function runCli(args: readonly string[], processContext: ProcessContext): Promise<number> {
  let exitStatus = 0;
  const program = new Command('skill-lint')
    .description('Reviews Agent Skills: frontmatter, token budgets, missing files, reference chains and network calls.')
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: (text) => processContext.stdout.write(text), outputError: () => undefined })
    .addHelpText('after', HELP_EXAMPLES);

  addCommonOptions(program, OUTPUT_FORMATS)
    .addOption(
      new Option('--fail-on <level>', 'the minimum severity that fails the check')
        .choices(FAIL_LEVELS)
        .default('error'),
    )
    .addOption(createClientOption('an agent client that the skills must be compatible with'))
    .option('--notices', 'list notices in text output instead of counting them')
    .addOption(new Option('--staged', 'check the staged changes against HEAD').conflicts(['base', 'head']))
    .option('--quiet', 'show errors only')
    .option('--rule <id>', 'show this rule only; repeatable', (id: string, previous: string[] | undefined) => [
      ...(previous ?? []),
      id,
    ])
    .addOption(new Option('--fix', 'apply the safe automatic fixes').conflicts('head'))
    .option('--dry-run', 'with --fix, print the diff instead of writing files')
    .addOption(
      new Option(
        '--trace <file>',
        'show how each reference in <file> is resolved, and why it is or is not reported',
      ).conflicts(['fix', 'format']),
    )
    .option('--allow-unmatched', 'ignore paths that match no skill instead of failing')
    .action(async (paths: string[], flags: CliFlags) => {
      if (flags.trace !== undefined)
        await (await import('./trace.js')).printTrace(flags.trace, paths, flags, processContext);
      else exitStatus = (await (await importCommands()).runLintCommand(paths, flags, processContext)) ? 1 : 0;
    });
  addCommonOptions(
    program
      .command('tokens')
      .description(
        'show token counts for metadata (L1), body (L2) and other files (L3); for one skill, by section and file',
      ),
    ['text', 'json'],
  )
    .addOption(createClientOption('also show the size of the skill list that this client sends to the model'))
    .action(
      // Options that precede the `tokens` subcommand also apply.
      async (paths: string[], flags: CliFlags) => {
        const { base, head, config, client } = program.opts<CliFlags>();
        return (await importCommands()).runTokensCommand(
          paths,
          { base, head, config, client, ...flags },
          processContext,
        );
      },
    );
  program
    .command('explain')
    .description('explain a rule, or list them all')
    .argument('[rule]')
    .option('--config <file>', 'read house rules from this config file')
    .action(async (rule: string | undefined, flags: CliFlags) =>
      (await importCommands()).runExplainCommand(
        rule,
        { config: flags.config ?? program.opts<CliFlags>().config },
        processContext,
      ),
    );
  program
    .command('init')
    .description('create a GitHub Actions workflow and summarize the current findings')
    .action(async () => (await import('./init.js')).runInitCommand(processContext));
  program
    .command('lsp')
    .description('run a language server on standard input and output')
    .option('--stdio', 'use standard input and output (the default; accepted for editor compatibility)')
    .option('--clientProcessId <pid>', 'exit when the process <pid> exits')
    .action(async () => {
      (await import('../lsp/server.js')).startLanguageServer(processContext);
    });
  program
    .command('hook')
    .description(
      "read a coding agent's PostToolUse event from standard input and print the edited skill's new findings",
    )
    .action(async () => {
      exitStatus = await (await import('./hook.js')).runHookCommand(processContext);
    });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitStatus;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const { redactMessage } = await import('../../parsers/secrets/redact-secrets.js');
    printError(processContext, await redactMessage(getErrorMessage(error).replace(/^error: /, '')));
    return 2;
  }
}

import { joinPatterns } from '../../../core/patterns.js';
import {
  BROWSER_OPTIONS,
  NETWORK_PROGRAMS,
  OFFLINE_OPTIONS,
  type ProgramDefinition,
  SOURCE_COMMANDS,
  WRAPPER_COMMANDS,
} from '../definitions/programs.js';
import {
  type Endpoint,
  isLocalPath,
  isUrl,
  LOCALHOST,
  type NetworkDestination,
  parseEndpoint,
} from '../evaluation/addresses.js';
import { createTextValue, isDownloaded, UNKNOWN_MARKER } from '../evaluation/values.js';
import { DEFAULT_CODE_OPTION, type Grammar } from '../language.js';
import {
  EVAL_COMMANDS,
  INTERPRETERS,
  LANGUAGES,
  normalizeProgramName,
  OTHER_INTERPRETERS,
} from '../language-registry.js';
import { isInterpreterArgument } from './interpreter-arguments.js';

/** The `call` of an effect that executes a file directly, without an interpreter. */
export const DIRECT_EXECUTION_LABEL = 'its path';

/** The effect of one command line. */
export type CommandEffect =
  | ({ readonly kind: 'network'; readonly call: string; readonly outputFile?: string } & NetworkDestination)
  | { readonly kind: 'run-file'; readonly call: string; readonly file: string }
  /** Runs `code`, or standard input if `code` is undefined. */
  | {
      readonly kind: 'interpret';
      readonly call: string;
      readonly grammar: Grammar | undefined;
      readonly code?: string;
    };

const isOption = (word: string | undefined): boolean => word !== undefined && /^-|^\/[a-z]$/i.test(word);
const isKnownProgram = (name: string): boolean =>
  NETWORK_PROGRAMS.has(name) || INTERPRETERS.has(name) || WRAPPER_COMMANDS.has(name);
/** Options whose value is a payload, a setting or an output path, and therefore not the destination. */
const PAYLOAD_OPTION = joinPatterns([
  /^-[HdeoFuAXwmTbci]$/,
  /^--(?:header|data.*|json|referer|form|user.*|request|post-data)$/,
  /^--(?:output.*|write-out|max-time|connect-timeout|retry.*|timeout)$/,
  // PowerShell
  /^-(?:[Hh]eaders|[Bb]ody|[Oo]ut[Ff]ile|[Mm]ethod)$/,
]);

export function getCommandEffect(commandLine: readonly string[]): CommandEffect | undefined {
  const [programPath = '', ...args] = stripWrapperCommands(commandLine);
  const name = normalizeProgramName(programPath);
  if (name.includes(UNKNOWN_MARKER)) return getBrowserEffect(args);
  const program = NETWORK_PROGRAMS.get(name);
  const effect = (program && getNetworkEffect(name, program, args)) ?? getInterpreterEffect(name, args);
  return (
    effect ??
    (programPath.includes('/') ? { kind: 'run-file', call: DIRECT_EXECUTION_LABEL, file: programPath } : undefined)
  );
}

/** `uv run --with <package>` downloads the package before it runs the command. */
function isUvRunWithInstall([first = '', second, ...rest]: readonly string[]): boolean {
  const isOffline = rest.some((word) => OFFLINE_OPTIONS.test(word));
  return (
    normalizeProgramName(first) === 'uv' &&
    second === 'run' &&
    !isOffline &&
    rest.some((word) => /^--with(?:-requirements)?(?:=|$)/.test(word))
  );
}

/** Returns the file that a downloader writes: the value of its output option, or else the basename of the URL. */
function getOutputFile(name: string, args: readonly string[]): string | undefined {
  const outputOption = name === 'wget' ? /^(?:-[a-z]*O|--output-document)$/ : /^(?:-[a-zA-Z]*o|--output|-OutFile)$/i;
  const optionIndex = args.findIndex((word) => outputOption.test(word) && !(name === 'curl' && word.endsWith('O')));
  if (optionIndex >= 0) return args[optionIndex + 1];
  const usesRemoteName =
    name === 'wget' || args.some((word) => /^(?:-[A-NP-Za-z]*O[A-Za-z]*|--remote-name)$/.test(word));
  return usesRemoteName
    ? args
        .find(isUrl)
        ?.replace(/[?#].*/s, '')
        .split('/')
        .at(-1)
    : undefined;
}

/** Removes prefixes such as `sudo`, `timeout 5` and `python -m`. */
export function stripWrapperCommands(commandLine: readonly string[]): readonly string[] {
  let words = commandLine;
  for (;;) {
    const [first = '', second = ''] = words;
    const name = normalizeProgramName(first);
    const isUnknownProgram = first === UNKNOWN_MARKER || first === '';
    if (isUvRunWithInstall(words)) return words;
    if (name === 'command' && /^-[vV]/.test(second)) return [];
    if (
      second === '-m' &&
      (name.includes(UNKNOWN_MARKER) || INTERPRETERS.get(name) === 'python') &&
      NETWORK_PROGRAMS.has(words[2] ?? '')
    )
      words = words.slice(2);
    else if (isUnknownProgram && isKnownProgram(second) && !NETWORK_PROGRAMS.get(second)?.isAddressRequired)
      words = words.slice(1);
    else if (WRAPPER_COMMANDS.has(name) || WRAPPER_COMMANDS.has(`${name}+${second}`)) {
      const rest = words.slice(WRAPPER_COMMANDS.has(name) ? 1 : 2);
      const isWrapperArgument = (word: string, index: number): boolean =>
        isOption(word) ||
        /^(?:\w+=|[\d.]+[smh]?$)/.test(word) ||
        (isOption(rest[index - 1]) && !isKnownProgram(normalizeProgramName(word)));
      const commandIndex = rest.findIndex((word, index) => !isWrapperArgument(word, index));
      words = commandIndex < 0 ? [] : rest.slice(commandIndex);
    } else return words;
  }
}

/**
 * Returns the first of `subcommands` in `args`. A word after an option may be its value, so the search ends only at a
 * positional argument that follows no option.
 */
function findSubcommand(args: readonly string[], subcommands: readonly string[]): string | undefined {
  for (const [index, word] of args.entries()) {
    const secondWord = args.slice(index + 1).find((laterWord) => subcommands.includes(`${word}+${laterWord}`));
    if (secondWord !== undefined) return `${word} ${secondWord}`;
    if (subcommands.includes(word)) return word;
    if (!isOption(word) && !isOption(args[index - 1]) && word !== UNKNOWN_MARKER) break;
  }
  return undefined;
}

function getNetworkEffect(
  name: string,
  program: ProgramDefinition,
  args: readonly string[],
): CommandEffect | undefined {
  if (isUvRunWithInstall([name, ...args]))
    return { kind: 'network', call: 'uv run --with', endpoints: [undefined], addresses: [] };
  const isHelpRequest = /^(?:version|help|-[vVh])$/.test(args[0] ?? '') && args.length === 1;
  // Options after the package name belong to the package, not to the package runner.
  const ownArgs = /^(?:npx|bunx|pnpx|uvx)$/.test(name)
    ? args.slice(
        0,
        Math.max(
          1,
          args.findIndex((word) => !isOption(word)),
        ),
      )
    : args;
  if (isHelpRequest || args[0] === 'version' || ownArgs.some((word) => OFFLINE_OPTIONS.test(word))) return undefined;
  if (program.offlineSubcommands && findSubcommand(args, program.offlineSubcommands) !== undefined) return undefined;
  const subcommand = program.networkSubcommands ? findSubcommand(args, program.networkSubcommands) : '';
  // `nc -l` listens instead of connecting.
  const isListening =
    program.addressSyntax === 'host' && name.startsWith('n') && args.some((word) => /^-[a-km-z]*l[a-z]*$/.test(word));
  if (subcommand === undefined || isListening) return undefined;

  const endpoints = getExplicitEndpoints(program, args);
  if (program.isAddressRequired && endpoints.every((endpoint) => endpoint === undefined)) return undefined;
  return {
    kind: 'network',
    call: `${name} ${subcommand}`.trim(),
    endpoints: endpoints.length > 0 ? endpoints : [program.defaultHost],
    addresses: getAddresses(program, args),
    outputFile: program.addressSyntax === 'url' ? getOutputFile(name, args) : undefined,
  };
}

const getOperands = ({ networkSubcommands }: ProgramDefinition, args: readonly string[]): string[] =>
  args.filter(
    (word, index) =>
      !isOption(word) && !PAYLOAD_OPTION.test(args[index - 1] ?? '') && !networkSubcommands?.includes(word),
  );

/** Returns the URLs among the operands, or all operands if none has a URL scheme. */
function getAddresses(program: ProgramDefinition, args: readonly string[]): string[] {
  const operands = getOperands(program, args);
  return operands.some(isUrl) ? operands.filter(isUrl) : operands;
}

function getExplicitEndpoints(program: ProgramDefinition, args: readonly string[]): Endpoint[] {
  const { addressSyntax, isAddressRequired } = program;
  const operands = getOperands(program, args);
  const urls = operands.filter(isUrl).map(parseEndpoint);
  switch (addressSyntax) {
    case undefined:
      return [];
    case 'url':
      return urls.length > 0 || isAddressRequired
        ? urls
        : operands
            .filter((word) => /^[\w.-]+(?::[\d\uFFFC]+|\/|$)/.test(word) && !isLocalPath(word))
            .map(parseEndpoint)
            .filter(Boolean)
            .slice(0, 1);
    case 'host':
      return operands
        .filter((word) => !/^\d+$/.test(word) && !isLocalPath(word))
        .slice(0, 1)
        .map(parseEndpoint);
    case 'remote-path': {
      const remotes = operands
        .filter((word) => /^(?:[^\s/:][^\s/:@]*@[^\s/:]+|[\w-]+(?:\.[\w-]+)+):/.test(word))
        .map(parseEndpoint);
      const isLocalClone =
        args.includes('clone') &&
        isLocalPath(args.slice(args.indexOf('clone') + 1).find((word) => !isOption(word)) ?? '');
      return isLocalClone ? [LOCALHOST] : [...urls, ...remotes];
    }
    case 'option': {
      const hosts = args.flatMap(
        (word, index) => /^--host=(.*)/.exec(word)?.[1] ?? (/^(?:-h|--host)$/.test(args[index - 1] ?? '') ? word : []),
      );
      return [...urls, ...hosts.map(parseEndpoint), ...(args[0] === UNKNOWN_MARKER ? [undefined] : [])];
    }
  }
}

function getBrowserEffect(args: readonly string[]): CommandEffect | undefined {
  const pageUrl = args.filter((word) => !isOption(word)).at(-1);
  if (pageUrl === undefined || !args.some((word) => BROWSER_OPTIONS.test(word))) return undefined;
  return { kind: 'network', call: 'browser', endpoints: [parseEndpoint(pageUrl)], addresses: [pageUrl] };
}

function getInterpreterEffect(call: string, args: readonly string[]): CommandEffect | undefined {
  if (EVAL_COMMANDS.has(call)) {
    const code = args.filter((word) => !/^-command$/i.test(word)).join(' ');
    return { kind: 'interpret', call, grammar: EVAL_COMMANDS.get(call), code: code || undefined };
  }
  const grammar = INTERPRETERS.get(call);
  if (!grammar && !OTHER_INTERPRETERS.has(call) && !SOURCE_COMMANDS.has(call)) return undefined;
  const codeOption = grammar ? LANGUAGES[grammar].codeOption : DEFAULT_CODE_OPTION;
  for (const [index, word] of args.entries()) {
    // `pwsh -Command -` reads the code from standard input.
    if (codeOption.test(word) && args[index + 1] === '-') break;
    if (codeOption.test(word)) return { kind: 'interpret', call, grammar, code: args[index + 1] ?? '' };
    if (word === '-' || word === '/dev/stdin' || (grammar === 'bash' && /^-[a-rt-z]*s[a-z]*$/.test(word))) break;
    // A script file, which may be `<(curl …)`, or a module.
    const isScript = !isOption(word) && !isInterpreterArgument(call, word, args[index - 1]);
    if (isScript)
      return isDownloaded(createTextValue(word))
        ? { kind: 'interpret', call, grammar, code: word }
        : { kind: 'run-file', call, file: word };
  }
  return { kind: 'interpret', call, grammar };
}

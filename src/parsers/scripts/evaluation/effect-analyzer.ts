import { getOrCompute, groupBy } from '../../../core/collections.js';
import type { Span } from '../../../core/source-file.js';
import { getCommandEffect, stripWrapperCommands } from '../commands/command-effects.js';
import {
  DECODE_FUNCTIONS,
  DOWNLOAD_TO_FILE_FUNCTIONS,
  HIGHER_ORDER_FUNCTIONS,
  TEMPORARY_PATH_FUNCTIONS,
} from '../definitions/functions.js';
import { HOST_BY_ARGUMENT_NAME, RECEIVER_MATCHED_METHODS } from '../definitions/modules.js';
import { DECODE_OPTION_BY_PROGRAM, FILTER_PROGRAMS } from '../definitions/programs.js';
import type { Grammar } from '../language.js';
import type { CallNode, CommandNode, Expression, SyntaxAdapter } from '../syntax/ir.js';
import type { CallSite, SyntaxIndex } from '../syntax/syntax-index.js';
import { LOCALHOST, type NetworkDestination, parseEndpoint } from './addresses.js';
import { getDestination } from './call-destinations.js';
import { Evaluator } from './evaluator.js';
import { collectModuleExports, type ModuleExports } from './module-exports.js';
import {
  type AbstractValue,
  combineValues,
  createDownload,
  createTextValue,
  DECODED_HOST,
  type DownloadOrigin,
  expandCommandLines,
  getOrigin,
  getValueText,
  isDownloaded,
  joinLists,
  type ValueSet,
} from './values.js';

/** An effect of a call or command. Inside a wrapper function, `site` is the call that supplied the arguments. */
export type ScriptEffect = { readonly site?: Span } & (
  | ({ readonly kind: 'network'; readonly call: string } & NetworkDestination)
  | { readonly kind: 'remote-exec'; readonly call: string; readonly origin: DownloadOrigin }
  | { readonly kind: 'save'; readonly file: string; readonly origin: DownloadOrigin }
  | { readonly kind: 'run-file'; readonly call: string; readonly file: string }
  | { readonly kind: 'program'; readonly name: string }
  /** Code embedded in a string, which is analyzed recursively. */
  | { readonly kind: 'code'; readonly grammar: Grammar; readonly code: string }
);

/** Pairs each remote host of a destination with its addresses. */
function getRemoteOrigins({ endpoints, addresses }: NetworkDestination): DownloadOrigin[] {
  const addressesByHost = groupBy(addresses, parseEndpoint);
  return [...new Set(endpoints)]
    .filter((host) => host !== LOCALHOST)
    .flatMap((host) => (addressesByHost.get(host) ?? [addresses.join(' ')]).map((url) => ({ host, url })));
}

const createRemoteExecEffect = (call: string, download: AbstractValue): ScriptEffect => ({
  kind: 'remote-exec',
  call,
  origin: getOrigin(download),
});

const createSaveEffects = (file: string | undefined, origins: readonly DownloadOrigin[]): ScriptEffect[] =>
  file === undefined ? [] : origins.map((origin) => ({ kind: 'save', file, origin }));

/** Derives the effects of a script's calls and commands from the module and program definitions. */
export class EffectAnalyzer {
  readonly #evaluator: Evaluator;
  readonly #effects = new Map<CallNode | CommandNode, ScriptEffect[]>();
  readonly #temporaryPathIds = new Map<CallNode | CommandNode, number>();
  readonly #adapter: SyntaxAdapter;

  constructor(index: SyntaxIndex, importedValues: ModuleExports = new Map()) {
    this.#adapter = index.adapter;
    this.#evaluator = new Evaluator(index, { getCallResult: (node) => this.#getCallResult(node), importedValues });
  }

  getExports(): ModuleExports {
    return collectModuleExports(this.#evaluator);
  }

  *findEffects(): Generator<ScriptEffect & { readonly site: Span }> {
    for (const site of this.#evaluator.index.callSites) yield* this.#getCallSiteEffects(site);
  }

  #getCallSiteEffects({ node, start, end }: CallSite): (ScriptEffect & { readonly site: Span })[] {
    // The PowerShell adapter represents some calls as words of a command, so they are not call sites.
    const nestedCalls =
      node.kind === 'command'
        ? node.words.flatMap((word) => (word && 'kind' in word && word.kind === 'call' ? word : []))
        : [];
    return [node, ...nestedCalls]
      .flatMap((callNode) => this.#getEffects(callNode))
      .map((effect) => ({ ...effect, site: effect.site ?? { start, end } }));
  }

  #getEffects(node: CallNode | CommandNode): ScriptEffect[] {
    let effects = this.#effects.get(node);
    if (effects) return effects;
    // The empty entry terminates recursion.
    this.#effects.set(node, []);
    effects = node.kind === 'call' ? this.#getCallEffects(node) : this.#getCommandEffects(node);
    this.#effects.set(node, effects);
    return effects;
  }

  #getCallResult(node: CallNode | CommandNode): ValueSet | undefined {
    const origins = this.#getEffects(node).flatMap((effect) =>
      effect.kind === 'network' ? getRemoteOrigins(effect) : [],
    );
    if (origins.length > 0) return origins.map(createDownload);
    const calleeName = this.#evaluator.index.getCalleeName(node);
    // Each call returns a distinct local path.
    if (TEMPORARY_PATH_FUNCTIONS.has(calleeName))
      return [createTextValue(`/tmp/${getOrCompute(this.#temporaryPathIds, node, () => this.#temporaryPathIds.size)}`)];
    if (this.#isDecodingCall(node, calleeName)) {
      const downloads = (
        node.kind === 'call' ? this.#evaluator.evaluate(node.args[0]) : this.#getCommandInput(node)
      ).filter(isDownloaded);
      return downloads.length > 0 ? downloads : [createDownload({ host: DECODED_HOST })];
    }
    if (node.kind === 'call') return undefined;
    const name = calleeName.toLowerCase();
    if (FILTER_PROGRAMS.has(name)) return this.#getCommandInput(node);
    // `$(command -v gh)` and `$(echo "$text")` evaluate to their last word.
    return /^(?:which|command|echo|get-command)$/.test(name) ? this.#evaluator.evaluate(node.words.at(-1)) : undefined;
  }

  #isDecodingCall(node: CallNode | CommandNode, name: string): boolean {
    const hasMatchingWord = (words: readonly Expression[], pattern: RegExp | undefined): boolean =>
      pattern !== undefined &&
      words.some((word) => this.#evaluator.evaluate(word).some((value) => pattern.test(getValueText(value))));
    if (node.kind === 'command') return hasMatchingWord(node.words.slice(1), DECODE_OPTION_BY_PROGRAM.get(name));
    return DECODE_FUNCTIONS.has(name) || (name === 'from' && hasMatchingWord(node.args.slice(1), /^(?:base64|hex)$/));
  }

  #getCommandEffects(command: CommandNode): ScriptEffect[] {
    const evaluator = this.#evaluator;
    const name = evaluator.index.getCalleeName(command);
    // A shell function with a program's name usually wraps that program. Its body is analyzed instead of the call.
    if (
      evaluator.index.scopes.functions.has(name) ||
      (name !== '' && /^(?:echo|printf|cd|exit|return|shift|set)$/.test(name))
    )
      return [];
    return this.#getCommandLineEffects(evaluator.evaluateList(command.words), () => this.#getCommandInput(command));
  }

  #getCommandInput({ id }: CommandNode): ValueSet {
    const input = this.#evaluator.index.scopes.commandInputs.get(id);
    return input ? this.#evaluator.evaluate(input) : [];
  }

  #getCommandLineEffects(lists: ValueSet, getInput: () => ValueSet): ScriptEffect[] {
    return lists.flatMap(expandCommandLines).flatMap(({ words, site }) => {
      const [name = ''] = stripWrapperCommands(words);
      const effects: ScriptEffect[] = [{ kind: 'program', name }, ...this.#getProgramEffects(words, getInput)];
      return effects.map((effect) => ({ ...effect, site: site ?? effect.site }));
    });
  }

  #getProgramEffects(words: readonly string[], getInput: () => ValueSet): ScriptEffect[] {
    if (words[0] === 'tee') return createSaveEffects(words.at(-1), getInput().filter(isDownloaded).map(getOrigin));
    const effect = getCommandEffect(words);
    if (effect?.kind === 'network') return [effect, ...createSaveEffects(effect.outputFile, getRemoteOrigins(effect))];
    if (effect?.kind !== 'interpret') return effect ? [effect] : [];
    const { call, grammar, code } = effect;
    return (code === undefined ? getInput() : [createTextValue(code)]).flatMap((value): ScriptEffect[] => {
      if (isDownloaded(value)) return [createRemoteExecEffect(call, value)];
      return grammar ? [{ kind: 'code', grammar, code: getValueText(value), site: value.site }] : [];
    });
  }

  #getCallEffects(call: CallNode): ScriptEffect[] {
    const evaluator = this.#evaluator;
    const name = evaluator.index.getCalleeName(call);
    const apiEffects = this.#getApiEffects(call, evaluator.evaluate(call.callee));
    if (apiEffects.length > 0) return apiEffects;

    const matchedMethod = RECEIVER_MATCHED_METHODS.get(name);
    if (matchedMethod?.receiver.test(this.#getReceiverName(call)))
      return [{ kind: 'network', call: name, ...getDestination(evaluator, matchedMethod.module, call, []) }];
    const hostArgument = [...call.namedArgs.keys()].find((key) => Object.hasOwn(HOST_BY_ARGUMENT_NAME, key));
    if (hostArgument !== undefined)
      return [{ kind: 'network', call: name, endpoints: [HOST_BY_ARGUMENT_NAME[hostArgument]], addresses: [] }];
    if (!HIGHER_ORDER_FUNCTIONS.has(name)) return [];
    const callbacks = [...call.args, ...call.namedArgs.values()].slice(0, 2);
    return callbacks.flatMap((callee, index) =>
      this.#getApiEffects({ ...call, callee, args: call.args.slice(index + 1) }, evaluator.evaluate(callee)),
    );
  }

  #getReceiverName({ callee }: CallNode): string {
    const method = this.#evaluator.index.toIrNode(callee);
    const receiver = this.#evaluator.index.toIrNode(method.kind === 'member' ? method.object : undefined);
    return 'name' in receiver ? receiver.name : '';
  }

  #getApiEffects(call: CallNode, callees: ValueSet): ScriptEffect[] {
    const evaluator = this.#evaluator;
    return callees.flatMap((callee): ScriptEffect[] => {
      const module = callee.kind === 'api' ? this.#adapter.modules.findModuleForCall(callee.path) : undefined;
      if (!module || callee.kind !== 'api') return [];
      const name = callee.path.replaceAll('()', '');
      switch (module.effect) {
        case 'network':
          return this.#getRequestEffects(name, call, getDestination(evaluator, module, call, callee.factoryCalls));
        case 'run':
          return evaluator
            .evaluate(call.args[0])
            .filter(isDownloaded)
            .map((download) => createRemoteExecEffect(name, download));
        case 'spawn':
          return this.#getSpawnEffects(name, call);
      }
    });
  }

  #getRequestEffects(name: string, call: CallNode, destination: NetworkDestination): ScriptEffect[] {
    const files = DOWNLOAD_TO_FILE_FUNCTIONS.has(this.#evaluator.index.getCalleeName(call))
      ? this.#evaluator.evaluate(call.args[1])
      : [];
    return [
      { kind: 'network', call: name, ...destination },
      ...files.flatMap((file) => createSaveEffects(getValueText(file), getRemoteOrigins(destination))),
    ];
  }

  /** The command may be a shell string, a list, a program and an argument list, or one argument for each word. */
  #getSpawnEffects(name: string, call: CallNode): ScriptEffect[] {
    const evaluator = this.#evaluator;
    const getInput = (): ValueSet =>
      call.namedArgs.has('input') ? evaluator.evaluate(call.namedArgs.get('input')) : [];
    if (name.endsWith('_exec')) return this.#getCommandLineEffects(evaluator.evaluateList(call.args), getInput);
    const unwrapField = (values: ValueSet, key: string): ValueSet =>
      values.flatMap((value) =>
        value.kind === 'record' && value.fields.has(key) ? evaluator.evaluate(value.fields.get(key)) : value,
      );
    const programs = unwrapField(evaluator.evaluate(call.args[0] ?? call.namedArgs.get('args')), 'cmd');
    const argumentLists = call.args[1]
      ? unwrapField(evaluator.evaluate(call.args[1]), 'args').filter(({ kind }) => kind === 'list')
      : [];
    return programs.flatMap((program): ScriptEffect[] => {
      // In a wrapper function, a program is paired only with the arguments from the same call site.
      const matchingLists = argumentLists.filter(
        ({ site }) => !site || !program.site || site.start === program.site.start,
      );
      if (program.kind === 'list' || matchingLists.length > 0)
        return this.#getCommandLineEffects(
          matchingLists.length > 0 ? combineValues([program], matchingLists, joinLists) : [program],
          getInput,
        );
      if (isDownloaded(program)) return [createRemoteExecEffect(name, program)];
      return [{ kind: 'code', grammar: 'bash', code: getValueText(program), site: program.site }];
    });
  }
}

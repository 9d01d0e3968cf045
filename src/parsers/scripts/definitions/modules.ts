import { memoize } from '../../../core/collections.js';
import { splitOnWhitespace } from '../word-list.js';

/** Specifies which calls into a module access the network, spawn a process or evaluate code. */
export interface ModuleDefinition {
  /** Unqualified function and method names. `*` matches any call, and `.*` any method of an object from the module. */
  readonly calls: readonly string[];
  readonly effect: 'network' | 'spawn' | 'run';
  /** The first argument is the destination address. */
  readonly hasAddressArgument?: true;
  /** The destination if the call specifies none. */
  readonly defaultHost?: string;
  /** The address may be relative to the current web page. */
  readonly isPageRelative?: true;
  /** The call opens a local file unless its argument is a literal URL. */
  readonly isUrlRequired?: true;
}

/** One language's module definitions, by name. A name without a dot may also be a built-in function. */
export class ModuleRegistry {
  readonly definitions: ReadonlyMap<string, ModuleDefinition>;

  /** `sdkNamePattern` matches the name prefix of vendor SDKs that are not listed in `modules`. */
  constructor(
    modules: Readonly<Record<string, ModuleDefinition>>,
    readonly sdkNamePattern?: RegExp,
  ) {
    this.definitions = new Map(Object.entries(modules));
  }

  /** A script can use a module only if it contains all of `nameIdentifiers` and all of one `callIdentifiers` entry. */
  readonly getPrefilters = memoize(() =>
    Array.from(this.definitions, ([name, module]) => ({
      module,
      nameIdentifiers: extractIdentifiers(name),
      callIdentifiers: module.calls.map(extractIdentifiers),
    })),
  );

  #findModuleName(path: string): string | undefined {
    const prefixEnds = Array.from(path.matchAll(/[./(]|$/g), ({ index }) => index).reverse();
    return prefixEnds.map((end) => path.slice(0, end)).find((prefix) => this.definitions.has(prefix));
  }

  #findModule(path: string): ModuleDefinition | undefined {
    const name = this.#findModuleName(path);
    if (name !== undefined) return this.definitions.get(name);
    return this.sdkNamePattern?.exec(path)?.index === 0 ? defineSdk() : undefined;
  }

  hasModule(path: string): boolean {
    return this.#findModule(path) !== undefined;
  }

  /** Returns the module of `path`, such as `requests.Session().get`, if calling `path` has the module's effect. */
  findModuleForCall(path: string): ModuleDefinition | undefined {
    const module = this.#findModule(path);
    if (!module) return undefined;
    const name = path === this.#findModuleName(path) ? path : path.slice(path.lastIndexOf('.') + 1);
    const isMethod = path.includes('()') && /^[a-z_]/.test(name) && !OFFLINE_METHODS.has(name);
    const { calls } = module;
    return calls.includes(name) || calls.includes('*') || (isMethod && calls.includes('.*')) ? module : undefined;
  }
}

export const extractIdentifiers = (code: string): string[] => code.match(/[\w$][\w$-]*/g) ?? [];

export const HTTP_METHOD_NAMES = 'get post put patch delete head options request stream';

/** Defines a module whose `calls` connect to their URL or host argument. */
export const defineUrlClient = (calls: string): ModuleDefinition => ({
  calls: splitOnWhitespace(calls),
  effect: 'network',
  hasAddressArgument: true,
});
/** Like `defineUrlClient`, but the destination defaults to localhost. */
export const defineLocalClient = (calls: string): ModuleDefinition => ({
  ...defineUrlClient(calls),
  defaultHost: 'localhost',
});
/** Defines a module whose `calls` connect to the library's own service. */
export const defineServiceClient = (calls: string, defaultHost?: string): ModuleDefinition => ({
  calls: splitOnWhitespace(calls),
  effect: 'network',
  defaultHost,
});
/** Defines a module in which every client method, and each of `additionalCalls`, sends a request. */
export const defineSdk = (defaultHost?: string, additionalCalls = ''): ModuleDefinition =>
  defineServiceClient(`.* ${additionalCalls}`, defaultHost);

export const defineProcessSpawner = (calls: string): ModuleDefinition => ({
  calls: splitOnWhitespace(calls),
  effect: 'spawn',
});
export const defineCodeEvaluator = (calls: string): ModuleDefinition => ({
  calls: splitOnWhitespace(calls),
  effect: 'run',
});

/** SDK methods that send no request. */
const OFFLINE_METHODS: ReadonlySet<string> = new Set(
  splitOnWhitespace(
    'client resource Session close aclose destroy with_options get_paginator model_dump dict json toString on setLevel',
  ),
);

/** Methods that are matched by the receiver's name, because the receiver is often created in another file. */
export const RECEIVER_MATCHED_METHODS: ReadonlyMap<
  string,
  { readonly receiver: RegExp; readonly module: ModuleDefinition }
> = new Map([
  ['from_pretrained', { receiver: /^/, module: defineServiceClient('*', 'huggingface.co') }],
  ['goto', { receiver: /(?:page|tab|browser|frame)\d?$|^p$/i, module: defineUrlClient('*') }],
  ['addScriptTag', { receiver: /page$/i, module: defineUrlClient('*') }],
]);
/** Any call with one of these keyword arguments downloads from the corresponding host. */
export const HOST_BY_ARGUMENT_NAME: Readonly<Record<string, string>> = { huggingface_repo_id: 'huggingface.co' };

import { LIMITS } from '../../../core/limits.js';
import {
  ARGUMENT_PRESERVING_FUNCTIONS,
  DYNAMIC_IMPORT_FUNCTIONS,
  ENVIRONMENT_GETTERS,
  FILE_URL_FUNCTIONS,
  RECEIVER_PRESERVING_METHODS,
} from '../definitions/functions.js';
import { type CallNode, type CommandNode, type Expression, type IrNode } from '../syntax/ir.js';
import { type Variable } from '../syntax/scopes.js';
import { ComplexityLimitError, SyntaxIndex } from '../syntax/syntax-index.js';
import {
  type AbstractValue,
  addValues,
  combineValues,
  createTextValue,
  estimateValueSize,
  flattenToText,
  getValueText,
  isDownloaded,
  joinLists,
  joinTexts,
  limitValues,
  splitValueIntoWords,
  UNKNOWN_MARKER,
  UNKNOWN_VALUES,
  type ValueSet,
} from './values.js';

/** The inputs of an `Evaluator` that come from outside the script. */
export interface EvaluationContext {
  /** Returns the result of a call with known semantics, such as a download, or undefined for any other call. */
  getCallResult(node: CallNode | CommandNode): ValueSet | undefined;
  /** The exports of the skill's other modules, by qualified name. */
  readonly importedValues?: ReadonlyMap<string, ValueSet>;
}

const MAX_EVALUATION_DEPTH = 60;
const MAX_API_PATH_LENGTH = 300;
const EMPTY_LIST: ValueSet = [{ kind: 'list', items: [] }];

/** Computes the possible values of a script's expressions, following its variables, imports and functions. */
export class Evaluator {
  readonly #values = new Map<IrNode | Variable, ValueSet>();
  #depth = 0;
  #characterCount = 0;

  constructor(
    readonly index: SyntaxIndex,
    private readonly context: EvaluationContext,
  ) {}

  isCalled(name: string): boolean {
    return this.index.callSitesByName.has(name);
  }

  evaluate(expression: Expression): ValueSet {
    const node = this.index.toIrNode(expression);
    return this.#evaluateCached(node, () => this.#evaluate(node));
  }

  /** Evaluates to lists, with spread items spliced in. */
  evaluateList(items: readonly Expression[]): ValueSet {
    return items.reduce((lists: ValueSet, item) => {
      const { kind } = this.index.toIrNode(item);
      const values = this.evaluate(item);
      return combineValues(
        lists,
        kind === 'spread' || kind === 'split' ? values : [{ kind: 'list', items: [values] }],
        joinLists,
      );
    }, EMPTY_LIST);
  }

  #evaluateCached(key: IrNode | Variable, compute: () => ValueSet): ValueSet {
    const cachedValues = this.#values.get(key);
    if (cachedValues) return cachedValues;
    if (this.#depth >= MAX_EVALUATION_DEPTH) return UNKNOWN_VALUES;
    // A recursive reference evaluates to the empty set.
    this.#values.set(key, []);
    this.#depth++;
    const values = limitValues(compute());
    this.#depth--;
    for (const value of values) this.#characterCount += estimateValueSize(value);
    if (this.#characterCount > LIMITS.scriptValueCharacters) throw new ComplexityLimitError();
    this.#values.set(key, values);
    return values;
  }

  #evaluateAll(expressions: readonly Expression[]): ValueSet {
    return expressions.flatMap((expression) => this.evaluate(expression));
  }

  #evaluate(node: IrNode): ValueSet {
    switch (node.kind) {
      case 'text':
        return node.parts.reduce(
          (texts: ValueSet, part) =>
            combineValues(texts, typeof part === 'string' ? [createTextValue(part)] : this.evaluate(part), joinTexts),
          [createTextValue('')],
        );
      case 'sum':
        return node.items.map((item) => this.evaluate(item)).reduce((a, b) => combineValues(a, b, addValues));
      case 'union':
        return this.#evaluateAll(node.items);
      case 'list':
        return this.evaluateList(node.items);
      case 'record':
        return [node];
      case 'spread':
        return this.evaluate(node.operand);
      case 'split':
        return this.evaluate(node.operand).map(splitValueIntoWords);
      case 'element':
        return this.evaluate(node.operand).flatMap((value) =>
          value.kind === 'list'
            ? value.items.flat()
            : value.kind === 'record'
              ? this.#evaluateAll([...value.fields.values()])
              : this.#evaluateMember(value, '[]'),
        );
      case 'module':
        return this.#getImportedValues(node.name) ?? [{ kind: 'api', path: node.name, factoryCalls: [] }];
      case 'instance':
        return this.evaluate(node.operand).flatMap((type) =>
          type.kind === 'api' && type.path.includes('.') ? { ...type, path: `${type.path}()` } : [],
        );
      case 'member':
        return this.evaluate(node.object).flatMap((object) => this.#evaluateMember(object, node.name));
      case 'name':
        return this.#evaluateVariable(node.name, node.offset);
      case 'argument':
        return this.#evaluateArgument(node);
      case 'call':
        return this.context.getCallResult(node) ?? this.#evaluateCall(node);
      case 'command':
        return this.context.getCallResult(node) ?? UNKNOWN_VALUES;
      case 'unknown':
        return UNKNOWN_VALUES;
    }
  }

  #evaluateVariable(name: string, offset: number): ValueSet {
    const variable = this.index.scopes.findVariable(name, offset);
    // A name that the script does not define is a built-in.
    if (!variable)
      return this.index.scopes.functions.has(name) ? UNKNOWN_VALUES : [{ kind: 'api', path: name, factoryCalls: [] }];
    return this.#evaluateCached(variable, () =>
      variable.appendedValues.reduce(
        (values: ValueSet, appendedValue) => combineValues(values, this.evaluate(appendedValue), addValues),
        this.#evaluateAll(variable.values),
      ),
    );
  }

  #evaluateMember(object: AbstractValue, name: string): ValueSet {
    if (object.kind === 'record')
      return object.fields.has(name) ? this.evaluate(object.fields.get(name)) : UNKNOWN_VALUES;
    if (object.kind !== 'api') return isDownloaded(object) || name === 'href' ? [object] : UNKNOWN_VALUES;
    if (name === 'default') return [object];
    const path = /^(?:globalThis|window|global)$/.test(object.path) ? name : `${object.path}.${name}`;
    return path.length > MAX_API_PATH_LENGTH
      ? UNKNOWN_VALUES
      : (this.#getImportedValues(path) ?? [{ ...object, path }]);
  }

  #getImportedValues(path: string): ValueSet | undefined {
    return this.context.importedValues?.get(path.replace(/^\.+(?!\.?\/)/, ''));
  }

  #evaluateArgument({ definition, parameter }: IrNode & { kind: 'argument' }): ValueSet {
    const callSites = definition.name === undefined ? undefined : this.index.callSitesByName.get(definition.name);
    return (callSites ?? [undefined]).flatMap((site) => {
      if (!site) return UNKNOWN_VALUES;
      const { node } = site;
      const args = node.kind === 'call' ? node.args : node.words.slice(1);
      const argument =
        (node.kind === 'call' ? node.namedArgs.get(parameter.name) : undefined) ?? args[parameter.position];
      const values = parameter.isRest
        ? this.evaluateList(args.slice(parameter.position))
        : argument
          ? this.evaluate(argument)
          : [];
      return values.map((value) => ({ ...value, site: value.site ?? site }));
    });
  }

  #evaluateCall(call: CallNode): ValueSet {
    const name = this.index.getCalleeName(call);
    const callee = this.index.toIrNode(call.callee);
    const localFunction = callee.kind === 'name' ? this.index.scopes.functions.get(name) : undefined;
    if (localFunction?.returnValues.length) return this.#evaluateAll(localFunction.returnValues);
    const receivers = callee.kind === 'member' ? this.evaluate(callee.object) : [];
    if (receivers.some(isDownloaded)) return receivers.filter(isDownloaded);
    if (FILE_URL_FUNCTIONS.has(name)) return [createTextValue(`file://${UNKNOWN_MARKER}`)];
    const [first, second] = call.args;
    if (
      ENVIRONMENT_GETTERS.has(name) &&
      receivers.every((value) => value.kind === 'api' && /^(?:os|os\.environ)$/.test(value.path))
    ) {
      return [...UNKNOWN_VALUES, ...(second ? this.evaluate(second) : [])];
    }
    if (DYNAMIC_IMPORT_FUNCTIONS.has(name))
      return this.evaluate(first).map((module) => ({ kind: 'api', path: getValueText(module), factoryCalls: [] }));
    if (name === 'URL' && second) return this.evaluate(second);
    if (name === 'join' && receivers.length > 0 && receivers.every(({ kind }) => kind !== 'api')) {
      return [...receivers, ...this.evaluate(first)].flatMap((value) =>
        value.kind === 'list' ? createTextValue(flattenToText(value)) : [],
      );
    }
    if (name === 'split')
      return (receivers[0]?.kind === 'api' ? this.evaluate(first) : receivers).map(splitValueIntoWords);
    if (name === 'format')
      return receivers.map((value) =>
        createTextValue(getValueText(value).replace(/\{\w*\}|%(?:\(\w+\))?[sd]/g, UNKNOWN_MARKER)),
      );
    if (RECEIVER_PRESERVING_METHODS.has(name) && receivers.length > 0) return receivers;
    if (ARGUMENT_PRESERVING_FUNCTIONS.has(name)) return this.evaluate(first ?? call.namedArgs.get('url'));
    return this.evaluate(callee).flatMap((value) =>
      value.kind === 'api'
        ? (this.#getImportedValues(`${value.path}()`) ?? {
            kind: 'api',
            path: `${value.path}()`,
            factoryCalls: [...value.factoryCalls, call],
          })
        : UNKNOWN_VALUES,
    );
  }
}

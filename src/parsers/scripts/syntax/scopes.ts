import type { Node } from 'web-tree-sitter';
import { getOrCompute } from '../../../core/collections.js';
import { findUpperBound } from '../../../core/source-file.js';
import type { Expression, FunctionDefinition, ScopeBuilder } from './ir.js';

/** Every value that is assigned or appended to a variable. The analysis is flow-insensitive. */
export interface Variable {
  readonly values: Expression[];
  readonly appendedValues: Expression[];
}

interface Scope extends FunctionDefinition {
  readonly start: number;
  readonly end: number;
  readonly parent?: Scope;
  readonly variables: Map<string, Variable>;
}

/** Functions nested more deeply share their parent's scope, which bounds the cost of a lookup. */
const MAX_SCOPE_DEPTH = 64;

const createVariable = (): Variable => ({ values: [], appendedValues: [] });

/** A script's variables and functions. Definitions must be added in source order. */
export class ScopeTree implements ScopeBuilder {
  readonly #global: Scope = { name: undefined, returnValues: [], start: 0, end: Infinity, variables: new Map() };
  readonly #scopes: Scope[] = [];
  readonly #depths = new Map<Scope, number>();
  readonly #scopeByNodeId = new Map<number, Scope>();
  /** The standard input of each command, by node id. */
  readonly commandInputs = new Map<number, Expression>();
  readonly functions = new Map<string, FunctionDefinition>();
  readonly globals: ReadonlyMap<string, Variable> = this.#global.variables;

  enterFunction(node: Node, name: string | undefined): FunctionDefinition {
    return getOrCompute(this.#scopeByNodeId, node.id, () => {
      const parent = this.#findScope(node.startIndex);
      const depth = (this.#depths.get(parent) ?? 0) + 1;
      if (depth > MAX_SCOPE_DEPTH) return parent;
      const scope: Scope = {
        name,
        returnValues: [],
        start: node.startIndex,
        end: node.endIndex,
        parent,
        variables: new Map(),
      };
      this.#scopes.push(scope);
      this.#depths.set(scope, depth);
      if (name !== undefined) this.functions.set(name, scope);
      return scope;
    });
  }

  declareVariable(name: string, offset: number, ...values: Expression[]): void {
    getOrCompute(this.#findScope(offset).variables, name, createVariable).values.push(...values);
  }

  assignVariable(name: string, offset: number, value: Expression): void {
    (this.findVariable(name, offset) ?? getOrCompute(this.#global.variables, name, createVariable)).values.push(value);
  }

  appendToVariable(name: string, offset: number, value: Expression): void {
    this.findVariable(name, offset)?.appendedValues.push(value);
  }

  declareGlobal(name: string, offset: number): void {
    this.#findScope(offset).variables.set(name, getOrCompute(this.#global.variables, name, createVariable));
  }

  addReturnValue(offset: number, value: Expression): void {
    this.#findScope(offset).returnValues.push(value);
  }

  setCommandInput(command: Node | null | undefined, input: Expression): void {
    if (command) this.commandInputs.set(command.id, input);
  }

  findVariable(name: string, offset: number): Variable | undefined {
    for (let scope: Scope | undefined = this.#findScope(offset); scope; scope = scope.parent) {
      const variable = scope.variables.get(name);
      if (variable) return variable;
    }
    return undefined;
  }

  #findScope(offset: number): Scope {
    let scope = this.#scopes[findUpperBound(this.#scopes, offset, ({ start }) => start) - 1];
    while (scope && scope.end <= offset) scope = scope.parent;
    return scope ?? this.#global;
  }
}

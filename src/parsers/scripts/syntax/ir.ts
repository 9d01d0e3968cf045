import type { Node } from 'web-tree-sitter';
import type { ModuleRegistry } from '../definitions/modules.js';

/** An unconverted syntax node or an IR node. Null and undefined represent an unknown value. */
export type Expression = Node | IrNode | null | undefined;

export interface CallNode {
  readonly kind: 'call';
  readonly callee: Expression;
  readonly args: readonly Expression[];
  readonly namedArgs: ReadonlyMap<string, Expression>;
}

export interface CommandNode {
  readonly kind: 'command';
  readonly words: readonly Expression[];
  /** The syntax node's id, which is the key into `ScopeTree.commandInputs`. */
  readonly id: number;
}

/** The language-independent intermediate representation (IR) of an expression. */
export type IrNode =
  | CallNode
  | CommandNode
  | { readonly kind: 'text'; readonly parts: readonly (string | Expression)[] }
  | { readonly kind: 'name'; readonly name: string; readonly offset: number }
  | { readonly kind: 'module'; readonly name: string }
  | { readonly kind: 'member'; readonly object: Expression; readonly name: string }
  | { readonly kind: 'list' | 'union' | 'sum'; readonly items: readonly Expression[] }
  | { readonly kind: 'record'; readonly fields: ReadonlyMap<string, Expression> }
  /**
   * `spread` splices a list, `split` also splits text on whitespace, `element` is any item of a collection, and
   * `instance` is a value of the type `operand`.
   */
  | {
      readonly kind: 'spread' | 'split' | 'element' | 'instance';
      readonly operand: Expression;
      readonly index?: Expression;
    }
  | { readonly kind: 'argument'; readonly definition: FunctionDefinition; readonly parameter: Parameter }
  | { readonly kind: 'unknown' };

export interface Parameter {
  readonly name: string;
  readonly position: number;
  /** The parameter collects all arguments from `position` on into a list. */
  readonly isRest?: boolean;
}

/** A function that the script defines. Its call sites are looked up by `name`. */
export interface FunctionDefinition {
  readonly name: string | undefined;
  readonly returnValues: Expression[];
}

/** Receives a script's definitions from a `SyntaxAdapter`. `offset` is the source position, and selects the scope. */
export interface ScopeBuilder {
  /** Opens a scope that extends to the end of `node`. */
  enterFunction(node: Node, name: string | undefined): FunctionDefinition;
  declareVariable(name: string, offset: number, ...values: Expression[]): void;
  /** Assigns to the innermost variable called `name`, or creates a global variable. */
  assignVariable(name: string, offset: number, value: Expression): void;
  appendToVariable(name: string, offset: number, value: Expression): void;
  /** Binds `name` to the global variable in the scope at `offset`. */
  declareGlobal(name: string, offset: number): void;
  addReturnValue(offset: number, value: Expression): void;
  /** Records the standard input of `command`: the previous pipeline stage or a here-document. */
  setCommandInput(command: Node | null | undefined, input: Expression): void;
}

/** Converts one language's syntax trees to the IR. Visitors and converters are keyed by node type. */
export interface SyntaxAdapter {
  readonly definitionVisitors: Readonly<Record<string, (node: Node, scopes: ScopeBuilder) => void>>;
  readonly converters: Readonly<Record<string, (node: Node) => Expression>>;
  /** The node types that may be a call or a command. */
  readonly callNodeTypes: readonly string[];
  readonly modules: ModuleRegistry;
}

export const UNKNOWN_NODE: IrNode = { kind: 'unknown' };

export const createTextNode = (...parts: (string | Expression)[]): IrNode => ({ kind: 'text', parts });
export const createUnionNode = (...items: Expression[]): IrNode => ({ kind: 'union', items });
export const createNameNode = (node: Node, name = node.text): IrNode => ({
  kind: 'name',
  name,
  offset: node.startIndex,
});
export const getChildByField = (node: Node | null | undefined, name: string): Node | null =>
  node?.childForFieldName(name) ?? null;
export const getOperandNodes = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.filter(({ type }) => type !== 'comment') ?? [];
export const getFirstOperand = (node: Node): Expression => getOperandNodes(node)[0];

/** Converts a string literal to a text node, without its quotes and with `interpolations` as expressions. */
export function createInterpolatedNode(node: Node, interpolations: readonly Node[], quoteLength: number): IrNode {
  const source = node.text;
  const parts: (string | Expression)[] = [];
  let offset = quoteLength;
  for (const part of interpolations) {
    // A shell expansion node can include the whitespace before it.
    const leadingSpaceLength = part.text.length - part.text.trimStart().length;
    parts.push(source.slice(offset, part.startIndex + leadingSpaceLength - node.startIndex), part);
    offset = part.endIndex - node.startIndex;
  }
  return { kind: 'text', parts: [...parts, source.slice(offset, source.length - quoteLength)] };
}

export function definePipeline(node: Node, scopes: ScopeBuilder): void {
  const stages = getOperandNodes(node);
  stages.slice(1).forEach((stage, index) => {
    scopes.setCommandInput(getChildByField(stage, 'body') ?? stage, stages[index]);
  });
}

import type { Node } from 'web-tree-sitter';
import { getOrCompute } from '../../../core/collections.js';
import { LIMITS } from '../../../core/limits.js';
import type { Span } from '../../../core/source-file.js';
import { APPEND_METHODS } from '../definitions/functions.js';
import {
  type CallNode,
  type CommandNode,
  type Expression,
  type IrNode,
  type SyntaxAdapter,
  UNKNOWN_NODE,
} from './ir.js';
import { ScopeTree } from './scopes.js';

export interface CallSite extends Span {
  readonly node: CallNode | CommandNode;
}

/** Aborts the analysis of a script that exceeds a complexity limit. */
export class ComplexityLimitError extends Error {}

const MAX_WRAPPER_DEPTH = 600;

/** A script's calls, variables and functions in the IR. It is the input of every script analysis. */
export class SyntaxIndex {
  /** Every call and command, in source order. */
  readonly callSites: CallSite[] = [];
  readonly scopes = new ScopeTree();
  /** Keyed by the result of `getCalleeName`. */
  readonly callSitesByName = new Map<string, CallSite[]>();
  readonly #irNodes = new Map<number, IrNode>();

  constructor(
    readonly root: Node,
    readonly adapter: SyntaxAdapter,
  ) {
    for (const node of root.descendantsOfType([
      ...new Set([...Object.keys(adapter.definitionVisitors), ...adapter.callNodeTypes]),
    ])) {
      if (!node.isNamed) continue;
      const { type } = node;
      adapter.definitionVisitors[type]?.(node, this.scopes);
      const irNode = adapter.callNodeTypes.includes(type) ? this.toIrNode(node) : UNKNOWN_NODE;
      if (irNode.kind === 'call' || irNode.kind === 'command')
        this.#addCallSite({ node: irNode, start: node.startIndex, end: node.endIndex });
    }
  }

  toIrNode(expression: Expression): IrNode {
    if (!expression || 'kind' in expression) return expression ?? UNKNOWN_NODE;
    return getOrCompute(this.#irNodes, expression.id, () => {
      let current: Expression = expression;
      for (let depth = 0; current && !('kind' in current) && depth < MAX_WRAPPER_DEPTH; depth++) {
        const converted: Expression = this.adapter.converters[current.type]?.(current);
        current = converted && !('kind' in converted) ? (this.#irNodes.get(converted.id) ?? converted) : converted;
      }
      return current && 'kind' in current ? current : UNKNOWN_NODE;
    });
  }

  /** Returns the unqualified name of the callee: `get` for `session.get(url)`. */
  getCalleeName(node: CallNode | CommandNode): string {
    const callee = this.toIrNode(node.kind === 'call' ? node.callee : node.words[0]);
    if (callee.kind === 'name' || callee.kind === 'member') return callee.name.slice(callee.name.lastIndexOf('.') + 1);
    return callee.kind === 'text' && callee.parts.length === 1 && typeof callee.parts[0] === 'string'
      ? callee.parts[0]
      : '';
  }

  #addCallSite(site: CallSite): void {
    if (this.callSites.push(site) > LIMITS.scriptCalls) throw new ComplexityLimitError();
    const { node } = site;
    const name = this.getCalleeName(node);
    getOrCompute(this.callSitesByName, name, (): CallSite[] => []).push(site);
    if (node.kind !== 'call' || !APPEND_METHODS.has(name)) return;
    const callee = this.toIrNode(node.callee);
    const list = callee.kind === 'member' ? this.toIrNode(callee.object) : UNKNOWN_NODE;
    if (list.kind === 'name')
      this.scopes.appendToVariable(
        list.name,
        list.offset,
        name === 'extend' ? node.args[0] : { kind: 'list', items: node.args },
      );
  }
}

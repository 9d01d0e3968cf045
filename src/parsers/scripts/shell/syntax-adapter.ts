import type { Node } from 'web-tree-sitter';
import { ModuleRegistry } from '../definitions/modules.js';
import {
  createInterpolatedNode,
  createNameNode,
  createTextNode,
  createUnionNode,
  definePipeline,
  type Expression,
  getChildByField,
  getFirstOperand,
  getOperandNodes,
  type IrNode,
  type ScopeBuilder,
  type SyntaxAdapter,
  UNKNOWN_NODE,
} from '../syntax/ir.js';

const MAX_POSITIONAL_PARAMETERS = 9;
const isExpansion = ({ type }: Node): boolean => /expansion|substitution/.test(type);

const isOutputRedirect = (node: Node): boolean =>
  node.type === 'file_redirect' && /^1?>(?!&| *\/dev\/)/.test(node.text);

/** Matches `< <(command)`. */
const isSubstitutedInput = (node: Node): boolean => node.type === 'file_redirect' && /^0?< +<\(/.test(node.text);

/** An unquoted expansion undergoes word splitting. `"$@"` and `"${list[@]}"` expand to one word for each item. */
function convertWord(node: Node | null | undefined): Expression {
  if (node && isExpansion(node)) return { kind: 'split', operand: node };
  return node && /^"\$(?:@|\{(?:@|\w+\[@\])\})"$/.test(node.text.slice(0, 200))
    ? { kind: 'spread', operand: node.firstNamedChild }
    : node;
}

function defineHereDocument(statement: Node, command: Node | null, scopes: ScopeBuilder): void {
  const redirect = getOperandNodes(statement).find(({ type }) => type.startsWith('here'));
  const body = getOperandNodes(redirect).find(({ type }) => type === 'heredoc_body');
  if (redirect) scopes.setCommandInput(command, body ? createTextNode(body.text) : redirect.lastNamedChild);
}

function convertCommand(node: Node): IrNode {
  const words = [getChildByField(node, 'name')?.firstNamedChild, ...node.childrenForFieldName('argument')].map(
    convertWord,
  );
  return { kind: 'command', words, id: node.id };
}

/** Represents a redirection or a file test as a `program` command with the same file operation. */
function createFileCommand(node: Node, program: string, file: Node | null): IrNode {
  return file && /[$]/.test(file.text)
    ? { kind: 'command', id: node.id, words: [createTextNode(program), file] }
    : UNKNOWN_NODE;
}

function convertExpansion(node: Node): Expression {
  const [variable, ...rest] = getOperandNodes(node);
  if (!variable) return UNKNOWN_NODE;
  const name = createNameNode(node, (getChildByField(variable, 'name') ?? variable).text.replace('*', '@'));
  const operator = getChildByField(node, 'operator')?.type ?? '';
  if (/^:?[-=]$/.test(operator)) return createUnionNode(name, { kind: 'text', parts: rest });
  if (node.text.endsWith('%/*}')) return createTextNode(name, '/..');
  return ['', '%', ':?', '?'].includes(operator) ? name : UNKNOWN_NODE;
}

function defineVariable(node: Node, scopes: ScopeBuilder): void {
  const name = getChildByField(node, 'name')?.text ?? '';
  const value = getChildByField(node, 'value') ?? createTextNode('');
  if (node.child(1)?.type === '+=') scopes.appendToVariable(name, node.startIndex, value);
  else scopes.assignVariable(name, node.startIndex, value);
}

export const SHELL_ADAPTER: SyntaxAdapter = {
  modules: new ModuleRegistry({}),
  callNodeTypes: ['command', 'file_redirect', 'unary_expression'],
  definitionVisitors: {
    function_definition(node, scopes) {
      const definition = scopes.enterFunction(node, getChildByField(node, 'name')?.text);
      const shiftCount = node.text.match(/\bshift\b/g)?.length ?? 0;
      const declareParameter = (name: string, position: number, isRest = false): void => {
        scopes.declareVariable(name, node.startIndex, {
          kind: 'argument',
          definition,
          parameter: { name, position, isRest },
        });
      };
      declareParameter('@', shiftCount, true);
      for (let position = 0; position < MAX_POSITIONAL_PARAMETERS; position++)
        declareParameter(String(position + 1), position);
    },
    declaration_command(node, scopes) {
      if (node.firstChild?.type !== 'local') return;
      for (const item of getOperandNodes(node))
        scopes.declareVariable((getChildByField(item, 'name') ?? item).text, node.startIndex);
    },
    variable_assignment: defineVariable,
    for_statement(node, scopes) {
      const items = node.childrenForFieldName('value').map(convertWord);
      scopes.assignVariable(getChildByField(node, 'variable')?.text ?? '', node.startIndex, {
        kind: 'element',
        operand: { kind: 'list', items },
      });
    },
    pipeline: definePipeline,
    redirected_statement(node, scopes) {
      defineHereDocument(node, getChildByField(node, 'body'), scopes);
      for (const redirect of getOperandNodes(node).filter(isOutputRedirect))
        scopes.setCommandInput(redirect, getChildByField(node, 'body'));
      for (const redirect of getOperandNodes(node).filter(isSubstitutedInput))
        scopes.setCommandInput(getChildByField(node, 'body'), getChildByField(redirect, 'destination'));
    },
    command(node, scopes) {
      defineHereDocument(node, node, scopes);
      if (node.firstChild?.text !== 'read') return;
      for (const name of node.childrenForFieldName('argument'))
        scopes.assignVariable(name.text, node.startIndex, UNKNOWN_NODE);
    },
  },
  converters: {
    command: convertCommand,
    // bash opens a socket for a redirection to /dev/tcp/host/port.
    file_redirect(node) {
      const [, host] = /\/dev\/(?:tcp|udp)\/([^/]+)\//.exec(node.text) ?? [];
      const file = getChildByField(node, 'destination');
      if (isOutputRedirect(node) && file && host === undefined)
        return { kind: 'command', id: node.id, words: [createTextNode('tee'), file] };
      if (host === undefined) return createFileCommand(node, node.text.includes('>') ? 'tee' : 'cat', file);
      const variable = /^\$\{?(\w+)\}?$/.exec(host)?.[1];
      return {
        kind: 'command',
        id: node.id,
        words: [createTextNode('nc'), variable === undefined ? createTextNode(host) : createNameNode(node, variable)],
      };
    },
    unary_expression: (node) => createFileCommand(node, 'test', node.lastNamedChild),
    word: (node) => createTextNode(node.text.replace(/\\(.)/gs, '$1')),
    number: (node) => createTextNode(node.text),
    raw_string: (node) => createInterpolatedNode(node, [], 1),
    ansi_c_string: (node) => createTextNode(node.text.slice(2, -1)),
    string: (node) => createInterpolatedNode(node, getOperandNodes(node).filter(isExpansion), 1),
    concatenation: (node) => ({ kind: 'text', parts: getOperandNodes(node) }),
    array: (node) => ({ kind: 'list', items: getOperandNodes(node).map(convertWord) }),
    simple_expansion: convertExpansion,
    expansion: convertExpansion,
    command_substitution: getFirstOperand,
    process_substitution: getFirstOperand,
    subshell: getFirstOperand,
    redirected_statement: (node) => getChildByField(node, 'body'),
    pipeline: (node) => getOperandNodes(node).at(-1),
    list: (node) => createUnionNode(...getOperandNodes(node)),
  },
};

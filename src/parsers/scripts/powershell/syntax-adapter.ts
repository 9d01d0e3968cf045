import type { Node } from 'web-tree-sitter';
import {
  createInterpolatedNode,
  createNameNode,
  createTextNode,
  definePipeline,
  type Expression,
  getChildByField,
  getOperandNodes,
  type IrNode,
  type SyntaxAdapter,
  UNKNOWN_NODE,
} from '../syntax/ir.js';
import { POWERSHELL_MODULES } from './modules.js';

/** The grammar wraps every operand in one node for each level of precedence. */
const WRAPPER_NODE_TYPES =
  `logical_expression bitwise_expression comparison_expression multiplicative_expression format_expression
  range_expression unary_expression argument_expression logical_argument_expression bitwise_argument_expression
  comparison_argument_expression multiplicative_argument_expression format_argument_expression range_argument_expression
  pipeline parenthesized_expression string_literal command_name_expr path_command_name statement_list sub_expression
  array_expression`.split(/\s+/);

const normalizeVariableName = (source: string): string =>
  source
    .trim()
    .replace(/^[$@]\{?(?:script:|global:)?|\}$/gi, '')
    .toLowerCase();
const createTypeNode = (name: string): IrNode => ({
  kind: 'module',
  name: name.toLowerCase().replace(/^\[?(?:system\.)?|\]$/g, ''),
});
const convertLiteral = (node: Node): IrNode => createTextNode(node.text);
const unwrapSingleChild = (node: Node, fallback = UNKNOWN_NODE): Expression =>
  node.namedChildCount === 1 ? node.firstNamedChild : fallback;
const convertAddition = (node: Node): Expression =>
  unwrapSingleChild(node, { kind: 'sum', items: getOperandNodes(node) });
const getArgumentNodes = (list: Node | null | undefined): Node[] => getOperandNodes(list?.firstNamedChild);

function convertMemberAccess(node: Node): IrNode {
  const [object, name] = getOperandNodes(node);
  return { kind: 'member', object, name: name?.text.toLowerCase() ?? '' };
}

function convertCommand(node: Node): IrNode {
  const name = getChildByField(node, 'command_name');
  const elements = getOperandNodes(getChildByField(node, 'command_elements')).filter(
    ({ type }) => type !== 'command_argument_sep',
  );
  if (name?.text.toLowerCase() === 'new-object') {
    const [type, ...rest] = elements.filter((element) => element.type !== 'command_parameter');
    const args = rest.flatMap((item) => (item.type === 'argument_list' ? getArgumentNodes(item) : item));
    return {
      kind: 'call',
      callee: { kind: 'member', object: createTypeNode(type?.text ?? ''), name: 'new' },
      args,
      namedArgs: new Map(),
    };
  }
  // In `iex (client).DownloadString(url)`, the grammar parses the method and its arguments as separate elements.
  const words = elements.flatMap((element, index): Expression[] => {
    const next = elements[index + 1];
    if (next?.type === 'argument_list')
      return [{ kind: 'call', callee: element, args: getArgumentNodes(next), namedArgs: new Map() }];
    return element.type === 'argument_list' ? [] : [{ kind: 'spread', operand: element }];
  });
  return { kind: 'command', words: [name, ...words], id: node.id };
}

export const POWERSHELL_ADAPTER: SyntaxAdapter = {
  modules: POWERSHELL_MODULES,
  callNodeTypes: ['command', 'invokation_expression'],
  definitionVisitors: {
    pipeline_chain: definePipeline,
    function_statement(node, scopes) {
      scopes.enterFunction(node, node.firstNamedChild?.text);
    },
    script_parameter(node, scopes) {
      const variable = getOperandNodes(node).find(({ type }) => type === 'variable');
      scopes.declareVariable(normalizeVariableName(variable?.text ?? ''), node.startIndex, UNKNOWN_NODE);
    },
    assignment_expression(node, scopes) {
      const [target, operator] = getOperandNodes(node);
      const name = normalizeVariableName(target?.text ?? '');
      if (operator?.text === '+=') scopes.appendToVariable(name, node.startIndex, getChildByField(node, 'value'));
      else scopes.assignVariable(name, node.startIndex, getChildByField(node, 'value'));
    },
  },
  converters: {
    ...Object.fromEntries(WRAPPER_NODE_TYPES.map((type) => [type, (node: Node) => unwrapSingleChild(node)])),
    command: convertCommand,
    pipeline_chain: (node) => getOperandNodes(node).at(-1),
    additive_expression: convertAddition,
    additive_argument_expression: convertAddition,
    array_literal_expression: (node) => unwrapSingleChild(node, { kind: 'list', items: getOperandNodes(node) }),
    variable: (node) => createNameNode(node, normalizeVariableName(node.text)),
    type_literal: (node) => createTypeNode(node.text),
    member_access: convertMemberAccess,
    invokation_expression: (node) => ({
      kind: 'call',
      callee: convertMemberAccess(node),
      args: getArgumentNodes(node.lastNamedChild),
      namedArgs: new Map(),
    }),
    expandable_string_literal: (node) => createInterpolatedNode(node, getOperandNodes(node), 1),
    verbatim_string_characters: (node) => createInterpolatedNode(node, [], 1),
    command_name: convertLiteral,
    command_parameter: convertLiteral,
    generic_token: convertLiteral,
    integer_literal: convertLiteral,
  },
};

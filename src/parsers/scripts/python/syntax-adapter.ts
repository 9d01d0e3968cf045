import type { Node } from 'web-tree-sitter';
import {
  createNameNode,
  createTextNode,
  createUnionNode,
  type Expression,
  getChildByField,
  getFirstOperand,
  getOperandNodes,
  type IrNode,
  type ScopeBuilder,
  type SyntaxAdapter,
  UNKNOWN_NODE,
} from '../syntax/ir.js';
import { PYTHON_MODULES } from './modules.js';

const isSelfAttribute = (node: Node): boolean => /^(?:self|cls)\.\w+$/.test(node.text.slice(0, 200));
const convertList = (node: Node): IrNode => ({ kind: 'list', items: getOperandNodes(node) });
const createMethodCall = (object: Expression, name: string, ...args: Expression[]): IrNode => ({
  kind: 'call',
  callee: { kind: 'member', object, name },
  args,
  namedArgs: new Map(),
});

function bindTarget(target: Node | null | undefined, value: Expression, scopes: ScopeBuilder): void {
  if (!target) return;
  if (target.type === 'identifier') scopes.declareVariable(target.text, target.startIndex, value);
  else if (isSelfAttribute(target)) scopes.assignVariable(target.text, target.startIndex, value);
  else if (/pattern|tuple/.test(target.type)) {
    for (const name of target.descendantsOfType('identifier'))
      scopes.declareVariable(name.text, name.startIndex, UNKNOWN_NODE);
  }
}

function defineFunction(node: Node, scopes: ScopeBuilder): void {
  const parameters = getOperandNodes(getChildByField(node, 'parameters')).filter(
    ({ type }) => !type.endsWith('_separator'),
  );
  const isMethod = /^(?:self|cls)$/.test(parameters[0]?.text ?? '');
  const name = getChildByField(node, 'name')?.text;
  const definition = scopes.enterFunction(
    node,
    name === '__init__' ? getChildByField(node.parent?.parent, 'name')?.text : name,
  );
  parameters.slice(isMethod ? 1 : 0).forEach((parameterNode, position) => {
    const [, stars, parameterName = ''] = /^(\**)(\w*)/.exec(parameterNode.text) ?? [];
    const parameter = { name: parameterName, position: stars === '**' ? Infinity : position, isRest: stars === '*' };
    const [defaultValue, type] = [getChildByField(parameterNode, 'value'), getChildByField(parameterNode, 'type')];
    scopes.declareVariable(parameterName, parameterNode.startIndex, { kind: 'argument', definition, parameter });
    if (defaultValue) scopes.declareVariable(parameterName, parameterNode.startIndex, defaultValue);
    if (type) scopes.declareVariable(parameterName, parameterNode.startIndex, { kind: 'instance', operand: type });
  });
}

function defineImports(node: Node, scopes: ScopeBuilder): void {
  const fromModule = getChildByField(node, 'module_name')?.text;
  for (const item of node.childrenForFieldName('name')) {
    const importedName = (getChildByField(item, 'name') ?? item).text;
    const alias = getChildByField(item, 'alias')?.text;
    const topLevelName = importedName.split('.')[0] ?? importedName;
    const name =
      fromModule === undefined ? (alias === undefined ? topLevelName : importedName) : `${fromModule}.${importedName}`;
    scopes.declareVariable(alias ?? topLevelName, item.startIndex, { kind: 'module', name });
  }
}

export const PYTHON_ADAPTER: SyntaxAdapter = {
  modules: PYTHON_MODULES,
  callNodeTypes: ['call'],
  definitionVisitors: {
    function_definition: defineFunction,
    lambda: defineFunction,
    import_statement: defineImports,
    import_from_statement: defineImports,
    class_definition: (node, scopes) => {
      bindTarget(getChildByField(node, 'name'), UNKNOWN_NODE, scopes);
    },
    assignment: (node, scopes) => {
      bindTarget(getChildByField(node, 'left'), getChildByField(node, 'right'), scopes);
    },
    named_expression: (node, scopes) => {
      bindTarget(getChildByField(node, 'name'), getChildByField(node, 'value'), scopes);
    },
    as_pattern: (node, scopes) => {
      bindTarget(getChildByField(node, 'alias')?.firstNamedChild, node.firstNamedChild, scopes);
    },
    for_statement: defineLoop,
    for_in_clause: defineLoop,
    augmented_assignment: (node, scopes) => {
      scopes.appendToVariable(
        getChildByField(node, 'left')?.text ?? '',
        node.startIndex,
        getChildByField(node, 'right'),
      );
    },
    global_statement: (node, scopes) => {
      for (const name of getOperandNodes(node)) scopes.declareGlobal(name.text, node.startIndex);
    },
    return_statement: (node, scopes) => {
      scopes.addReturnValue(node.startIndex, getFirstOperand(node));
    },
  },
  converters: {
    identifier: (node) => createNameNode(node),
    attribute: (node) =>
      isSelfAttribute(node)
        ? createNameNode(node)
        : {
            kind: 'member',
            object: getChildByField(node, 'object'),
            name: getChildByField(node, 'attribute')?.text ?? '',
          },
    call(node) {
      const argumentNodes = getOperandNodes(getChildByField(node, 'arguments'));
      const keywordArguments = argumentNodes.filter(({ type }) => type === 'keyword_argument');
      return {
        kind: 'call',
        callee: getChildByField(node, 'function'),
        args: argumentNodes.filter(({ type }) => type !== 'keyword_argument'),
        namedArgs: new Map(
          keywordArguments.map((item) => [getChildByField(item, 'name')?.text ?? '', getChildByField(item, 'value')]),
        ),
      };
    },
    string: (node) => ({
      kind: 'text',
      parts: getOperandNodes(node)
        .slice(1, -1)
        .map((part) => getChildByField(part, 'expression') ?? part.text),
    }),
    concatenated_string: (node) => ({ kind: 'text', parts: getOperandNodes(node) }),
    integer: (node) => createTextNode(node.text),
    true: () => createTextNode('true'),
    none: () => createUnionNode(),
    list: convertList,
    tuple: convertList,
    dictionary: (node) => ({
      kind: 'record',
      fields: new Map(
        getOperandNodes(node).map((pair) => [
          getChildByField(pair, 'key')?.text.replace(/^["']|["']$/g, '') ?? '',
          getChildByField(pair, 'value'),
        ]),
      ),
    }),
    list_splat: (node) => ({ kind: 'spread', operand: getFirstOperand(node) }),
    dictionary_splat: (node) => ({ kind: 'spread', operand: getFirstOperand(node) }),
    subscript: (node) => ({
      kind: 'element',
      operand: getChildByField(node, 'value'),
      index: getChildByField(node, 'subscript'),
    }),
    binary_operator(node) {
      const items = [getChildByField(node, 'left'), getChildByField(node, 'right')];
      const operator = getChildByField(node, 'operator')?.type;
      // `%` formats a string, `/` joins paths, and `|` is a union in a type annotation.
      if (operator === '%') return createMethodCall(items[0], 'format');
      if (operator === '/') return createMethodCall(items[0], 'joinpath', items[1]);
      return operator === '+' ? { kind: 'sum', items } : operator === '|' ? createUnionNode(...items) : UNKNOWN_NODE;
    },
    boolean_operator: (node) => createUnionNode(getChildByField(node, 'left'), getChildByField(node, 'right')),
    conditional_expression: (node) => createUnionNode(getOperandNodes(node)[0], getOperandNodes(node)[2]),
    assignment: (node) => getChildByField(node, 'right'),
    parenthesized_expression: getFirstOperand,
    await: getFirstOperand,
    type: getFirstOperand,
  },
};

function defineLoop(node: Node, scopes: ScopeBuilder): void {
  bindTarget(getChildByField(node, 'left'), { kind: 'element', operand: getChildByField(node, 'right') }, scopes);
}

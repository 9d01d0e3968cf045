import type { Node } from 'web-tree-sitter';
import {
  createInterpolatedNode,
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
import { JAVASCRIPT_MODULES } from './modules.js';

const FUNCTION_NODE_TYPE = /^(?:arrow_function|function_expression)$/;
const MAX_PATTERN_DEPTH = 8;

const isThisProperty = (node: Node): boolean => /^this\.#?\w+$/.test(node.text.slice(0, 200));
const createModuleNode = (specifier: Node | null | undefined): IrNode => ({
  kind: 'module',
  name: specifier?.text.slice(1, -1).replace(/^(?:node|npm):/, '') ?? '',
});

function bindPattern(pattern: Node | null | undefined, value: Expression, scopes: ScopeBuilder, depth = 0): void {
  if (!pattern || depth > MAX_PATTERN_DEPTH) return;
  const bindChild = (childPattern: Node | null | undefined, childValue: Expression): void => {
    bindPattern(childPattern, childValue, scopes, depth + 1);
  };
  if (/identifier/.test(pattern.type)) scopes.declareVariable(pattern.text, pattern.startIndex, value);
  else if (pattern.type.endsWith('assignment_pattern'))
    bindChild(getChildByField(pattern, 'left'), createUnionNode(value, getChildByField(pattern, 'right')));
  else if (pattern.type === 'rest_pattern') bindChild(pattern.firstNamedChild, value);
  else if (pattern.type === 'array_pattern') for (const item of getOperandNodes(pattern)) bindChild(item, UNKNOWN_NODE);
  else if (pattern.type === 'object_pattern') {
    for (const item of getOperandNodes(pattern)) {
      const name = (getChildByField(item, 'key') ?? getChildByField(item, 'left') ?? item).text;
      bindChild(getChildByField(item, 'value') ?? item, { kind: 'member', object: value, name });
    }
  }
}

/** `variableName` is the variable that an anonymous function is assigned to. */
function defineFunction(node: Node, scopes: ScopeBuilder, variableName?: string): void {
  const name = variableName ?? getChildByField(node, 'name')?.text;
  const definition = scopes.enterFunction(
    node,
    name === 'constructor' ? getChildByField(node.parent?.parent, 'name')?.text : name,
  );
  const singleParameter = getChildByField(node, 'parameter');
  (singleParameter ? [singleParameter] : getOperandNodes(getChildByField(node, 'parameters'))).forEach(
    (parameterNode, position) => {
      const pattern = getChildByField(parameterNode, 'pattern') ?? parameterNode;
      const values: Expression[] = [
        { kind: 'argument', definition, parameter: { name: '', position, isRest: pattern.type === 'rest_pattern' } },
      ];
      const [defaultValue, type] = [
        getChildByField(parameterNode, 'value'),
        getChildByField(parameterNode, 'type')?.firstNamedChild,
      ];
      if (defaultValue) values.push(defaultValue);
      if (type) values.push({ kind: 'instance', operand: type });
      bindPattern(pattern, createUnionNode(...values), scopes);
    },
  );
  const body = getChildByField(node, 'body');
  if (body?.type !== 'statement_block') definition.returnValues.push(body);
}

function defineImports(node: Node, scopes: ScopeBuilder): void {
  if (/^import\s+type\s/.test(node.text)) return;
  const source = createModuleNode(getChildByField(node, 'source'));
  for (const item of getOperandNodes(getOperandNodes(node).find(({ type }) => type === 'import_clause'))) {
    if (item.type !== 'named_imports') bindPattern(item.firstNamedChild ?? item, source, scopes);
    for (const specifier of item.type === 'named_imports' ? getOperandNodes(item) : []) {
      const name = getChildByField(specifier, 'name');
      bindPattern(
        getChildByField(specifier, 'alias') ?? name,
        { kind: 'member', object: source, name: name?.text ?? '' },
        scopes,
      );
    }
  }
}

function convertCall(node: Node): Expression {
  const callee = getChildByField(node, 'function') ?? getChildByField(node, 'constructor');
  const argumentsNode = getChildByField(node, 'arguments');
  const args = argumentsNode?.type === 'template_string' ? [argumentsNode] : getOperandNodes(argumentsNode);
  // The grammar parses `await (value).member` as a call of a function named `await`.
  if (callee?.type === 'identifier' && callee.text === 'await') return args[0];
  const isImport = callee?.type === 'import' || (callee?.type === 'identifier' && callee.text === 'require');
  return isImport && args[0]?.type === 'string'
    ? createModuleNode(args[0])
    : { kind: 'call', callee, args, namedArgs: new Map() };
}

function getPropertyKey(property: Node): string {
  return property.type === 'spread_element'
    ? '...'
    : (getChildByField(property, 'key') ?? property).text.replace(/^["']|["']$/g, '');
}

function defineField(node: Node, scopes: ScopeBuilder): void {
  scopes.assignVariable(
    `this.${(getChildByField(node, 'name') ?? getChildByField(node, 'property'))?.text ?? ''}`,
    node.startIndex,
    getChildByField(node, 'value') ?? createUnionNode(),
  );
}

export const JAVASCRIPT_ADAPTER: SyntaxAdapter = {
  modules: JAVASCRIPT_MODULES,
  callNodeTypes: ['call_expression', 'new_expression'],
  definitionVisitors: {
    function_declaration(node, scopes) {
      bindPattern(getChildByField(node, 'name'), UNKNOWN_NODE, scopes);
      defineFunction(node, scopes);
    },
    generator_function_declaration: defineFunction,
    function_expression: defineFunction,
    arrow_function: defineFunction,
    method_definition: defineFunction,
    import_statement: defineImports,
    class_declaration: (node, scopes) => {
      bindPattern(getChildByField(node, 'name'), UNKNOWN_NODE, scopes);
    },
    variable_declarator(node, scopes) {
      const [name, value] = [getChildByField(node, 'name'), getChildByField(node, 'value')];
      bindPattern(name, value ?? createUnionNode(), scopes);
      if (value && FUNCTION_NODE_TYPE.test(value.type)) defineFunction(value, scopes, name?.text);
    },
    assignment_expression(node, scopes) {
      const target = getChildByField(node, 'left');
      if (target?.type === 'object_pattern') bindPattern(target, getChildByField(node, 'right'), scopes);
      else if (target && (target.type === 'identifier' || isThisProperty(target)))
        scopes.assignVariable(target.text, node.startIndex, getChildByField(node, 'right'));
    },
    field_definition: defineField,
    public_field_definition: defineField,
    for_in_statement: (node, scopes) => {
      bindPattern(getChildByField(node, 'left'), { kind: 'element', operand: getChildByField(node, 'right') }, scopes);
    },
    return_statement: (node, scopes) => {
      scopes.addReturnValue(node.startIndex, getFirstOperand(node));
    },
  },
  converters: {
    identifier: (node) => createNameNode(node),
    meta_property: (node) => createNameNode(node),
    type_identifier: (node) => createNameNode(node),
    shorthand_property_identifier: (node) => createNameNode(node),
    member_expression: (node) =>
      isThisProperty(node)
        ? createNameNode(node)
        : {
            kind: 'member',
            object: getChildByField(node, 'object'),
            name: getChildByField(node, 'property')?.text ?? '',
          },
    call_expression: convertCall,
    new_expression: convertCall,
    string: (node) => createInterpolatedNode(node, [], 1),
    template_string: (node) =>
      createInterpolatedNode(
        node,
        getOperandNodes(node).filter(({ type }) => type === 'template_substitution'),
        1,
      ),
    number: (node) => createTextNode(node.text),
    null: () => createUnionNode(),
    undefined: () => createUnionNode(),
    array: (node) => ({ kind: 'list', items: getOperandNodes(node) }),
    object: (node) => ({
      kind: 'record',
      fields: new Map(
        getOperandNodes(node).map((item) => [getPropertyKey(item), getChildByField(item, 'value') ?? item]),
      ),
    }),
    spread_element: (node) => ({ kind: 'spread', operand: getFirstOperand(node) }),
    subscript_expression: (node) => ({ kind: 'element', operand: getChildByField(node, 'object') }),
    binary_expression(node) {
      const items = [getChildByField(node, 'left'), getChildByField(node, 'right')];
      const operator = getChildByField(node, 'operator')?.type ?? '';
      return operator === '+'
        ? { kind: 'sum', items }
        : ['||', '??', '&&'].includes(operator)
          ? createUnionNode(...items)
          : UNKNOWN_NODE;
    },
    ternary_expression: (node) =>
      createUnionNode(getChildByField(node, 'consequence'), getChildByField(node, 'alternative')),
    template_substitution: getFirstOperand,
    parenthesized_expression: getFirstOperand,
    await_expression: getFirstOperand,
    as_expression: getFirstOperand,
    satisfies_expression: getFirstOperand,
    non_null_expression: getFirstOperand,
  },
};

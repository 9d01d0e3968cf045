import { posix } from 'node:path';
import { getOrCompute } from '../../../core/collections.js';
import type { Span } from '../../../core/source-file.js';
import { type FileOperation, getFileOperation, OPERATION_BY_FUNCTION } from '../commands/file-operations.js';
import type { Grammar, Language } from '../language.js';
import { LANGUAGES } from '../language-registry.js';
import type { CallNode, CommandNode, Expression, IrNode } from '../syntax/ir.js';
import type { SyntaxIndex } from '../syntax/syntax-index.js';
import { runWithSyntaxIndex } from '../syntax/syntax-index-cache.js';
import { splitOnWhitespace } from '../word-list.js';
import { mayBuildPaths } from './path-prefilter.js';
import { UNKNOWN_MARKER } from './values.js';

/** A path that a script builds from its own location. The span is the call or command that uses the path. */
export interface ScriptRelativePath extends Span {
  /** Relative to the script's directory. */
  readonly path: string;
  readonly use: FileOperation;
}

/** Represents the script's directory at the start of an evaluated string. */
const SCRIPT_DIRECTORY_MARKER = '\u{FFFA}';
const IGNORED_FAILURE_SUFFIX = /^[^\n|;]*\|\|\s*(?:true\b|:)/;
const MAX_EVALUATION_DEPTH = 40;
const MAX_PATH_LENGTH = 1000;

// Path functions and commands, by unqualified name in lower case.
const JOIN_FUNCTIONS = new Set(splitOnWhitespace('join resolve joinpath path purepath join-path'));
const DIRNAME_FUNCTIONS = new Set(splitOnWhitespace('dirname split-path'));
const PATH_PRESERVING_FUNCTIONS = new Set(
  splitOnWhitespace(
    'str abspath realpath normpath normalize absolute as_posix fspath fileurltopath fromfileurl readlink cd pushd resolve-path',
  ),
);

export async function findScriptRelativePaths(
  text: string,
  grammar: Grammar,
  { shouldPrefilter = true } = {},
): Promise<ScriptRelativePath[]> {
  if (shouldPrefilter && !mayBuildPaths(text, grammar)) return [];
  const paths = await runWithSyntaxIndex(text, grammar, (index) => {
    const evaluator = new PathEvaluator(index, LANGUAGES[grammar]);
    return index.callSites.flatMap(({ node, start, end }): ScriptRelativePath[] => {
      const isFailureIgnored = node.kind === 'command' && IGNORED_FAILURE_SUFFIX.test(text.slice(end, end + 100));
      return evaluator
        .findPathOperations(node)
        .map(({ path, use }) => ({ path, use: isFailureIgnored ? 'test' : use, start, end }));
    });
  });
  return paths ?? [];
}

/** Evaluates an expression to a single string, with `UNKNOWN_MARKER` for each part that is not statically known. */
class PathEvaluator {
  readonly #texts = new Map<IrNode, string>();
  readonly #scriptLocationVariables: ReadonlyMap<string, string>;
  #depth = 0;

  constructor(
    private readonly index: SyntaxIndex,
    { scriptPathVariables, scriptDirectoryVariables = [] }: Language,
  ) {
    this.#scriptLocationVariables = new Map([
      ...scriptPathVariables.map(
        (name) => [name.toLowerCase(), `${SCRIPT_DIRECTORY_MARKER}/${UNKNOWN_MARKER}`] as const,
      ),
      ...scriptDirectoryVariables.map((name) => [name.toLowerCase(), SCRIPT_DIRECTORY_MARKER] as const),
    ]);
  }

  findPathOperations(node: CallNode | CommandNode): Pick<ScriptRelativePath, 'path' | 'use'>[] {
    const name = this.index.getCalleeName(node);
    if (
      [JOIN_FUNCTIONS, DIRNAME_FUNCTIONS, PATH_PRESERVING_FUNCTIONS].some((functionNames) =>
        functionNames.has(name.toLowerCase()),
      )
    )
      return [];
    const texts = this.#getOperands(node).flatMap((operand) => this.#evaluateItems(operand));
    const isWriting =
      node.kind === 'call' &&
      name === 'open' &&
      [...texts, this.#evaluateText(node.namedArgs.get('mode'))].some((mode) => /^[wax][bt+]*$/.test(mode));
    const firstPathIndex = texts.findIndex((text) => text.startsWith(SCRIPT_DIRECTORY_MARKER));
    const positionalCount = texts.length - (node.kind === 'call' ? node.namedArgs.size : 0);
    const getOperation = (index: number): FileOperation => {
      if (node.kind === 'command')
        return getFileOperation(
          texts.map((text) => text.replace(SCRIPT_DIRECTORY_MARKER, '.')),
          index,
        );
      if (isWriting) return 'write';
      return index === firstPathIndex && index < Math.min(positionalCount, 3)
        ? (OPERATION_BY_FUNCTION.get(name) ?? 'argument')
        : 'argument';
    };
    return texts.flatMap((text, index) => {
      const path = text.startsWith(`${SCRIPT_DIRECTORY_MARKER}/`)
        ? posix.normalize(text.slice(2).replaceAll('\\', '/'))
        : UNKNOWN_MARKER;
      return [UNKNOWN_MARKER, SCRIPT_DIRECTORY_MARKER, '*'].some((marker) => path.includes(marker))
        ? []
        : { path, use: getOperation(index) };
    });
  }

  /** Returns a command's words, or a call's arguments preceded by its receiver if that is a script-relative path. */
  #getOperands(node: CallNode | CommandNode): Expression[] {
    if (node.kind === 'command') return [...node.words];
    const callee = this.index.toIrNode(node.callee);
    const isMethod = callee.kind === 'member' && this.#evaluateText(callee.object).startsWith(SCRIPT_DIRECTORY_MARKER);
    return [...(isMethod ? [callee.object] : []), ...node.args, ...node.namedArgs.values()];
  }

  #evaluateItems(expression: Expression): string[] {
    const node = this.index.toIrNode(expression);
    return (node.kind === 'list' ? node.items : [expression]).map((item) =>
      this.#evaluateText(item).replace(`${SCRIPT_DIRECTORY_MARKER}\\`, `${SCRIPT_DIRECTORY_MARKER}/`),
    );
  }

  #evaluateText(expression: Expression): string {
    const node = this.index.toIrNode(expression);
    if (this.#depth >= MAX_EVALUATION_DEPTH) return UNKNOWN_MARKER;
    return getOrCompute(this.#texts, node, () => {
      // A recursive reference evaluates to unknown.
      this.#texts.set(node, UNKNOWN_MARKER);
      this.#depth++;
      const text = this.#evaluateNode(node);
      this.#depth--;
      return text.length > MAX_PATH_LENGTH ? UNKNOWN_MARKER : text;
    });
  }

  #evaluateNode(node: IrNode): string {
    switch (node.kind) {
      case 'text':
        return node.parts.map((part) => (typeof part === 'string' ? part : this.#evaluateText(part))).join('');
      case 'sum':
        return node.items.map((item) => this.#evaluateText(item)).join('');
      case 'union':
        return this.#evaluateAlternatives(node.items);
      case 'split':
      case 'spread':
        return this.#evaluateText(node.operand);
      case 'name': {
        const variable = this.index.scopes.findVariable(node.name, node.offset);
        if (!variable) return this.#scriptLocationVariables.get(node.name.toLowerCase()) ?? UNKNOWN_MARKER;
        return variable.appendedValues.length > 0 ? UNKNOWN_MARKER : this.#evaluateAlternatives(variable.values);
      }
      case 'member':
        if (node.name === 'parent') return `${this.#evaluateText(node.object)}/..`;
        return /^(?:pathname|href)$/.test(node.name)
          ? this.#evaluateText(node.object)
          : (this.#scriptLocationVariables.get(this.#getQualifiedName(node)) ?? UNKNOWN_MARKER);
      case 'element': {
        const list = this.index.toIrNode(node.operand);
        const parentIndex = Number(this.#evaluateText(node.index));
        return list.kind === 'member' && list.name === 'parents' && parentIndex < MAX_EVALUATION_DEPTH
          ? this.#evaluateText(list.object) + '/..'.repeat(parentIndex + 1)
          : UNKNOWN_MARKER;
      }
      case 'call':
      case 'command':
        return this.#evaluateCall(node);
      default:
        return UNKNOWN_MARKER;
    }
  }

  #getQualifiedName(node: IrNode, depth = 0): string {
    if (node.kind === 'name') return node.name.toLowerCase();
    return node.kind === 'member' && depth < 3
      ? `${this.#getQualifiedName(this.index.toIrNode(node.object), depth + 1)}.${node.name}`
      : '';
  }

  /** Returns the value that all known alternatives share. Unknown ones are ignored: an overridable default must exist. */
  #evaluateAlternatives(alternatives: readonly Expression[]): string {
    const [firstText = UNKNOWN_MARKER, secondText] = new Set(
      alternatives.map((item) => this.#evaluateText(item)).filter((text) => text !== UNKNOWN_MARKER),
    );
    return secondText === undefined ? firstText : UNKNOWN_MARKER;
  }

  #evaluateCall(node: CallNode | CommandNode): string {
    const name = this.index.getCalleeName(node).toLowerCase();
    if (
      ![JOIN_FUNCTIONS, DIRNAME_FUNCTIONS, PATH_PRESERVING_FUNCTIONS].some((functionNames) =>
        functionNames.has(name),
      ) &&
      name !== 'url' &&
      name !== 'with_name'
    )
      return UNKNOWN_MARKER;
    const operands = this.#getOperands(node).map((operand) => this.#evaluateText(operand));
    const [first = UNKNOWN_MARKER, ...rest] =
      node.kind === 'command' ? operands.slice(1).filter((word) => !word.startsWith('-')) : operands;
    if (name === 'url')
      return rest.length === 1 && !first.includes(':') ? `${rest.join()}/../${first}` : UNKNOWN_MARKER;
    if (name === 'with_name') return [first, '..', ...rest].join('/');
    if (DIRNAME_FUNCTIONS.has(name)) return `${first}/..`;
    return JOIN_FUNCTIONS.has(name) ? [first, ...rest].join('/') : first;
  }
}

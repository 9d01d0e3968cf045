// Source positions of JSON keys and values, which `JSON.parse` does not provide.
import type { Node } from 'jsonc-parser';
import type { SourceFile, Span } from '../../core/source-file.js';

export type { Node as JsonNode } from 'jsonc-parser';

/** Returns the syntax tree of `source`, or undefined if it is empty or nested too deeply. */
export const getJsonTree = (source: SourceFile): Promise<Node | undefined> => source.getDerived(parseJsonTree);

async function parseJsonTree({ text }: SourceFile): Promise<Node | undefined> {
  // Imported on demand, since only a file with a finding needs positions.
  const { parseTree } = await import('jsonc-parser');
  try {
    return parseTree(text);
  } catch (error) {
    // `parseTree` is recursive, so it overflows the stack on input that `JSON.parse` accepts.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Returns the property `key` of `object`. If the key is repeated, the last one wins, as in `JSON.parse`. */
export function findJsonProperty(object: Node | undefined, key: string): { keyNode?: Node; valueNode?: Node } {
  const properties = object?.type === 'object' ? object.children : undefined;
  const [keyNode, valueNode] = properties?.findLast(({ children }) => children?.[0]?.value === key)?.children ?? [];
  return { keyNode, valueNode };
}

/** Returns the items of an array node, or any other `node` as the only item. */
export function getJsonItems(node: Node | undefined): readonly Node[] {
  if (!node) return [];
  return node.type === 'array' ? (node.children ?? []) : [node];
}

export const getNodeSpan = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });

/** Returns the span of a string node without its quotes. */
export const getStringContentSpan = ({ offset, length }: Node): Span => ({
  start: offset + 1,
  end: offset + length - 1,
});

import type { Node } from 'web-tree-sitter';
import { getChildByField } from '../syntax/ir.js';
import { loadScriptParser } from '../syntax/tree-sitter.js';
import { type FileOperation, getFileOperation } from './file-operations.js';

/** How a shell snippet uses a path. `unparsed` means that the text is not part of a command. */
export interface WordUsage {
  readonly use: FileOperation | 'comment' | 'unparsed';
  /** An earlier command in the snippet changed the working directory. */
  readonly isAfterCd: boolean;
  /** The path is one of several words in a quoted string, such as a message. */
  readonly isInQuotedText: boolean;
}

/** Matches a placeholder such as `<input file>`, which the shell would parse as two redirections. */
const PLACEHOLDER = /<[\w][^<>\n]{0,60}>/g;
const UNPARSED_USAGE: WordUsage = { use: 'unparsed', isAfterCd: false, isInQuotedText: false };

const stripQuotes = ({ text }: Node): string => text.replace(/["']/g, '');

/** Returns the usage of the word at each of `offsets` in `commands`. */
export async function classifyShellWords(commands: string, offsets: readonly number[]): Promise<WordUsage[]> {
  const parse = await loadScriptParser('bash');
  const tree = parse(commands.replace(PLACEHOLDER, (placeholder) => '_'.repeat(placeholder.length)));
  if (!tree) return offsets.map(() => UNPARSED_USAGE);
  try {
    const firstCdCommand = tree.rootNode
      .descendantsOfType('command_name')
      .find(({ text }) => getFileOperation([text, '.'], 1) === 'chdir');
    return offsets.map((offset) => {
      const node = tree.rootNode.descendantForIndex(offset, offset + 1);
      return {
        use: classifyWordNode(node, offset),
        isAfterCd: firstCdCommand !== undefined && firstCdCommand.startIndex < offset,
        isInQuotedText: node !== null && node.childCount === 0 && node.text.includes(' '),
      };
    });
  } finally {
    tree.delete();
  }
}

function classifyWordNode(wordNode: Node | null, offset: number): WordUsage['use'] {
  for (let node = wordNode; node; node = node.parent) {
    if (node.type === 'comment') return 'comment';
    if (node.type === 'file_redirect') return node.text.includes('>') ? 'write' : 'read';
    if (node.type === 'test_command') return 'test';
    if (node.type === 'variable_assignment') return 'argument';
    if (node.type === 'heredoc_body' || node.isError) break;
    if (node.type !== 'command') continue;
    const words = [getChildByField(node, 'name'), ...node.childrenForFieldName('argument')].filter(
      (word) => word !== null,
    );
    return getFileOperation(
      words.map(stripQuotes),
      words.findIndex(({ endIndex }) => offset < endIndex),
    );
  }
  return 'unparsed';
}

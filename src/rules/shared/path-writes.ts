import type { WordUsage } from '../../parsers/scripts/commands/word-usage.js';

const IN_PLACE_OPTION = /\s(?:-i|--in-?place)\b/;

/**
 * Returns true if the command on `line` may write the path that it uses as `use`. An unknown program may write any
 * argument.
 */
export function mayWritePath(use: WordUsage['use'] | undefined, line: string): boolean {
  return use === 'write' || use === 'argument' || (use === 'read' && IN_PLACE_OPTION.test(line));
}

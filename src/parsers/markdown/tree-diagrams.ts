import type { SourceFile } from '../../core/source-file.js';

/** Returns true if `offset` is on a line of a directory listing as `tree` prints it. */
export const isInTreeDiagram = (source: SourceFile, offset: number): boolean =>
  /[├└]─/.test(source.getLinePrefix(offset));

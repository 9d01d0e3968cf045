// A line that is added together with the removal of a file or a skill refers to it deliberately.
import { getOrCompute, memoize } from '../core/collections.js';
import type { SourceFile } from '../core/source-file.js';
import type { SkillChange } from './skill-change.js';

/** Returns true if a document of the skill in the base has the whole line that contains `offset`. */
export type PreexistingLinePredicate = (source: SourceFile, offset: number) => boolean;

const splitLines = ({ text }: SourceFile): string[] => text.split('\n');

export function createPreexistingLinePredicate(change: SkillChange | undefined): PreexistingLinePredicate {
  const getBaseLines = memoize(() => new Set(change?.base.documents.flatMap(({ source }) => splitLines(source))));
  const flagsBySource = new Map<SourceFile, boolean[]>();
  return (source, offset) => {
    const isPreexistingByLine = getOrCompute(flagsBySource, source, () =>
      splitLines(source).map((line) => getBaseLines().has(line)),
    );
    return isPreexistingByLine[source.getPosition(offset).line - 1] === true;
  };
}

import type { SourceFile } from '../core/source-file.js';
import type { MarkdownDocument } from '../parsers/markdown/document.js';

const SAMPLE_SKILL = /^---\nname: .*\ndescription:|^(?:<|\{|my-|your-)?skill-name[>}]?\/$/m;
/** Without a directory and outside a link, `SKILL.md` refers to the file of any skill. */
const GENERIC_SKILL_FILE = /(?<![\w/([])SKILL\.md/g;
const MIN_GENERIC_SKILL_FILE_COUNT = 5;

function detectAuthoringGuide({ text }: SourceFile, bodyStart: number): boolean {
  return (
    SAMPLE_SKILL.test(text.slice(bodyStart)) ||
    ((text.match(GENERIC_SKILL_FILE)?.length ?? 0) >= MIN_GENERIC_SKILL_FILE_COUNT && /front ?matter/i.test(text))
  );
}

/** Returns true if the document explains how to write skills, so that its paths may belong to a hypothetical skill. */
export const isAuthoringGuide = ({ source, start }: MarkdownDocument): boolean =>
  source.getDerived(detectAuthoringGuide, start);

import { isSampleRole } from '../classify/file-role.js';
import { msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const MARKER = /^(?:<{7} .*|={7}|>{7} .*)$/gm;
const CONFLICT_KEYWORD = /conflict|冲突|競合/i;
/** Matches a closing marker with a label that only git generates. */
const GIT_LABEL = /^>+ (?:[\da-f]{7,40}\b|Stashed changes|(?:origin|upstream)\/)/;
// Built at run time, so that git does not detect conflict markers in this file.
const EXAMPLE_CONFLICT = [
  `${'<'.repeat(7)} HEAD`,
  'Pad rows.',
  '='.repeat(7),
  'Drop rows.',
  `${'>'.repeat(7)} topic`,
].join('\n');

export const conflictMarker: Rule = {
  meta: {
    id: 'conflict-marker',
    severity: 'error',
    extendsTo: 'document',
    docs: {
      summary: 'A file contains merge conflict markers.',
      details:
        'The agent reads both sides of the conflict as instructions, and a script fails to run. Markers that appear to be an example are not reported: in a test or a template, in a script that contains the word "conflict", or in a code block. A code block is still reported if its closing marker has a label that git generates, such as a commit hash, and the file does not contain that word.',
      source: 'https://git-scm.com/docs/git-merge#_how_conflicts_are_presented',
      failing: createExampleSkill({ body: EXAMPLE_CONFLICT }),
      passing: createExampleSkill({ body: 'Pad rows.' }),
    },
  },
  async *checkSkill({ files, documents, getFileRole }) {
    for (const { source } of files) {
      if (!source?.text.includes('<<<<<<< ') || isSampleRole(await getFileRole(source.path))) continue;
      const document = documents.find((candidate) => candidate.source === source);
      const hasConflictKeyword = CONFLICT_KEYWORD.test(source.text);
      const markers = Array.from(source.text.matchAll(MARKER));
      for (const [markerIndex, { 0: opening, index: start }] of markers.entries()) {
        const closing = markers[markerIndex + 2]?.[0] ?? '';
        if (!opening.startsWith('<') || !markers[markerIndex + 1]?.[0].startsWith('=') || !closing.startsWith('>'))
          continue;
        const isInCode = document?.findElement('codeBlock', start) !== undefined;
        const isExample = document ? isInCode && (hasConflictKeyword || !GIT_LABEL.test(closing)) : hasConflictKeyword;
        // Some tools use this syntax for search-and-replace edits by a model.
        if (isExample || /^<+ (?:SEARCH|ORIGINAL)\b/.test(opening)) continue;
        const message = msg`Unresolved merge conflict. Resolve it, and remove the three marker lines.`;
        yield { file: source, span: { start, end: start + opening.length }, subject: 'conflict', message };
      }
    }
  },
};

import { markTrusted, type Message, msg } from '../core/message.js';
import { findFenceErrors, mayHaveFenceError } from '../parsers/markdown/fences.js';
import type { Rule } from './rule.js';
import { isDocumentReachable } from './shared/documents.js';
import { createExampleSkill } from './shared/example.js';

export const codeFence: Rule = {
  meta: {
    id: 'code-fence',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: 'A code fence is never closed, or an inner fence closes the outer one early.',
      details:
        'Prose after the fence is then parsed as code, or code as prose. GitHub renders it incorrectly, and other rules do not check links or headings in code. Only the first error in each file that is reachable from `SKILL.md` is reported, since it changes how all later fences are paired.',
      source: 'https://spec.commonmark.org/0.31.2/#fenced-code-blocks',
      failing: createExampleSkill({ body: '```text\nname,total\n\n## Rules' }),
      passing: createExampleSkill({ body: '```text\nname,total\n```\n\n## Rules' }),
    },
  },
  *checkSkill(context) {
    for (const document of context.documents.filter(({ source }) => mayHaveFenceError(source))) {
      const { source } = document;
      const errors = isDocumentReachable(context, document) ? findFenceErrors(document) : [];
      const [firstError] = errors;
      if (!firstError) continue;
      const { openingOffset, innerOffset } = firstError;
      const formatLine = (offset: number): Message => markTrusted(String(source.getPosition(offset).line));
      yield {
        file: source,
        span: { start: openingOffset, end: source.getEnclosingLineSpan(openingOffset).end },
        subject: 'fence',
        actualValue: errors.length,
        message:
          innerOffset === undefined
            ? msg`The code fence on line ${formatLine(openingOffset)} is never closed, so the text after it is parsed as code. Add a closing fence.`
            : msg`The code fence on line ${formatLine(openingOffset)} is not closed before the next one on line ${formatLine(innerOffset)}, so prose may be parsed as code. Close it, or make it longer than the inner fence.`,
      };
    }
  },
};

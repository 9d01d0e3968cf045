import { CLAUDE_CODE_DOCS_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import type { Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const createExample = (body: string): RuleExample => createExampleSkill({ directory: '.claude/skills/csv-tidy', body });

export const inlineShell: Rule = {
  meta: {
    id: 'inline-shell',
    severity: 'warning',
    docs: {
      summary: 'A `!` command that is written as an example is executed when the skill loads.',
      details:
        'Applies to `claude-code`, which runs every `!` command when it loads the skill, even inside a code block, and aborts the skill if one fails. A command is assumed to be intentional if it is in prose, or on its own line in a code block that is not Markdown or YAML.',
      source: CLAUDE_CODE_DOCS_URL,
      failing: createExample('```markdown\nToday: !`date`\n```'),
      passing: createExample('Today: !`date`'),
    },
  },
  *checkSkill({ skill: { clients }, skillDocument, getAutoCommands }) {
    const client = clients.find(({ hasInlineShell }) => hasInlineShell);
    if (!client || !skillDocument) return;
    const { source } = skillDocument;
    for (const { kind, command, start, end } of getAutoCommands()) {
      if (kind !== 'auto-run') continue;
      const block = skillDocument.findElement('codeBlock', start);
      const isOnOwnLine = source.slice(source.getEnclosingLineSpan(start)).trim().length <= end - start;
      const isExample = block
        ? block.start !== start && (/^(?:markdown|md|yaml)$/.test(block.language) || !isOnOwnLine)
        : skillDocument.findElement('codeSpan', start);
      if (!isExample) continue;
      const message = msg`${markTrusted(client.label)} runs ${command} when the skill loads, although it is written as an example. Move the example to a reference file, or insert a character before the ${'!'}.`;
      yield { file: source, span: { start, end }, subject: command, message };
    }
  },
};

import { RESERVED_NAMES } from '../clients/claude-code.js';
import { CLAUDE_API_DOCS_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import { getBasename } from '../core/paths.js';
import { hasOnlyPluginLocations } from '../project/install-locations.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';
import { describeRejectingClients, getLoadErrorSeverity } from './shared/load-errors.js';

const EXAMPLE_CONFIG = { '.skill-lint.yml': 'clients: [claude-ai]\n' };

export const reservedName: Rule = {
  meta: {
    id: 'reserved-name',
    severity: 'error',
    docs: {
      summary: 'The name is, or contains, a word that a client reserves.',
      details:
        'For `claude-ai`, a name must not contain `claude` or `anthropic`, or the upload is rejected. That is documented behavior, and was not tested. Claude Code rejects a project skill named `synced` or `anthropic-skills`, which is a warning if the skill targets no client.',
      source: CLAUDE_API_DOCS_URL,
      failing: { ...createExampleSkill({ directory: 'skills/claude-notes', name: 'claude-notes' }), ...EXAMPLE_CONFIG },
      passing: { ...createExampleSkill({ directory: 'skills/agent-notes', name: 'agent-notes' }), ...EXAMPLE_CONFIG },
    },
  },
  *checkSkill(context) {
    const { skill } = context;
    const directoryName = getBasename(skill.directory);
    if (RESERVED_NAMES.includes(directoryName) && !hasOnlyPluginLocations(skill.installLocations)) {
      yield {
        ...getFieldLocation(skill, 'name'),
        subject: directoryName,
        severity: getLoadErrorSeverity(context, 'reserved-name'),
        message: msg`The name ${directoryName} is reserved, so ${describeRejectingClients('reserved-name')}. Rename the skill.`,
      };
    }
    for (const { label, reservedWords } of skill.clients) {
      const word = reservedWords?.find((reserved) => skill.name?.toLowerCase().includes(reserved));
      if (word === undefined) continue;
      yield {
        ...getFieldLocation(skill, 'name'),
        subject: word,
        message: msg`${markTrusted(label)} rejects a name that contains ${word}. Rename the skill.`,
      };
    }
  },
};

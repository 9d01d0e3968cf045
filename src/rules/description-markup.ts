import { CLAUDE_API_DOCS_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

const XML_TAG = /<\/?[A-Za-z][\w:.-]*(?:\s[^<>]{0,200})?\/?>/;

export const descriptionMarkup: Rule = {
  meta: {
    id: 'description-markup',
    severity: 'warning',
    docs: {
      summary: 'The description contains an XML tag.',
      details:
        'Gemini CLI and OpenCode insert the description into XML without escaping it. VS Code strips tags and claude.ai rejects the upload, according to their source and documentation; neither was tested. The finding is an error for `claude-ai`, and a notice if the config lists only other clients. Comparison operators and arrows are not tags.',
      source: CLAUDE_API_DOCS_URL,
      failing: createExampleSkill({ description: 'Use when reading a <table> element.' }),
      passing: createExampleSkill({ description: 'Use when reading an HTML table.' }),
    },
  },
  *checkSkill({ skill, settings }) {
    const tag = XML_TAG.exec(skill.description ?? '')?.[0];
    if (tag === undefined) return;
    const rejectingClient = skill.clients.find((client) => client.isMarkupRejected);
    const consequence = rejectingClient
      ? `so ${rejectingClient.label} rejects the skill`
      : 'which claude.ai rejects and VS Code strips';
    yield {
      ...getFieldLocation(skill, 'description'),
      subject: tag,
      severity: rejectingClient ? 'error' : settings.clients.length > 0 ? 'notice' : undefined,
      message: msg`The description contains the tag ${tag}, ${markTrusted(consequence)}. Remove the angle brackets.`,
    };
  },
};

import { CLAUDE_MANIFEST } from './claude-code.js';
import type { Client, ListedSkill, ListingFormat } from './client.js';
import { CODEX_DOCS_URL } from './documentation-urls.js';

const MAX_LISTED_DESCRIPTION_LENGTH = 1024;

const createListingFormat = (
  formatDescription: (skill: ListedSkill) => string,
  overflowBehavior: string,
): ListingFormat => ({
  formatEntry: (skill) => {
    const { name, plugin, shortPath } = skill;
    return `- ${plugin === undefined ? '' : `${plugin}:`}${name}: ${formatDescription(skill)}(file: r0/${shortPath})\n`;
  },
  budget: { limit: 21_760, builtInSize: 700, unit: 'bytes', overflowBehavior },
});

export const CODEX: Client = {
  id: 'codex',
  label: 'Codex',
  directories: ['.codex/skills'],
  additionalDirectories: ['.agents/skills'],
  plugins: {
    manifest: '.codex-plugin/plugin.json',
    fallbackManifest: CLAUDE_MANIFEST,
    skillPathsBehavior: 'replace',
    barePathBehavior: 'is ignored',
  },
  maxSearchDepth: 6,
  fields: {},
  rejects: [
    'no-frontmatter',
    'byte-order-mark',
    'not-utf8',
    'long-name',
    'no-description',
    'empty-description',
    'metadata-not-map',
    'short-description-not-text',
    'other-entry-name',
    'linked-entry',
    'dot-folder',
  ],
  frontmatterTerminator: 'alone on a line',
  policyFile: 'agents/openai.yaml',
  listing: createListingFormat(() => '', 'omits skills from the listing'),
  constrainedListing: {
    ...createListingFormat(
      ({ description }) => `${Array.from(description).slice(0, MAX_LISTED_DESCRIPTION_LENGTH).join('')} `,
      'truncates every description, then omits skills from the listing',
    ),
    when: 'with descriptions enabled',
  },
  sourceUrls: [CODEX_DOCS_URL, 'https://github.com/openai/codex/tree/main/codex-rs/ext/skills/src'],
};

import { CLAUDE_CODE, CLAUDE_MANIFEST } from './claude-code.js';
import type { Client, FieldType, ListingFormat } from './client.js';
import { CODEX } from './codex.js';
import { CLAUDE_API_DOCS_URL } from './documentation-urls.js';

const XML_ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', "'": '&apos;', '"': '&quot;' };
const escapeXml = (text: string): string =>
  text.replace(/[<>&'"]/g, (character) => XML_ENTITIES[character] ?? character);

function formatXmlEntry(indent: string, elements: Record<string, string>): string {
  const childLines = Object.entries(elements).map(([tag, text]) => `  <${tag}>${text}</${tag}>`);
  return ['<skill>', ...childLines, '</skill>'].map((line) => `${indent}${line}\n`).join('');
}

const XML_LISTING_WITH_PATHS: ListingFormat = {
  formatEntry: ({ name, description, path }) => formatXmlEntry('  ', { name, description, location: path }),
};

export const CLIENTS: readonly Client[] = [
  CLAUDE_CODE,
  {
    id: 'claude-ai',
    label: 'claude.ai',
    directories: [],
    additionalDirectories: [],
    fields: {},
    isUnknownFieldRejected: true,
    isMarkupRejected: true,
    reservedWords: ['anthropic', 'claude'],
    sourceUrls: [CLAUDE_API_DOCS_URL],
  },
  CODEX,
  {
    id: 'copilot',
    label: 'Copilot CLI',
    directories: ['.github/skills'],
    additionalDirectories: ['.claude/skills', '.agents/skills'],
    plugins: { fallbackManifest: CLAUDE_MANIFEST, skillPathsBehavior: 'replace' },
    fields: {
      'argument-hint': 'string',
      'user-invocable': 'boolean',
      'disable-model-invocation': 'boolean',
      context: ['fork'],
    },
    rejects: [
      'no-frontmatter',
      'colon-in-value',
      'syntax-opens-value',
      'duplicate-key',
      'name-not-text',
      'long-name',
      'name-not-ascii',
      'description-not-text',
      'long-description',
      'tools-not-text',
      'hint-not-text',
      'loose-boolean',
      'other-entry-name',
      'dot-folder',
      'nested',
    ],
    listing: {
      formatEntry: ({ name, description, plugin }) =>
        formatXmlEntry('', {
          name,
          description: escapeXml(description),
          location: plugin === undefined ? 'project' : 'plugin',
        }),
      // Built-in skills are listed last, so they overflow first.
      budget: {
        limit: 15_000,
        builtInSize: 0,
        unit: 'characters',
        overflowBehavior: 'lists the remaining skills without their descriptions',
      },
    },
    sourceUrls: [
      'https://github.com/microsoft/vscode-docs/blob/main/docs/agent-customization/agent-skills.md',
      'https://github.com/github/copilot-cli/blob/main/changelog.md',
    ],
  },
  {
    id: 'cursor',
    label: 'Cursor',
    directories: ['.cursor/skills'],
    additionalDirectories: ['.agents/skills', '.claude/skills', '.codex/skills'],
    plugins: { manifest: '.cursor-plugin/plugin.json', skillPathsBehavior: 'add' },
    fields: {
      paths: 'string or list',
      globs: 'string or list',
      'disable-model-invocation': 'boolean',
      icon: 'anything',
      color: 'anything',
    },
    sourceUrls: ['https://cursor.com/docs/skills'],
  },
  {
    id: 'gemini',
    label: 'Gemini CLI',
    directories: ['.gemini/skills'],
    additionalDirectories: ['.agents/skills'],
    plugins: { manifest: 'gemini-extension.json', skillPathsBehavior: 'are ignored' },
    maxSearchDepth: 1,
    fields: {},
    rejects: ['no-frontmatter', 'no-name', 'no-description', 'other-entry-name', 'dot-folder', 'nested'],
    listing: XML_LISTING_WITH_PATHS,
    sourceUrls: ['https://github.com/google-gemini/gemini-cli/tree/main/packages/core/src/skills'],
  },
  {
    id: 'opencode',
    label: 'OpenCode',
    directories: ['.opencode/skills', '.opencode/skill'],
    additionalDirectories: ['.claude/skills', '.agents/skills'],
    fields: {},
    rejects: [
      'no-frontmatter',
      'syntax-opens-value',
      'duplicate-key',
      'no-name',
      'name-not-text',
      'no-description',
      'description-not-text',
      'other-entry-name',
      'dot-folder',
    ],
    listing: XML_LISTING_WITH_PATHS,
    sourceUrls: ['https://github.com/anomalyco/opencode/tree/dev/packages/opencode/src/skill'],
  },
];

/** The files in a skill directory that clients read by convention, without a reference. */
export const CLIENT_FILES: readonly string[] = CLIENTS.flatMap(({ policyFile, plugins }) =>
  [policyFile ?? [], plugins?.manifest ?? []].flat(),
);

export const SPEC_FIELDS: Readonly<Record<string, FieldType>> = {
  name: 'string',
  description: 'string',
  license: 'string',
  compatibility: 'string',
  metadata: 'map',
  // The specification requires a string, but lists are common and clients accept them.
  'allowed-tools': 'string or list',
};

/** Read by OpenClaw (docs/tools/skills.md in openclaw/openclaw), which has no entry in `CLIENTS`. */
const OPENCLAW_FIELDS = ['homepage', 'command-dispatch', 'command-tool', 'command-arg-mode'];

export const KNOWN_FIELDS: ReadonlyMap<string, FieldType> = new Map([
  ...OPENCLAW_FIELDS.map((key) => [key, 'anything'] as const),
  ...CLIENTS.flatMap((client) => Object.entries(client.fields)),
  ...Object.entries(SPEC_FIELDS),
]);

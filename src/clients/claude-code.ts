import { truncateText } from '../core/message.js';
import type { Client, ListingFormat } from './client.js';
import { CLAUDE_CODE_DOCS_URL } from './documentation-urls.js';

export const CLAUDE_MANIFEST = '.claude-plugin/plugin.json';
export const RESERVED_NAMES = ['synced', 'anthropic-skills'];
const MAX_LISTED_DESCRIPTION_LENGTH = 1536;

/** Matches `$` and one digit, except in a word or an amount: `$1M`, `$1.50`, `$1,000`, `US$1`. */
const ARGUMENT_PLACEHOLDER = /(?<!(?<!\\)\\|\b[A-Z]{1,2})\$\d(?!\w|\.\d|,\d{3}(?!\d))/g;
/** An awk program that only prints columns is excluded from the search. */
const AWK_PRINT_PROGRAM = /awk (?:-F ?\S{1,20} )?'\{ *print(?: *\$\d+,?){1,20} *\}'/g;

const createListingFormat = (limit: number): ListingFormat => ({
  formatEntry: ({ name, description, whenToUse, plugin }) => {
    const text = truncateText([description, whenToUse].filter(Boolean).join(' - '), MAX_LISTED_DESCRIPTION_LENGTH);
    return `- ${plugin === undefined ? '' : `${plugin}:`}${name}: ${text.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}\n`;
  },
  budget: {
    limit,
    builtInSize: 6350,
    unit: 'characters',
    overflowBehavior: 'drops the descriptions of the least used skills, which then stop triggering',
  },
});

export const CLAUDE_CODE: Client = {
  id: 'claude-code',
  label: 'Claude Code',
  directories: ['.claude/skills'],
  additionalDirectories: [],
  plugins: {
    manifest: CLAUDE_MANIFEST,
    marketplace: '.claude-plugin/marketplace.json',
    skillPathsBehavior: 'add',
    barePathBehavior: 'fails the plugin',
  },
  maxSearchDepth: 1,
  fields: {
    when_to_use: 'string',
    'argument-hint': 'string',
    agent: 'string',
    model: 'string',
    'disable-model-invocation': 'boolean',
    'user-invocable': 'boolean',
    background: 'boolean',
    effort: ['low', 'medium', 'high', 'xhigh', 'max'],
    context: ['fork'],
    shell: ['bash', 'powershell'],
    'disallowed-tools': 'string or list',
    arguments: 'string or list',
    paths: 'string or list',
    hooks: 'map',
    'display-name': 'anything',
    'default-enabled': 'anything',
    fallback: 'anything',
  },
  rejects: ['reserved-name', 'other-entry-name', 'nested'],
  frontmatterTerminator: 'anywhere',
  findArgumentPlaceholders: (body) => [
    ...body.replace(AWK_PRINT_PROGRAM, ({ length }) => ' '.repeat(length)).matchAll(ARGUMENT_PLACEHOLDER),
  ],
  hasInlineShell: true,
  variables: {
    prefix: 'CLAUDE_',
    skillDirectory: 'CLAUDE_SKILL_DIR',
    pluginRoot: 'CLAUDE_PLUGIN_ROOT',
    body: ['CLAUDE_SKILL_DIR', 'CLAUDE_PROJECT_DIR', 'CLAUDE_SESSION_ID', 'CLAUDE_EFFORT'],
    pluginBody: ['CLAUDE_PLUGIN_ROOT', 'CLAUDE_PLUGIN_DATA'],
    hook: ['CLAUDE_PLUGIN_ROOT', 'CLAUDE_PROJECT_DIR'],
    userDefined: ['CLAUDE_CONFIG_DIR'],
  },
  hookEvents: [
    'PreToolUse',
    'PostToolUse',
    'PostToolUseFailure',
    'PermissionRequest',
    'UserPromptSubmit',
    'Notification',
    'Stop',
    'SubagentStart',
    'SubagentStop',
    'PreCompact',
    'SessionStart',
    'SessionEnd',
  ],
  conditionField: 'paths',
  maxListedDescriptionLength: MAX_LISTED_DESCRIPTION_LENGTH,
  listing: createListingFormat(30_000),
  constrainedListing: { ...createListingFormat(8000), when: 'on a model with a 200,000-token context' },
  sourceUrls: [CLAUDE_CODE_DOCS_URL, 'https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md'],
};

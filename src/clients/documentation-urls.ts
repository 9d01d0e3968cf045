export const SPECIFICATION_URL = 'https://agentskills.io/specification';
export const CLAUDE_CODE_DOCS_URL = 'https://code.claude.com/docs/en/skills';
export const CLAUDE_PLUGIN_DOCS_URL = 'https://code.claude.com/docs/en/plugins-reference';
export const CLAUDE_API_DOCS_URL = 'https://platform.claude.com/docs/en/build-with-claude/skills-guide';
export const CODEX_DOCS_URL = 'https://developers.openai.com/codex/skills';

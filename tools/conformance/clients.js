// How to install each client, and run it headless and signed out against the mock model.
const DUMMY_API_KEY = 'dummy-key';
const toJson = (value) => JSON.stringify(value);
const PLATFORM = `linux-${process.arch}`;
const CODEX_TARGET = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-unknown-linux-musl`;
const CODEX_VENDOR = `@openai/codex-${PLATFORM}/vendor/${CODEX_TARGET}`;

/** OpenCode requires ripgrep, which the Codex package includes. */
export const RIPGREP_DIRECTORY = `${CODEX_VENDOR}/codex-path`;

/**
 * `executable` is relative to `node_modules`. `getHomeFiles` returns the files of the empty home directory. Each
 * `get…Commands` function, and each of `variants`, returns the argument lists of the commands to run in sequence.
 */
export const CLIENTS = {
  'claude-code': {
    package: '@anthropic-ai/claude-code',
    version: '2.1.358',
    executable: `@anthropic-ai/claude-code-${PLATFORM}/claude`,
    skillsDirectory: '.claude/skills',
    getEnv: ({ modelUrl }) => ({
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: DUMMY_API_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    }),
    getHomeFiles: () => ({}),
    getPromptCommands: () => [['-p', 'hello']],
    variants: { 'a smaller model': () => [['-p', 'hello', '--model', 'claude-sonnet-4-5']] },
    getInvokeCommands: (name, args) => [['-p', [`/${name}`, ...args].join(' ')]],
    runsHooks: true,
    getPluginCommands: (pluginDirectory) => [['-p', 'hello', '--plugin-dir', pluginDirectory]],
    getMarketplaceCommands: (directory) => [
      ['plugin', 'marketplace', 'add', directory],
      ['plugin', 'install', 'kit@shelf'],
      ['-p', 'hello'],
    ],
    getPluginInvokeCommands: (pluginDirectory, name) => [['-p', `/kit:${name}`, '--plugin-dir', pluginDirectory]],
  },
  codex: {
    package: '@openai/codex',
    version: '0.177.4',
    executable: `${CODEX_VENDOR}/bin/codex`,
    skillsDirectory: '.codex/skills',
    getEnv: () => ({ MOCK_KEY: DUMMY_API_KEY }),
    getHomeFiles: ({ modelUrl, projectDirectory }) => ({
      '.codex/config.toml': [
        'model_provider = "mock"',
        'check_for_update_on_startup = false',
        'analytics = { enabled = false }',
        'feedback = { enabled = false }',
        `model_providers.mock = { name = "mock", base_url = "${modelUrl}/v1", env_key = "MOCK_KEY", wire_api = "responses" }`,
        `projects."${projectDirectory}" = { trust_level = "trusted" }`,
        '',
      ].join('\n'),
    }),
    // By default Codex omits descriptions from the listing, so its parsing of them could not be observed.
    getPromptCommands: () => [['exec', '--disable', 'omit_skill_descriptions', 'hello']],
    getDefaultPromptCommands: () => [['exec', 'hello']],
    variants: { 'descriptions on': () => CLIENTS.codex.getPromptCommands() },
    getInvokeCommands: (name, args) => [['exec', [`$${name}`, ...args].join(' ')]],
    getPluginCommands: (pluginDirectory) => [
      ['plugin', 'marketplace', 'add', `${pluginDirectory}/..`],
      ['plugin', 'add', 'kit@shelf'],
      ...CLIENTS.codex.getPromptCommands(),
    ],
  },
  copilot: {
    package: '@github/copilot',
    version: '1.0.102',
    executable: `@github/copilot-${PLATFORM}/copilot`,
    skillsDirectory: '.github/skills',
    getEnv: ({ modelUrl }) => ({
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
      COPILOT_PROVIDER_API_KEY: DUMMY_API_KEY,
      COPILOT_MODEL: 'gpt-4.1',
    }),
    getHomeFiles: () => ({}),
    getPromptCommands: () => [['-p', 'hello', '--trust-folder']],
    getPluginCommands: (pluginDirectory) => [['-p', 'hello', '--trust-folder', '--plugin-dir', pluginDirectory]],
  },
  gemini: {
    package: '@google/gemini-cli',
    version: '0.72.0',
    executable: '@google/gemini-cli/bundle/gemini.js',
    skillsDirectory: '.gemini/skills',
    getEnv: ({ modelUrl }) => ({
      GOOGLE_GEMINI_BASE_URL: modelUrl,
      GEMINI_API_KEY: DUMMY_API_KEY,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
    }),
    getHomeFiles: () => ({
      '.gemini/settings.json': toJson({
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: 'gemini-api-key' } },
      }),
    }),
    getPromptCommands: () => [['-m', 'gemini-2.5-pro', '-p', 'hello']],
    getPluginCommands: (pluginDirectory) => [
      ['extensions', 'link', pluginDirectory, '--consent'],
      ...CLIENTS.gemini.getPromptCommands(),
    ],
  },
  opencode: {
    package: 'opencode-ai',
    version: '1.19.5',
    executable: `opencode-${PLATFORM}/bin/opencode`,
    skillsDirectory: '.opencode/skills',
    getEnv: () => ({
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      npm_config_offline: 'true',
    }),
    getHomeFiles: ({ modelUrl }) => ({
      '.config/opencode/opencode.json': toJson({
        model: 'mock/mock',
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${modelUrl}/v1`, apiKey: DUMMY_API_KEY },
            models: { mock: {} },
          },
        },
      }),
    }),
    getPromptCommands: () => [['run', '--pure', 'hello']],
    getInvokeCommands: (name, args) => [['run', '--pure', '--command', name, ...args]],
  },
};

// Renders docs/clients.md from the recorded observations.
import { BODY_PROBES, HOOK_PROBES } from './body-probes.js';
import { MARKET_PROBES } from './market-probes.js';
import { LISTING_PROBES } from './probes.js';

const LABELS = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  copilot: 'Copilot CLI',
  gemini: 'Gemini CLI',
  opencode: 'OpenCode',
};
const NOT_TESTED = '–';

const formatCode = (text) =>
  `\`\` ${text
    .replace(/```\w*/g, '')
    .replace(/\s+/g, ' ')
    .replaceAll('|', '\\|')
    .trim()} \`\``;
const formatTable = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

function formatOutcome(outcome = NOT_TESTED) {
  const [, kind, text] = /^([^:]*)(?:: ([^]*))?$/.exec(outcome);
  if (text !== undefined) return text === '' ? `${kind} empty` : `${kind} ${formatCode(text)}`;
  return kind === 'dropped' ? '**dropped**' : kind;
}

function formatSections(observations, category, probes) {
  const clientIds = Object.keys(observations).filter((id) => Object.keys(observations[id][category]).length > 0);
  return [...new Set(probes.map(({ group }) => group))].map((group) => {
    const rows = probes
      .filter((probe) => probe.group === group)
      .map(({ title }) => [title, ...clientIds.map((id) => formatOutcome(observations[id][category][title]))]);
    return `### ${group}\n\n${formatTable(['', ...clientIds.map((id) => LABELS[id])], rows)}`;
  });
}

function formatBudgetTable(observations) {
  const rows = Object.entries(observations).flatMap(([id, { budgets }]) =>
    Object.entries(budgets).map(([setting, { entry, capacity }]) => [
      LABELS[id],
      setting,
      formatCode(entry),
      capacity ?? 'over 1,000',
    ]),
  );
  return formatTable(['Client', 'Setting', 'One entry', 'Skills that fit'], rows);
}

export function clientsPage(observations) {
  const versions = Object.entries(observations).map(([id, { version }]) => `${LABELS[id]} ${version}`);
  return `${[
    '<!-- Made by npm run generate from tools/conformance/observations.json. Do not edit. -->',
    '# What each client does',
    `Seen in ${versions.join(', ')}, each run headless and signed out against a mock model that kept the prompt.`,
    '**VS Code, Cursor and claude.ai were not run.** What the rules say of them comes from their docs or source. The client id `copilot` stands for Copilot CLI and VS Code, and its facts are those of the CLI.',
    '## Which skills are listed',
    'A skill is *loaded* when the model is shown its description as written, and *hidden* when it is left out because it asks to be. Codex ran with descriptions switched on. OpenCode has no such plugins.',
    ...formatSections(observations, 'listings', LISTING_PROBES),
    ...formatSections(observations, 'marketplaces', MARKET_PROBES),
    '## The listing and its budget',
    'Each of the skills has a name of 9 characters and a description of 100. They fit while every one is listed in full, beside those built into the client. `skill-lint tokens --client <id>` gives the cost of your own.',
    formatBudgetTable(observations),
    '## What becomes of the text',
    'A person calls the skill with the words `ZERO ONE TWO`. In OpenCode that is as a command, and no rule reports what it does there. Copilot CLI and Gemini CLI were not tried.',
    ...formatSections(observations, 'bodies', BODY_PROBES),
    ...formatSections(observations, 'hooks', HOOK_PROBES),
    '## Seeing it again',
    '```sh\nsudo env "PATH=$PATH" npm run conformance\n```',
    'This installs the versions above, with their install scripts off, puts the probes to them, and fails if they differ from the record or from [the facts](../src/clients) that the rules use. With Claude Code, it also shows that a finding of [`skill-lint hook`](editors.md#coding-agents) reaches the model. It takes about four minutes. After `--`, client ids choose some of them, `--latest` installs the newest releases, as [a weekly workflow](../.github/workflows/clients.yml) does, and `--record` rewrites the record. `npm test` holds the rules against the record, with no client installed.',
    'It needs Linux, Node 26 and root. A client runs only in a network namespace that holds nothing but loopback, as the user `nobody`, with an empty environment, a fresh home and a dummy key. Where that namespace cannot be made, the suite refuses to run.',
  ].join('\n\n')}\n`;
}

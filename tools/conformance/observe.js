// Runs every probe against one client inside the sandbox, and prints the observations as JSON.
import { ARGUMENTS, BODY_PROBES, END_MARKER, HOOK_OUTPUT, HOOK_PROBES, START_MARKER } from './body-probes.js';
import { capturePrompt } from './client-runner.js';
import { CLIENTS } from './clients.js';
import { parseListing } from './listing-parser.js';
import { MARKETPLACE_PROBES } from './market-probes.js';
import { createLibraryFiles, createSkillFiles, LISTING_PROBES, SAMPLE } from './probes.js';

/** Small enough that no client truncates its listing. */
const BATCH_SIZE = 30;
const MAX_SKILL_COUNT = 1000;
const MAX_QUOTE_LENGTH = 60;
const PLUGIN_DIRECTORY = 'shelf/kit';
const MARKETPLACE = { name: 'shelf', owner: { name: 'us' }, plugins: [{ name: 'kit', source: './kit' }] };

const [workDirectory, clientId] = process.argv.slice(2);
const client = CLIENTS[clientId];

function mapFiles(files, transform) {
  const transformContent = (content) =>
    Buffer.isBuffer(content)
      ? Buffer.from(transform(content.toString('latin1')), 'latin1')
      : content.linkTo
        ? { linkTo: transform(content.linkTo) }
        : transform(content);
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [transform(path), transformContent(content)]),
  );
}

function runInProject(files, getCommands, mayExitEarly) {
  const fileEntries = Object.entries(files).map(([path, content]) => [
    path.replace('@', client.skillsDirectory),
    content,
  ]);
  return capturePrompt(workDirectory, client, Object.fromEntries(fileEntries), getCommands, { mayExitEarly });
}

function runWithPlugin(files, getCommands) {
  const fileEntries = Object.entries(files).map(([path, content]) => [`${PLUGIN_DIRECTORY}/${path}`, content]);
  const projectFiles = {
    ...Object.fromEntries(fileEntries),
    'shelf/.claude-plugin/marketplace.json': JSON.stringify(MARKETPLACE),
  };
  return capturePrompt(workDirectory, client, projectFiles, (projectDirectory) =>
    getCommands(`${projectDirectory}/${PLUGIN_DIRECTORY}`),
  );
}

function getListingOutcome({ expectedDescription, alternativeDescription, isManual }, description) {
  if (description === undefined) return isManual ? 'hidden' : 'dropped';
  if ([expectedDescription, alternativeDescription].some((text) => text?.replace(/\s+/g, ' ') === description))
    return 'loaded';
  return description.length > MAX_QUOTE_LENGTH ? `cut to ${[...description].length}` : `read as: ${description}`;
}

/** Returns a unique replacement for the word `probe`. It has the same length, so that length probes stay exact. */
const getProbeKey = (probe) => `pr${String(LISTING_PROBES.indexOf(probe)).padStart(3, '0')}`;

async function observeListings() {
  const batches = Map.groupBy(LISTING_PROBES, ({ plugin }, index) => plugin ?? Math.floor(index / BATCH_SIZE));
  const outcomes = {};
  for (const batch of batches.values()) {
    const probeFiles = batch.map((probe) =>
      mapFiles(probe.files, (text) => text.replaceAll('probe', getProbeKey(probe))),
    );
    const files = Object.assign({}, ...probeFiles);
    if (batch[0].plugin && !client.getPluginCommands) continue;
    const entries = parseListing(
      await (batch[0].plugin
        ? runWithPlugin(files, client.getPluginCommands)
        : runInProject(files, client.getPromptCommands)),
    );
    for (const probe of batch) {
      const entry = entries.find(({ text }) => text.includes(getProbeKey(probe)));
      outcomes[probe.title] = getListingOutcome(probe, entry?.description.replaceAll(getProbeKey(probe), 'probe'));
    }
  }
  return outcomes;
}

async function observeMarketplaces() {
  const outcomes = {};
  for (const { title, files } of client.getMarketplaceCommands ? MARKETPLACE_PROBES : []) {
    const marketplaceFiles = Object.fromEntries(
      Object.entries(files).map(([path, content]) => [`shelf/${path}`, content]),
    );
    const prompt = await capturePrompt(workDirectory, client, marketplaceFiles, (projectDirectory) =>
      client.getMarketplaceCommands(`${projectDirectory}/shelf`),
    );
    const isListed = (name) => parseListing(prompt).some(({ text }) => text.includes(`Use for ${name}.`));
    outcomes[title] = isListed('probe') ? 'loaded' : isListed('listed') ? 'dropped' : 'not installed';
  }
  return outcomes;
}

function invokeSkill({ files, isInPlugin, mayExitEarly }) {
  if (isInPlugin)
    return runWithPlugin(files, (pluginDirectory) => client.getPluginInvokeCommands(pluginDirectory, 'probe'));
  return runInProject(files, () => client.getInvokeCommands('probe', ARGUMENTS), mayExitEarly);
}

async function observeBodies() {
  const outcomes = {};
  for (const probe of BODY_PROBES.filter(({ isInPlugin }) =>
    isInPlugin ? client.getPluginInvokeCommands : client.getInvokeCommands,
  )) {
    const text = (await invokeSkill(probe))?.split(START_MARKER)[1]?.split(END_MARKER)[0].trim();
    outcomes[probe.title] =
      text === undefined ? 'not loaded' : text === probe.text ? 'unchanged' : `changed to: ${text}`;
  }
  return outcomes;
}

async function observeHooks() {
  const outcomes = {};
  for (const probe of client.runsHooks ? HOOK_PROBES : []) {
    const output = HOOK_OUTPUT.exec(await invokeSkill(probe))?.[1];
    outcomes[probe.title] = output === undefined ? 'not run' : output === '' ? 'empty' : `gives: ${output}`;
  }
  return outcomes;
}

/** Returns the largest number of generated skills that are listed in full, or null if `MAX_SKILL_COUNT` fit. */
async function findListingCapacity(getCommands) {
  const getListedSkills = async (skillCount) => {
    const prompt = await runInProject(
      Object.assign({}, ...createLibraryFiles(skillCount).map(createSkillFiles)),
      getCommands,
    );
    return parseListing(prompt).filter(({ name }) => name.startsWith('task-'));
  };
  const [singleEntry] = await getListedSkills(1);
  const fitsInListing = async (skillCount) =>
    (await getListedSkills(skillCount)).filter(({ text }) => text.length === singleEntry.text.length).length ===
    skillCount;
  if (await fitsInListing(MAX_SKILL_COUNT)) return null;
  let [lowerBound, upperBound] = [1, MAX_SKILL_COUNT];
  while (upperBound - lowerBound > 1) {
    const middle = Math.floor((lowerBound + upperBound) / 2);
    [lowerBound, upperBound] = (await fitsInListing(middle)) ? [middle, upperBound] : [lowerBound, middle];
  }
  return lowerBound;
}

async function observeBudgets() {
  const outcomes = {};
  for (const [setting, getCommands] of Object.entries({
    default: client.getDefaultPromptCommands ?? client.getPromptCommands,
    ...client.variants,
  })) {
    const entries = parseListing(await runInProject(createSkillFiles(SAMPLE), getCommands));
    outcomes[setting] = {
      entry: entries.find(({ name }) => name === SAMPLE.name)?.text,
      capacity: await findListingCapacity(getCommands),
    };
  }
  return outcomes;
}

const observations = {
  listings: await observeListings(),
  marketplaces: await observeMarketplaces(),
  bodies: await observeBodies(),
  hooks: await observeHooks(),
  budgets: await observeBudgets(),
};
console.log(JSON.stringify(observations));

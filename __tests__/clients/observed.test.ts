// Compares the client definitions and the rules with the recorded behavior of the real clients. `npm run conformance`
// supplies a new recording in `OBSERVATIONS`.
import { readFileSync } from 'node:fs';
import { CLIENTS } from '../../src/clients/registry.js';
import { renderMessage } from '../../src/core/message.js';
import { BODY_PROBES, HOOK_PROBES } from '../../tools/conformance/body-probes.js';
import { MARKETPLACE_PROBES } from '../../tools/conformance/market-probes.js';
import { createLibraryFiles, createSkillFiles, LISTING_PROBES, SAMPLE } from '../../tools/conformance/probes.js';
import { lintFiles } from '../support/lint.js';

const observations = JSON.parse(
  readFileSync(process.env.OBSERVATIONS ?? 'tools/conformance/observations.json', 'utf8'),
);
const OBSERVED_CLIENTS = CLIENTS.filter(({ id }) => id in observations);
const claudeCode = OBSERVED_CLIENTS.find(({ id }) => id === 'claude-code');
const ADVISORY_RULE_IDS = ['description-quality', 'description-overlap', 'unreferenced-file'];
const FRONTMATTER_GROUPS = ['Syntax', 'Names and descriptions', 'Other fields'];

const getOutcome = (client, { title }) => observations[client.id].listings[title];
const getLabels = (clients) => clients.map(({ label }) => label);
const toTestCases = (probes) => probes.map((probe) => [probe.title, probe]);

function resolveProbeFiles(files, directory) {
  const entries = Object.entries(files).map(([name, content]) => {
    const path = name.replace('@', directory);
    return [path, content.linkTo ? { link: '../'.repeat(path.split('/').length - 1) + content.linkTo } : content];
  });
  return Object.fromEntries(entries);
}

async function lintForClient(client, files) {
  const allFiles = {
    ...resolveProbeFiles(files, client.directories[0]),
    ...resolveProbeFiles(createSkillFiles({ name: 'other', description: 'Use.' }), 'x'),
  };
  const { findings } = await lintFiles(allFiles, { clients: [client.id] });
  return findings.filter(({ rule }) => !ADVISORY_RULE_IDS.includes(rule));
}
const isErrorOrWarning = ({ severity }) => severity !== 'notice';

test('every client that defines `rejects` has observations', () => {
  expect(getLabels(CLIENTS.filter(({ rejects }) => rejects))).toEqual(getLabels(OBSERVED_CLIENTS));
});

test.each(toTestCases(MARKETPLACE_PROBES))(
  'unlisted-skill reports a new skill exactly when Claude Code does not load it: %s',
  async (title, { files }) => {
    const base = Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes('/probe/')));
    const { findings } = await lintFiles(files, { base });
    const isReportedUnlisted = findings.some(({ rule }) => rule === 'unlisted-skill');
    expect(isReportedUnlisted ? 'dropped' : 'loaded').toBe(observations['claude-code'].marketplaces[title]);
  },
);

/** Returns the clients that the messages of `findings` say reject the skill. */
const parseRejectingLabels = (findings) =>
  findings.flatMap(
    ({ message }) => /so (.*) rejects? the skill/.exec(renderMessage(message))?.[1].split(/, | and /) ?? [],
  );

test('a message names the clients that reject the skill', async () => {
  const { findings } = await lintFiles({ 'skills/probe/SKILL.md': '# No frontmatter\n' });
  expect(parseRejectingLabels(findings)).toContain('Codex');
});

describe.each(OBSERVED_CLIENTS.map((client) => [client.label, client]))('%s', (_, client) => {
  const observedProbes = LISTING_PROBES.filter((probe) => getOutcome(client, probe) !== undefined);

  test('rejects a skill for exactly the load errors in `rejects`', () => {
    const loadErrorCodes = new Set(LISTING_PROBES.flatMap(({ flaw }) => flaw ?? []));
    const isAlwaysRejected = (code) =>
      observedProbes.every((probe) => probe.flaw !== code || getOutcome(client, probe) === 'dropped');
    expect(client.rejects.toSorted()).toEqual([...loadErrorCodes].filter(isAlwaysRejected).sort());
  });

  test('ends the frontmatter as `frontmatterTerminator` specifies', () => {
    const probes = observedProbes.filter(({ cut }) => cut);
    expect(probes.filter((probe) => getOutcome(client, probe).startsWith('read as'))).toEqual(
      probes.filter(({ cut }) => ['anywhere', cut].includes(client.frontmatterTerminator)),
    );
  });

  test('loads skills from exactly `directories` and `additionalDirectories`', () => {
    const loadedProbes = observedProbes.filter((probe) => probe.folder && getOutcome(client, probe) === 'loaded');
    expect(loadedProbes.map(({ folder }) => folder).sort()).toEqual(
      [...client.directories, ...client.additionalDirectories].sort(),
    );
  });

  test.each(toTestCases(observedProbes.filter(({ folder }) => !folder)))('%s', async (_, probe) => {
    const outcome = getOutcome(client, probe);
    const findings = await lintForClient(client, probe.files);
    const isLoadFailure = outcome !== 'loaded' && outcome !== 'hidden';
    const severities = findings.map(({ severity }) => severity);
    // Outside `skills/`, or deep inside it, a plugin directory may contain anything.
    const isExpectedToLoad =
      !probe.plugin || (Object.keys(probe.files).includes('skills/probe/SKILL.md') && !probe.isForClaude);
    if (isLoadFailure && isExpectedToLoad) expect(findings.filter(isErrorOrWarning)).not.toEqual([]);
    if (outcome === 'dropped' && FRONTMATTER_GROUPS.includes(probe.group)) expect(severities).toContain('error');
    if (!isLoadFailure && !probe.breach)
      expect(findings.filter(({ severity, rule }) => severity === 'error' && rule !== 'plugin-manifest')).toEqual([]);

    const reportedLabels = parseRejectingLabels(findings);
    const rejectingLabels = getLabels(OBSERVED_CLIENTS.filter((other) => getOutcome(other, probe) === 'dropped'));
    expect(rejectingLabels).toEqual(expect.arrayContaining(reportedLabels));
  });

  const settings = Object.values(observations[client.id].budgets);
  const listings = [client.listing, client.constrainedListing].filter(Boolean);

  test('formats a listing entry as `formatEntry` does', () => {
    const shortPath = 'sample/SKILL.md';
    const sample = { ...SAMPLE, whenToUse: '', shortPath, path: `/project/${client.directories[0]}/${shortPath}` };
    expect(listings.map(({ formatEntry }) => formatEntry(sample))).toEqual(settings.map(({ entry }) => entry));
  });

  test('overflows its listing at the skill count at which catalog-budget reports it', async () => {
    const getBudgetSeverity = async (skillCount) => {
      const files = resolveProbeFiles(
        Object.assign({}, ...createLibraryFiles(skillCount).map(createSkillFiles)),
        client.directories[0],
      );
      const { findings } = await lintFiles(files, { isRuleSelected: ({ meta }) => meta.id === 'catalog-budget' });
      return findings[0]?.severity;
    };
    const [defaultCapacity, constrainedCapacity] = settings.map(({ capacity }) => capacity);
    expect(await getBudgetSeverity(defaultCapacity ?? 1000)).toBe(constrainedCapacity && 'notice');
    if (defaultCapacity) expect(await getBudgetSeverity(defaultCapacity + 1)).toBe('warning');
    if (constrainedCapacity)
      expect([await getBudgetSeverity(constrainedCapacity), await getBudgetSeverity(constrainedCapacity + 1)]).toEqual([
        undefined,
        'notice',
      ]);
  });
});

test.each(toTestCases(LISTING_PROBES.filter(({ group, breach }) => FRONTMATTER_GROUPS.includes(group) && !breach)))(
  'with no client implied, %s is a warning that names the clients that reject it',
  async (_, probe) => {
    const { findings } = await lintFiles(resolveProbeFiles(probe.files, 'skills'));
    const rejectingLabels = getLabels(OBSERVED_CLIENTS.filter((client) => getOutcome(client, probe) === 'dropped'));
    const warnings = findings
      .filter(({ severity }) => severity === 'warning')
      .map(({ message }) => renderMessage(message));
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(rejectingLabels.filter((label) => warnings.some((text) => text.includes(label)))).toEqual(rejectingLabels);
  },
);

describe('Claude Code, when a skill is invoked', () => {
  const { bodies, hooks } = observations['claude-code'];
  const isReported = async ({ files, rule }) =>
    (await lintForClient(claudeCode, files)).some((finding) => finding.rule === rule && isErrorOrWarning(finding));

  test.each(toTestCases(BODY_PROBES.filter(({ rule }) => rule)))('body: %s', async (title, probe) => {
    expect(await isReported(probe)).toBe(probe.spoils !== undefined && bodies[title].startsWith(probe.spoils));
  });

  test.each(toTestCases(HOOK_PROBES))('hook: %s', async (title, probe) => {
    expect(await isReported(probe)).toBe(!hooks[title].startsWith('gives'));
  });
});

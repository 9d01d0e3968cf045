import { readFileSync } from 'node:fs';
import { BODY_PROBES, HOOK_PROBES } from '../../tools/conformance/body-probes.js';
import { CLIENTS } from '../../tools/conformance/clients.js';
import { MARKETPLACE_PROBES } from '../../tools/conformance/market-probes.js';
import { findLeak, NOBODY } from '../../tools/conformance/namespace.js';
import { formatClientsPage } from '../../tools/conformance/page.js';
import { LISTING_PROBES } from '../../tools/conformance/probes.js';

const observations = JSON.parse(readFileSync('tools/conformance/observations.json', 'utf8'));
const getSortedTitles = (probes) => probes.map(({ title }) => title).sort();

test('docs/clients.md is current; if not, run npm run generate', () => {
  expect(readFileSync('docs/clients.md', 'utf8')).toBe(formatClientsPage(observations));
});

test('observations.json covers the pinned versions and every probe; if not, run npm run conformance -- --record', () => {
  const getVersions = (clients) => Object.entries(clients).map(([id, { version }]) => [id, version]);
  expect(getVersions(observations)).toEqual(getVersions(CLIENTS));
  const { listings, marketplaces, bodies, hooks } = observations['claude-code'];
  expect([listings, marketplaces, bodies, hooks].map((outcomes) => Object.keys(outcomes).sort())).toEqual(
    [LISTING_PROBES, MARKETPLACE_PROBES, BODY_PROBES, HOOK_PROBES].map(getSortedTitles),
  );
});

test.each([
  [{}, undefined],
  [{ devices: ['lo', 'eth0'] }, 'it has the network devices eth0'],
  [{ uid: 0 }, 'it runs as user 0'],
  [{ env: { TOKEN: 'x' } }, 'it has environment variables'],
])('a client may start only in an isolated namespace: %j', (state, expected) => {
  expect(findLeak({ devices: ['lo'], uid: NOBODY, env: {}, ...state })).toBe(expected);
});

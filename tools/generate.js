import { readFileSync, writeFileSync } from 'node:fs';
import { generateFiles } from '../build/generated-files.js';
import { formatClientsPage } from './conformance/page.js';

const observations = JSON.parse(readFileSync('tools/conformance/observations.json', 'utf8'));
const files = { ...generateFiles(), 'docs/clients.md': formatClientsPage(observations) };
for (const [path, text] of Object.entries(files)) writeFileSync(path, text);

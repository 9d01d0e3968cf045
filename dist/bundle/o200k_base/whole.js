import { readFileSync } from 'node:fs';
export default JSON.parse(readFileSync(new URL('whole.json', import.meta.url), 'utf8'));

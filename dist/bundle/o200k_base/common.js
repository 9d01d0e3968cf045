import { readFileSync } from 'node:fs';
export default JSON.parse(readFileSync(new URL('common.json', import.meta.url), 'utf8'));

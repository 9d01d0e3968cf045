import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parseLinks } from '../../../src/parsers/markdown/elements.js';

function measureHeapMegabytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 1e6;
}

test('a cached link does not retain the text of its source file', () => {
  const linkCache = new Map();
  const initialMegabytes = measureHeapMegabytes();
  for (let version = 0; version < 100; version++) {
    const link = `[the draft](references/draft-${version}.md)`;
    parseLinks(`${link}\n\n${'x'.repeat(900_000)}`, [{ start: 0, end: link.length }], linkCache);
  }
  expect(measureHeapMegabytes() - initialMegabytes).toBeLessThan(20);
  expect(linkCache.size).toBe(100);
});

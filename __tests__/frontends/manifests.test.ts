import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

test('action.yml fits the Marketplace, and the docs list each input and output', () => {
  const { description, inputs, outputs } = parse(readFileSync('action.yml', 'utf8'));
  expect(description.length).toBeLessThan(125);
  const documented = readFileSync('docs/action.md', 'utf8');
  for (const name of Object.keys({ ...inputs, ...outputs })) expect(documented).toContain(`| \`${name}\` |`);
});

test('the pre-commit hook runs only in stages that can reject a change', () => {
  const [{ stages }] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
  expect(stages).toEqual(['pre-commit', 'pre-merge-commit', 'pre-push', 'manual']);
});

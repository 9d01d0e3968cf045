import { Terminal } from '../../src/formatters/terminal.js';

test('styles are applied when color is enabled, even if stdout is not a TTY', async () => {
  const { colors } = await Terminal.create({ isColorEnabled: true });
  expect(colors.bold(colors.red('failed'))).toBe('\u001B[1m\u001B[31mfailed\u001B[39m\u001B[22m');
});

test('text is unchanged when color is disabled', async () => {
  const { colors } = await Terminal.create();
  expect(colors.bold(colors.red('failed'))).toBe('failed');
});

import { parseLibraryOptions } from '../../src/frontends/library-options.js';

test.each([
  [{ clients: ['claude'] }, 'options.clients.0 must be one of claude-code,'],
  [{ clients: 'codex' }, 'options.clients must be an array.'],
  [{ paths: 'skills' }, 'options.paths must be an array.'],
  [{ base: 1 }, 'options.base must be a string.'],
  [{ fail_on: 'warning' }, 'options has the unknown key fail_on.'],
  [null, 'options must be an object.'],
])('rejects %j with a CheckError', (options, expectedMessage) => {
  expect(() => parseLibraryOptions(options)).toThrow(
    expect.objectContaining({ name: 'CheckError', message: expect.stringContaining(expectedMessage) }),
  );
});

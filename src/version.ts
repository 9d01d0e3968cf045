/** Must equal `version` in package.json, which a test asserts. */
export const VERSION = '1.0.0';
export const HOMEPAGE = 'https://github.com/org/skill-lint';

import { createHash } from 'node:crypto';

/** Generated at run time, so that secret scanners do not report the tests. */
export const generateRandomString = (length) =>
  createHash('shake256', { outputLength: 2000 }).update('seed').digest('base64').replace(/\W/g, '').slice(0, length);
export const FAKE_GITHUB_TOKEN = `ghp_${generateRandomString(36)}`;
export const createPemBlock = (body) =>
  `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${body}\n-----END RSA ${'PRIVATE'} KEY-----`;

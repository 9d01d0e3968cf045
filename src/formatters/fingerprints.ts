import { createHash } from 'node:crypto';
import type { Finding } from '../core/finding.js';

/**
 * Returns the fingerprint without `digest`, which secrets of the same kind and length in one file share. Comments
 * posted by release 1.0 contain this form.
 */
export function getSharedFingerprint({ rule, skill, file, logicalPath = file, subject }: Finding): string {
  return createHash('sha256').update([rule, skill, logicalPath, subject].join('\0')).digest('hex').slice(0, 16);
}

/**
 * Returns an id that is stable across edits to other lines, rebases and releases. It must not change, since it is
 * stored in users' review comments and code scanning alerts.
 */
export function getFingerprint(finding: Finding): string {
  return getSharedFingerprint(finding) + (finding.digest ?? '');
}

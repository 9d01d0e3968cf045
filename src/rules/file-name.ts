import { groupBy } from '../core/collections.js';
import { type Message, msg } from '../core/message.js';
import { getAncestorPaths, getBasename, joinPath, normalizeCase } from '../core/paths.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const RESERVED_CHARACTER = /[<>:"|?*\\\p{Cc}]/u;
const DEVICE_NAME = /^(?:con|prn|aux|nul|com[1-9]|lpt[1-9]) *(?:\.|$)/i;

export const fileName: Rule = {
  meta: {
    id: 'file-name',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: 'A file name is invalid on Windows, or two names differ only in letter case.',
      details:
        'Git cannot check out a repository on Windows if it contains an invalid name. The default file systems of Windows and macOS are case-insensitive, so they keep only one of two files whose names differ only in letter case.',
      source: 'https://learn.microsoft.com/en-us/windows/win32/fileio/naming-a-file',
      failing: createExampleSkill({ body: 'See `assets/`.', files: { 'assets/step:one.csv': 'a\n' } }),
      passing: createExampleSkill({ body: 'See `assets/`.', files: { 'assets/step-one.csv': 'a\n' } }),
    },
  },
  *checkSkill({ skill: { directory, skillFilePath }, files }) {
    // Maps each file and directory name to the file at which its finding is reported.
    const filesByName = new Map(
      files.flatMap(({ name, path }) =>
        getAncestorPaths(name)
          .slice(0, -1)
          .map((ancestor) => [ancestor, path] as const),
      ),
    );
    for (const [name, file] of [[getBasename(directory), skillFilePath] as const, ...filesByName]) {
      const violation = name === '.' ? undefined : describeInvalidName(getBasename(name));
      if (!violation) continue;
      const message = msg`The name ${getBasename(name)} ${violation}, so the repository cannot be checked out on Windows. Rename it.`;
      yield { file, isPathFinding: true, subject: name, matchKeys: [{ path: joinPath(directory, name) }], message };
    }
    const getCaseFoldedName = ([name]: readonly [string, string]): string =>
      name.slice(0, -getBasename(name).length) + normalizeCase(getBasename(name));
    for (const [[first], second] of groupBy(filesByName, getCaseFoldedName).values()) {
      if (!second) continue;
      const [name, file] = second;
      const message = msg`${first} and ${name} differ only in letter case, so they are the same path on Windows and macOS. Rename or remove one.`;
      yield { file, isPathFinding: true, subject: normalizeCase(name), message };
    }
  },
};

function describeInvalidName(name: string): Message | undefined {
  const character = RESERVED_CHARACTER.exec(name)?.[0];
  if (character !== undefined) return msg`contains the reserved character ${character}`;
  if (/[. ]$/.test(name)) return msg`ends in a dot or a space`;
  return DEVICE_NAME.test(name) ? msg`is a reserved device name` : undefined;
}

import { type Message, msg } from '../../core/message.js';
import { countCodePoints } from '../../core/source-file.js';

const MAX_NAME_LENGTH = 64;

export const isNameTooLong = (name: string): boolean => countCodePoints(name.normalize('NFKC')) > MAX_NAME_LENGTH;

/** Returns why `rawName` is invalid, as a phrase that completes "The name …", or undefined if it is valid. */
export function validateSkillName(rawName: string): Message | undefined {
  const name = rawName.normalize('NFKC');
  const invalidCharacter = /[^\p{L}\p{M}\p{N}-]/u.exec(name)?.[0];
  if (isNameTooLong(name)) return msg`has ${countCodePoints(name)} characters, over the limit of ${MAX_NAME_LENGTH}`;
  if (name !== name.toLowerCase()) return msg`contains uppercase letters`;
  if (invalidCharacter !== undefined)
    return /\s/.test(invalidCharacter) ? msg`contains whitespace` : msg`contains the character ${invalidCharacter}`;
  if (name.startsWith('-') || name.endsWith('-')) return msg`starts or ends with a hyphen`;
  return name.includes('--') ? msg`contains consecutive hyphens` : undefined;
}

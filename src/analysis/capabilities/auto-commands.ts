import { getNestedValue, parseJson } from '../../core/json.js';
import { getBasename } from '../../core/paths.js';
import { getMatchSpan } from '../../core/source-file.js';
import { type FrontmatterField, getRecoverableFields } from '../../parsers/frontmatter/frontmatter.js';
import type { MarkdownDocument } from '../../parsers/markdown/document.js';
import type { AutoCommand, BundledFileSet } from '../types.js';

const INLINE_COMMAND_PATTERN = /(?<!\S)!`([^`\n]+)`/g;
const FENCED_COMMAND_PATTERN = /(?<=^[ \t]{0,12})```![ \t]*\n([^]*?)(?:```|(?![^]))/gm;

export function findAutoCommands(skillDocument: MarkdownDocument | undefined): AutoCommand[] {
  if (!skillDocument) return [];
  const { source } = skillDocument;
  const body = source.text.slice(skillDocument.start);
  // Clients match these as plain text, so one inside an example runs too.
  const matches = [
    ...(body.includes('!`') ? body.matchAll(INLINE_COMMAND_PATTERN) : []),
    ...(body.includes('```!') ? body.matchAll(FENCED_COMMAND_PATTERN) : []),
  ];
  return [
    ...findHooksInField(getRecoverableFields(source).get('hooks')).map((hook) => ({ ...hook, source })),
    ...matches.map((match): AutoCommand => ({
      kind: 'auto-run',
      source,
      command: match[1]?.trim() ?? '',
      ...getMatchSpan(match, skillDocument.start),
    })),
  ];
}

const INSTALL_EVENTS = ['preinstall', 'install', 'postinstall', 'prepare'];

/** Returns the lifecycle scripts that `npm install` runs from the skill's `package.json` files. */
export function findInstallHooks({ files }: BundledFileSet): AutoCommand[] {
  return files.flatMap(({ name, source }) => {
    const scripts =
      source && getBasename(name) === 'package.json'
        ? getNestedValue(parseJson(source.text).value, 'scripts')
        : undefined;
    return INSTALL_EVENTS.flatMap((event) => {
      const command = getNestedValue(scripts, event);
      if (!source || typeof command !== 'string') return [];
      const start = Math.max(0, source.text.indexOf(`"${event}"`));
      return { kind: 'install-hook', command, source, start, end: source.getEnclosingLineSpan(start).end } as const;
    });
  });
}

type HookCommand = Omit<AutoCommand, 'source'>;

function findHooksInField(field: FrontmatterField | undefined): HookCommand[] {
  return field ? findHooksInValue(field.key, field.value, field, new Set()) : [];
}

/** Walks `value` rather than `field`, since a YAML alias has a value but no child fields. */
function findHooksInValue(key: string, value: unknown, field: FrontmatterField, visited: Set<unknown>): HookCommand[] {
  if (typeof value === 'string') {
    if (key === 'url') return [{ kind: 'hook', command: value, url: value, ...field.span }];
    return key === 'command' ? [{ kind: 'hook', command: value.trim(), ...field.span }] : [];
  }
  if (typeof value !== 'object' || value === null || visited.has(value)) return [];
  visited.add(value);
  const childrenByKey = new Map(field.children.map((child) => [child.key, child]));
  return Object.entries(value).flatMap(([childKey, childValue]) =>
    findHooksInValue(childKey, childValue, childrenByKey.get(childKey) ?? field, visited),
  );
}

import { CLAUDE_PLUGIN_DOCS_URL } from '../clients/documentation-urls.js';
import { markTrusted, type Message, msg } from '../core/message.js';
import { isWithin, joinPath } from '../core/paths.js';
import { isExplicitlyIgnored } from '../fs/explicit-ignores.js';
import type { ReadError } from '../fs/read-text.js';
import type { Project } from '../project/discovery.js';
import {
  getListedSkillPaths,
  type Manifest,
  type ManifestLocation,
  type Plugin,
  readPluginFile,
} from '../project/manifests.js';
import type { ReportDescriptor, Rule, RuleExample } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { findListedPathSpan, findManifestKeySpan } from './shared/manifest-spans.js';

const VENDORED_PATH = /(?:^|\/)(?:vendor(?:s|ed)?|third[-_]party)\/[^.]/;

const createExample = (path: string): RuleExample => ({
  ...createExampleSkill(),
  '.claude-plugin/plugin.json': `{ "name": "tables", "skills": ["${path}"] }\n`,
});

export const pluginManifest: Rule = {
  meta: {
    id: 'plugin-manifest',
    severity: 'error',
    docs: {
      summary: 'A plugin or marketplace manifest is invalid JSON, or has an unresolved or malformed path in `skills`.',
      details:
        'The skills that the manifest lists do not load. Each path must resolve inside the plugin and start with `./`: without that prefix, Claude Code rejects the whole plugin and Codex ignores the path. Other keys, remote plugins and vendored plugins that no local marketplace lists are not checked. A manifest or `hooks/hooks.json` that is too large or unreadable is a warning. The finding is a notice for a manifest in tests, templates or examples, for `./skills` in a plugin with no skills, and for a build directory whose full path is in `.gitignore`.',
      source: CLAUDE_PLUGIN_DOCS_URL,
      isFixable: true,
      failing: createExample('./skills/csv-clean'),
      passing: createExample('./skills/csv-tidy'),
    },
  },
  async *checkProject({ project }) {
    const manifests = await project.loadManifests();
    for (const manifest of manifests) {
      const { source, readError, parseError, plugins, path, client } = manifest;
      if (!project.selectedManifestPaths.has(path) || isVendored(manifest, manifests)) continue;
      if (readError) yield describeReadError(path, readError);
      if (!source) continue;
      if (parseError !== undefined) {
        const message = msg`The manifest is not valid JSON (${parseError}), so ${markTrusted(client.label)} cannot read it. Fix the syntax error.`;
        yield { file: source, span: source.getLineSpan(1), subject: 'syntax', message };
      }
      if (client.plugins?.skillPathsBehavior === 'are ignored') continue;
      for (const plugin of plugins)
        for await (const descriptor of checkSkillPaths(plugin, manifest, project))
          yield { file: source, ...descriptor };
    }
    for (const hookFile of project.hookFiles) {
      const { readError } = await readPluginFile(project.fileIndex, hookFile.path);
      if (readError && !isVendored(hookFile, manifests)) yield describeReadError(hookFile.path, readError);
    }
  },
};

/** The severity is a warning, since a client may still be able to read the file. */
function describeReadError(path: string, { kind, reason }: ReadError): ReportDescriptor {
  return { file: path, subject: kind, severity: 'warning', message: msg`${path} was not checked: it ${reason}` };
}

/** Returns true if `path` is in a vendor directory, and no manifest outside one lists the plugin at `root`. */
function isVendored({ path, root }: ManifestLocation, manifests: readonly Manifest[]): boolean {
  const listsPlugin = (other: Manifest): boolean =>
    !VENDORED_PATH.test(other.path) && other.plugins.some((plugin) => plugin.root === root);
  return VENDORED_PATH.test(path) && !manifests.some(listsPlugin);
}

async function* checkSkillPaths(
  plugin: Plugin,
  manifest: Manifest,
  project: Project,
): AsyncIterable<Omit<ReportDescriptor, 'file'>> {
  const paths = getListedSkillPaths(plugin);
  if (plugin.skills !== undefined && paths.length < [plugin.skills].flat().length) {
    const message = msg`${'skills'} of plugin ${plugin.name} must be a string or an array of strings. Use paths that start with ${'./'}.`;
    yield { span: await findManifestKeySpan(manifest, plugin, 'skills'), subject: `${plugin.name} skills`, message };
  }
  for (const path of paths) {
    const createDescriptor = async (message: Message): Promise<Omit<ReportDescriptor, 'file'>> => ({
      span: await findListedPathSpan(manifest, plugin, path),
      subject: `${plugin.name} ${path}`,
      matchKeys: [{ name: joinPath(plugin.root, path) }],
      message,
    });
    const targetError = describeInvalidTarget(plugin, path, project);
    const { label, plugins: pluginSupport } = manifest.client;
    if (targetError) {
      const isExpected =
        isUnusedDefaultDirectory(plugin, path, project) ||
        (await isExplicitlyIgnored(project.fileIndex, joinPath(plugin.root, path)));
      const message = msg`Skill path ${path} of plugin ${plugin.name} ${targetError}`;
      yield { ...(await createDescriptor(message)), severity: isExpected ? 'notice' : undefined };
    } else if (pluginSupport?.barePathBehavior && !path.startsWith('./') && path !== '.') {
      const consequence =
        pluginSupport.barePathBehavior === 'fails the plugin' ? 'rejects the whole plugin' : 'ignores it';
      const message = msg`Skill path ${path} does not start with ${'./'}, so ${markTrusted(label)} ${markTrusted(consequence)}. Replace it with ${`./${path}`}.`;
      const descriptor = await createDescriptor(message);
      const { span } = descriptor;
      // The source text differs from `path` if it contains JSON escapes.
      const isFixable = span !== undefined && manifest.source?.slice(span) === path;
      yield { ...descriptor, fix: isFixable ? { edits: [{ ...span, text: `./${path}` }] } : undefined };
    }
  }
}

/** Returns true if `path` is the default `skills` directory of a plugin that has no skills. */
const isUnusedDefaultDirectory = ({ root }: Plugin, path: string, { skills }: Project): boolean =>
  joinPath('.', path) === 'skills' && !skills.some(({ directory }) => isWithin(root, directory));

/** Returns the reason why `listedPath` provides no skill, as a sentence without its subject. */
function describeInvalidTarget({ root }: Plugin, listedPath: string, { fileIndex }: Project): Message | undefined {
  const path = joinPath(root, listedPath);
  if (listedPath.startsWith('/') || path.startsWith('../') || !isWithin(root, path))
    return msg`is outside the plugin directory, so it is not installed. Move the skill into the plugin.`;
  const resolved = fileIndex.resolvePath(path);
  if (resolved.kind === 'missing') return msg`does not exist. Fix the path or remove it.`;
  if (resolved.kind !== 'directory') return undefined;
  // A symbolic link or a submodule may contain a skill.
  const mayContainSkill = (directory: string): boolean =>
    fileIndex.getChildPaths(directory).some((child) => {
      const entry = fileIndex.getEntry(child);
      return entry ? entry.kind !== 'file' || /(?:^|\/)skill\.md$/i.test(child) : mayContainSkill(child);
    });
  return mayContainSkill(resolved.path) ? undefined : msg`contains no ${'SKILL.md'}. Fix the path or remove it.`;
}

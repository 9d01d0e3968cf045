import { getBasename, joinPath } from '../../core/paths.js';
import type { Span } from '../../core/source-file.js';
import type { Manifest, Plugin } from '../../project/manifests.js';
import { findJsonProperty, getJsonItems, getJsonTree, getStringContentSpan, type JsonNode } from './json-spans.js';

/** Returns the object that declares `plugin`: the root of a plugin manifest, or an entry of a marketplace. */
async function findPluginNode({ source, kind, root }: Manifest, plugin: Plugin): Promise<JsonNode | undefined> {
  const tree = source && (await getJsonTree(source));
  if (kind === 'manifest') return tree;
  return getJsonItems(findJsonProperty(tree, 'plugins').valueNode).find((entry) => {
    const path = getStringProperty(entry, 'source');
    // An entry with no `name` is named after its directory.
    return (
      path !== undefined && (getStringProperty(entry, 'name') ?? getBasename(joinPath(root, path))) === plugin.name
    );
  });
}

function getStringProperty(object: JsonNode, key: string): string | undefined {
  const value: unknown = findJsonProperty(object, key).valueNode?.value;
  return typeof value === 'string' ? value : undefined;
}

/** Returns the span of `key` in the declaration of `plugin`, or of its `name` key if `key` is absent. */
export async function findManifestKeySpan(manifest: Manifest, plugin: Plugin, key: string): Promise<Span | undefined> {
  const pluginNode = await findPluginNode(manifest, plugin);
  const keyNode = findJsonProperty(pluginNode, key).keyNode ?? findJsonProperty(pluginNode, 'name').keyNode;
  return keyNode && getStringContentSpan(keyNode);
}

/** Returns the span of `path` in the `skills` of `plugin`. */
export async function findListedPathSpan(manifest: Manifest, plugin: Plugin, path: string): Promise<Span | undefined> {
  const { valueNode } = findJsonProperty(await findPluginNode(manifest, plugin), 'skills');
  const pathNode = getJsonItems(valueNode).find(({ value }) => value === path);
  return pathNode && getStringContentSpan(pathNode);
}

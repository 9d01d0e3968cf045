import { CLIENTS } from '../clients/registry.js';
import type { ResolvedConfig } from '../config/resolved-config.js';
import { LIMITS } from '../core/limits.js';
import { msg } from '../core/message.js';
import { getRelativePath, isMarkdown, joinPath } from '../core/paths.js';
import type { FileIndex } from '../fs/file-index.js';
import { createReadFailure, type ReadResult, readText, type TextReader } from '../fs/read-text.js';
import { type FrontmatterField, getFieldText, getFrontmatter } from '../parsers/frontmatter/frontmatter.js';
import type { WorkerApi } from '../parsers/worker-api.js';
import type { Project, SkillDirectory } from './discovery.js';
import { createInstallLocationResolver } from './install-locations.js';
import { PluginIndex } from './plugin-index.js';
import type { Skill } from './skill.js';
import { createSkillClassifier } from './skill-kind.js';

/** A skill, with the services and the project data that are needed to analyze it. */
export interface SkillContext {
  readonly skill: Skill;
  readonly fileIndex: FileIndex;
  readonly config: ResolvedConfig;
  readonly workerApi: WorkerApi;
  readonly pluginIndex: PluginIndex;
}

/** Reads the file at `relativePath`, which is relative to the skill directory. */
export function readBundledFile(
  fileIndex: FileIndex,
  skill: SkillDirectory,
  relativePath: string,
  read: TextReader = readText,
): Promise<ReadResult> {
  const path = joinPath(skill.directory, relativePath);
  const resolved = fileIndex.resolvePath(path);
  if (resolved.kind !== 'file') {
    const target = fileIndex.symlinkTargets.get(path) ?? '';
    const reason =
      resolved.kind === 'missing' || resolved.kind === 'directory'
        ? msg`is a symbolic link to ${target}, which does not resolve to a file. Fix the target, or replace the link with a regular file.`
        : msg`is a symbolic link to ${target}, which is outside the repository and is not followed. Replace the link with a regular file.`;
    return Promise.resolve(createReadFailure('bad-link', reason));
  }
  const maxBytes = isMarkdown(relativePath) ? LIMITS.markdownBytes : LIMITS.otherFileBytes;
  return read(fileIndex.fileSystem, resolved.entry, maxBytes, path);
}

/**
 * Loads the skills in `selectedDirectories`. With `includeSiblings`, also loads the skills that a client loads together
 * with one of them.
 */
export async function loadSkillContexts(
  project: Project,
  selectedDirectories: ReadonlySet<string | undefined>,
  { read, workerApi, includeSiblings }: { read: TextReader; workerApi: WorkerApi; includeSiblings: boolean },
): Promise<SkillContext[]> {
  const { fileIndex, config, skills } = project;
  const manifests = await project.loadManifests();
  const resolveInstallLocations = createInstallLocationResolver(manifests);
  const classifySkill = createSkillClassifier(project);
  const readFile = async (skill: SkillDirectory, relativePath: string): Promise<string> =>
    (await readBundledFile(fileIndex, skill, relativePath, read)).source?.text ?? '';
  const pluginIndex = new PluginIndex(fileIndex, skills, manifests, read);
  const candidates = skills
    .filter(({ directory }) => includeSiblings || selectedDirectories.has(directory))
    .map((skill) => ({ skill, installLocations: resolveInstallLocations(skill.directoryPaths) }));
  const selectedRoots = new Set(
    candidates
      .filter(({ skill }) => selectedDirectories.has(skill.directory))
      .flatMap(({ installLocations }) => installLocations.map(({ root }) => root)),
  );
  const includedSkills = candidates.filter(
    ({ skill, installLocations }) =>
      selectedDirectories.has(skill.directory) ||
      installLocations.some(({ root }) => selectedRoots.has(root)) ||
      config.getSettings(skill.skillFilePath).budgets.catalog !== undefined,
  );
  return Promise.all(
    includedSkills.map(async ({ skill, installLocations }) => {
      const readResult = await readBundledFile(
        fileIndex,
        skill,
        getRelativePath(skill.directory, skill.skillFilePath),
        read,
      );
      const { source } = readResult;
      const frontmatter = source && getFrontmatter(source);
      const fields = frontmatter?.fields ?? new Map<string, FrontmatterField>();
      const configuredClientIds = config.getSettings(skill.skillFilePath).clients;
      const clients = CLIENTS.filter((client) =>
        configuredClientIds.length > 0
          ? configuredClientIds.includes(client.id)
          : installLocations.some(({ primaryClient }) => primaryClient === client),
      );
      const [name, description] = [getFieldText(fields.get('name')), getFieldText(fields.get('description'))];
      const loadedSkill: Skill = {
        ...skill,
        ...(await classifySkill(skill, { installLocations, frontmatter, readFile })),
        installLocations,
        clients,
        readResult,
        skillFile: source ?? skill.skillFilePath,
        frontmatter,
        fields,
        name,
        description,
      };
      return { skill: loadedSkill, fileIndex, config, workerApi, pluginIndex };
    }),
  );
}

import { loadSkill } from '../analysis/load-skill.js';
import type { SkillAnalysis } from '../analysis/skill-analysis.js';
import type { TextReader } from '../fs/read-text.js';
import { LOCAL_WORKER_API, type WorkerApi } from '../parsers/worker-api.js';
import { findContainingSkill, type Project, type ProjectSource } from '../project/discovery.js';
import { selectSkills } from '../project/selection.js';
import { loadSkillContexts, type SkillContext } from '../project/skill-context.js';
import type { ContentCache } from './content-cache.js';

/** Loads the context of the one skill in `directory`, if `project` has it. */
export async function loadSkillContext(
  project: Project,
  directory: string | undefined,
  read: TextReader,
  workerApi: WorkerApi = LOCAL_WORKER_API,
): Promise<SkillContext | undefined> {
  const directories = new Set([directory].filter((path) => path !== undefined));
  const [context] = await loadSkillContexts(project, directories, { read, workerApi, includeSiblings: false });
  return context;
}

/** Loads the skill that contains `path`, if there is one. */
export async function loadContainingSkill(
  source: ProjectSource,
  path: string,
  cache: ContentCache,
  workerApi?: WorkerApi,
): Promise<SkillAnalysis | undefined> {
  const [project] = await selectSkills(source, undefined, [path], true);
  const read = cache.createReader();
  const context = await loadSkillContext(project, findContainingSkill(project, path)?.directory, read, workerApi);
  return context && loadSkill(context, { read, readShared: read, linkCache: cache.links });
}

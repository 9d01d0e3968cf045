import type { SkillAnalysis } from '../../analysis/skill-analysis.js';
import type { SkillChange } from '../../baseline/skill-change.js';
import { groupBy } from '../../core/collections.js';
import type { Severity } from '../../core/finding.js';
import { getDirname, getRelativePath, joinPath } from '../../core/paths.js';
import { collectFeatures, type ReferenceFeatures } from './features.js';
import { DECISION_CASES } from './heuristics.js';
import { findProof, type Proof } from './proofs.js';

export interface Decision {
  readonly features: ReferenceFeatures;
  readonly severity: Severity | 'silent';
  /** Set exactly when `severity` is `error`. */
  readonly proof?: Proof;
  /** The name of the heuristic case that decided. */
  readonly caseName?: string;
}

interface ProofResult {
  readonly features: ReferenceFeatures;
  readonly proof: Proof | undefined;
}

/**
 * These proofs can start to hold for an existing reference if a change only moves it, or adds a sibling or a directory.
 */
const CONTEXT_PROOFS: ReadonlySet<Proof | undefined> = new Set(['Link', 'Case', 'Listed'] as const);

const proveReferences = async (analysis: SkillAnalysis, change?: SkillChange): Promise<ProofResult[]> =>
  (await collectFeatures(analysis, change)).map((features) => ({ features, proof: findProof(features) }));

/** Decides the severity of each unresolved reference that may refer to a bundled file. Others are not reported. */
export async function decideReferences(analysis: SkillAnalysis, change: SkillChange | undefined): Promise<Decision[]> {
  const results = await proveReferences(analysis, change);
  const hasContextProof = results.some(({ proof }) => CONTEXT_PROOFS.has(proof));
  const preexisting = change && hasContextProof ? await findPreexisting(results, change) : undefined;
  return results.map(({ features, proof }): Decision => {
    if (preexisting?.has(features))
      return { features, severity: 'warning', caseName: 'already unresolved in the base, where no proof held' };
    if (proof) return { features, severity: 'error', proof };
    const { severity = 'silent', name } = DECISION_CASES.find(({ applies }) => applies(features)) ?? {};
    return { features, severity, caseName: name };
  });
}

/** Returns the references that a proof now covers, but that the change has not broken. */
async function findPreexisting(results: readonly ProofResult[], change: SkillChange): Promise<Set<ReferenceFeatures>> {
  const getTargetKey = ({ features: { analysis, reference, target, syntaxContext } }: ProofResult): string => {
    const base =
      syntaxContext === 'link' && !target.baseVariable ? getDirname(reference.source.path) : analysis.skill.directory;
    return [syntaxContext === 'link', getRelativePath(analysis.skill.directory, joinPath(base, target.path))].join(
      '\0',
    );
  };
  const getFile = ({ features }: ProofResult): string => features.reference.source.path;
  const baseResults = groupBy(await proveReferences(change.base), getTargetKey);
  const preexisting = [...groupBy(results, getTargetKey)].flatMap(([key, group]) => {
    const baseGroup = baseResults.get(key) ?? [];
    const unproved = baseGroup.filter(({ proof }) => !proof);
    const unprovedFiles = new Set(unproved.map((result) => change.getHeadPath(getFile(result))));
    // The base's errors stay errors, and so does each reference that the change adds.
    const errorCount = baseGroup.length - unproved.length + Math.max(0, group.length - baseGroup.length);
    return group
      .filter(({ proof }) => CONTEXT_PROOFS.has(proof))
      .sort((a, b) => Number(unprovedFiles.has(getFile(a))) - Number(unprovedFiles.has(getFile(b))))
      .slice(errorCount);
  });
  return new Set(preexisting.map(({ features }) => features));
}

import { findUncoveredFindings, getUnsuppressedFindings } from '../baseline/diff-findings.js';
import { findHiddenFindings } from '../baseline/hidden-findings.js';
import type { Finding } from '../core/finding.js';
import { compareStrings } from '../core/paths.js';
import type { Report } from '../core/report.js';
import type { FileIndex } from '../fs/file-index.js';
import { findSecretsInPaths, redactSecrets } from '../parsers/secrets/redact-secrets.js';
import type { LintOptions } from './check-options.js';
import type { ConfigChange } from './check-setup.js';
import { lintConfigChange } from './config-change.js';
import { verifyFixes } from './fix-verification.js';
import { lintAndDiff } from './lint-and-diff.js';
import type { LintPlan } from './lint-plan.js';
import type { LintDependencies } from './lint-project.js';

export type RunResult = Omit<Report, 'changedConfig' | 'rules' | 'verdict'>;

/** Lints `plan`, verifies the fixes and evaluates `configChange`. Secrets are redacted from the result. */
export async function runLintPlan(
  plan: LintPlan,
  configChange: ConfigChange | undefined,
  options: LintOptions,
  dependencies: LintDependencies,
): Promise<RunResult> {
  const result = await lintAndDiff(plan, options, dependencies);
  const diff = options.isFixVerificationEnabled
    ? await verifyFixes(result.diff, plan.head, options.onlyNew ?? true, dependencies)
    : result.diff;
  const configResult = configChange && (await lintConfigChange(plan, configChange, options, dependencies));
  const pathSecrets = await Promise.all(
    [plan.head, plan.base ?? plan.head].map(({ fileIndex }) => fileIndex.getDerived(findSecretsInFileIndex)),
  );
  const findings = getUnsuppressedFindings(diff);
  return redactSecrets(
    {
      skills: result.skills,
      totals: result.totals,
      listings: result.listings,
      catalogs: result.catalogs,
      findings: findings.sort(compareFindingLocations),
      fixed: diff.fixed.toSorted(compareFindingLocations),
      suppressed: diff.comparableFindings.length - findings.length,
      hidden: findHiddenFindings(diff, configResult?.oldConfigDiff, options.failOn).sort(compareFindingLocations),
      uncovered: configResult ? findUncoveredFindings(diff, configResult.configDiff).sort(compareFindingLocations) : [],
    },
    [...result.secrets, ...pathSecrets.flat(), ...(configResult?.secrets ?? [])],
  );
}

function findSecretsInFileIndex({ fileSystem, symlinkTargets }: FileIndex): Promise<string[]> {
  return findSecretsInPaths([...fileSystem.entries.map(({ path }) => path), ...symlinkTargets.values()]);
}

function compareFindingLocations(a: Finding, b: Finding): number {
  return (
    compareStrings(a.skill, b.skill) ||
    compareStrings(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareStrings(a.rule, b.rule) ||
    compareStrings(a.subject, b.subject)
  );
}

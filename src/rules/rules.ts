import { argumentSubstitution } from './argument-substitution.js';
import { bodyLines } from './body-lines.js';
import { bodyTokens } from './body-tokens.js';
import { catalogBudget } from './catalog-budget.js';
import { codeFence } from './code-fence.js';
import { conflictMarker } from './conflict-marker.js';
import { copyDrift } from './copy-drift.js';
import { descriptionFormat } from './description-format.js';
import { descriptionMarkup } from './description-markup.js';
import { descriptionOverlap } from './description-overlap.js';
import { descriptionQuality } from './description-quality.js';
import { duplicateName } from './duplicate-name.js';
import { emptyBody } from './empty-body.js';
import { evalSet } from './eval-set.js';
import { fieldType } from './field-type.js';
import { fileName } from './file-name.js';
import { frontmatterSyntax } from './frontmatter-syntax.js';
import { hiddenText } from './hidden-text.js';
import { inlineShell } from './inline-shell.js';
import { installPath } from './install-path/install-path.js';
import { invocationPolicy } from './invocation-policy.js';
import { linkBase } from './link-base.js';
import { machinePath } from './machine-path.js';
import { mirrorDrift } from './mirror-drift.js';
import { missingAnchor } from './missing-anchor.js';
import { missingFile } from './missing-file/missing-file.js';
import { missingSkill } from './missing-skill.js';
import { nameFormat } from './name-format.js';
import { nameMatchesFolder } from './name-matches-folder.js';
import { networkCall } from './network-call.js';
import { opaqueCode } from './opaque-code.js';
import { pluginManifest } from './plugin-manifest.js';
import { referenceDepth } from './reference-depth.js';
import { referenceOutsideSkill } from './reference-outside-skill.js';
import { referenceTokens } from './reference-tokens.js';
import { remoteExec } from './remote-exec.js';
import { reservedName } from './reserved-name.js';
import type { Rule } from './rule.js';
import { scriptDependencies } from './script-dependencies.js';
import { scriptLineEndings } from './script-line-endings.js';
import { scriptNotExecutable } from './script-not-executable.js';
import { secret } from './secret.js';
import { skillBytes } from './skill-bytes.js';
import { skillFile } from './skill-file.js';
import { skillFolder } from './skill-folder.js';
import { skillLocation } from './skill-location.js';
import { tokenGrowth } from './token-growth.js';
import { truncatedValue } from './truncated-value.js';
import { unknownField } from './unknown-field.js';
import { unknownSuppression } from './unknown-suppression.js';
import { unknownVariable } from './unknown-variable.js';
import { unlistedSkill } from './unlisted-skill.js';
import { unreferencedFile } from './unreferenced-file.js';
import { unusedConfig } from './unused-config.js';
import { versionBump } from './version-bump.js';

/** The built-in rules, in the order of the rule reference. */
export const RULES: readonly Rule[] = [
  skillFile,
  frontmatterSyntax,
  truncatedValue,
  nameFormat,
  nameMatchesFolder,
  descriptionFormat,
  descriptionMarkup,
  descriptionQuality,
  fieldType,
  unknownField,
  emptyBody,
  codeFence,
  conflictMarker,
  bodyLines,
  bodyTokens,
  skillBytes,
  referenceTokens,
  tokenGrowth,
  catalogBudget,
  missingFile,
  missingAnchor,
  missingSkill,
  linkBase,
  referenceDepth,
  referenceOutsideSkill,
  unreferencedFile,
  machinePath,
  installPath,
  fileName,
  networkCall,
  remoteExec,
  opaqueCode,
  scriptDependencies,
  scriptNotExecutable,
  scriptLineEndings,
  secret,
  hiddenText,
  duplicateName,
  copyDrift,
  mirrorDrift,
  descriptionOverlap,
  skillLocation,
  skillFolder,
  pluginManifest,
  unlistedSkill,
  evalSet,
  versionBump,
  reservedName,
  argumentSubstitution,
  inlineShell,
  unknownVariable,
  invocationPolicy,
  unknownSuppression,
  unusedConfig,
];

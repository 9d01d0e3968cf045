import { groupBy, sum } from '../core/collections.js';
import type { Finding, RelatedLocation } from '../core/finding.js';
import { formatNumber, formatTruncatedList, msg } from '../core/message.js';
import { getAncestorPaths, getBasename, getDirname, isWithin } from '../core/paths.js';
import { type Report, type SectionCost, selectCountedFindings, type SkillReport } from '../core/report.js';
import { getCapabilityLines } from './capability-lines.js';
import { formatCodeSpan } from './escape.js';
import { compareBySeverity, groupFindingsByMessage, groupFindingsByRule } from './grouping.js';
import {
  type FileLocation,
  formatChainDiagram,
  formatFindingRow,
  formatLocationLink,
  formatRuleBadge,
  formatSkillRow,
  formatTableHeader,
  formatTableRow,
  formatTriggerRow,
  renderMarkdownMessage,
} from './markdown-rows.js';
import {
  describeMovedText,
  describeRequiredReading,
  formatMetricChange,
  formatSignedNumber,
  formatTotalL1,
  getChangedSkills,
  getMetricDelta,
  getSkillLabel,
} from './metrics.js';
import { isCostChangeTrivial } from './trivial-cost.js';
import type { TruncatableBlock } from './truncation.js';

const METRIC_KEYS = ['l1', 'l2', 'l3', 'lines', 'requiredReading'] as const;
const OPTIONAL_COLUMN_TITLES = { requiredReading: 'Required reading', l3: 'L3 · on demand' };

const MIN_REPORTED_SECTION_GROWTH = 50;

interface SkillPartition {
  readonly visible: readonly SkillReport[];
  readonly collapsed: readonly SkillReport[];
}

/** Builds the tables and lists of the summary comment. Each has its most important rows first. */
export class MarkdownBlockBuilder {
  readonly #skillsByLabel: ReadonlyMap<string, readonly SkillReport[]>;
  /** The common ancestor of all skill directories, which is omitted from location labels. */
  readonly #commonDirectory: string;
  readonly #skillPartition: SkillPartition;

  constructor(
    private readonly report: Report,
    private readonly blobUrl: string | undefined,
    private readonly mapLine = (_: string, line: number): number => line,
  ) {
    const parentDirectories = report.skills.map(({ path }) => getDirname(path));
    this.#commonDirectory =
      getAncestorPaths(parentDirectories[0] ?? '.').find((directory) =>
        parentDirectories.every((parent) => isWithin(directory, parent)),
      ) ?? '.';
    this.#skillsByLabel = groupBy(report.skills, getSkillLabel);
    this.#skillPartition = this.#partitionSkills();
  }

  buildSkillTable(): TruncatableBlock {
    const { visible } = this.#skillPartition;
    const optionalMetrics = [
      ...(visible.some(({ head, base }) => head?.requiredReading || base?.requiredReading)
        ? ['requiredReading' as const]
        : []),
      ...(visible.some((skill) => getMetricDelta(skill, 'l3') !== 0) ? ['l3' as const] : []),
    ];
    const titles = optionalMetrics.map((metric) => OPTIONAL_COLUMN_TITLES[metric]);
    return {
      header: formatTableHeader(['Skill', 'L1 · every conversation', 'L2 · per activation', ...titles, 'Body lines']),
      rows: visible.map((skill) =>
        formatSkillRow(skill, this.#getLabel(skill), optionalMetrics, this.#findReferringSkills(skill)),
      ),
      maxRows: 10,
      isLowPriority: true,
    };
  }

  /** Returns the line that replaces the skill table if its deltas are trivial, or else undefined. */
  formatTrivialCostChange(): string | undefined {
    const { visible } = this.#skillPartition;
    if (visible.length === 0 || !isCostChangeTrivial(this.report, visible)) return undefined;
    if (visible.some((skill) => this.#findReferringSkills(skill).length > 0)) return undefined;
    const deltas = (['l1', 'l2', 'l3'] as const).flatMap((metric) => {
      const delta = sum(visible.map((skill) => getMetricDelta(skill, metric)));
      if (metric === 'l3' && delta === 0) return [];
      return `${metric.toUpperCase()} ${delta === 0 ? 'unchanged' : formatSignedNumber(delta)}`;
    });
    const labels = renderMarkdownMessage(formatTruncatedList(visible.map((skill) => this.#getLabel(skill))));
    return `**Token cost** of ${labels}: ${deltas.join(', ')}.`;
  }

  formatUnchangedCosts(): string {
    const labels = this.#skillPartition.collapsed.map((skill) => this.#getLabel(skill));
    return labels.length > 0 ? renderMarkdownMessage(msg`No change in cost: ${formatTruncatedList(labels)}.`) : '';
  }

  formatMovedTextNotes(): string[] {
    return describeMovedText(this.#skillPartition.visible, (skill) => this.#getLabel(skill)).map(renderMarkdownMessage);
  }

  buildRequiredReadingList(): TruncatableBlock {
    const rows = this.#skillPartition.visible.flatMap((skill) => {
      const note = describeRequiredReading(skill);
      return note.length > 0 ? `- ${formatCodeSpan(this.#getLabel(skill))} ${renderMarkdownMessage(note)}` : [];
    });
    return { rows, maxRows: 5 };
  }

  buildTriggerList(): TruncatableBlock {
    const rows = this.report.skills.flatMap((skill) =>
      skill.triggerChanges.map((change) => formatTriggerRow(this.#getLabel(skill), change)),
    );
    return { rows, maxRows: 10 };
  }

  /** Sorts skills with an error or warning first, then by the change in activation cost, descending. */
  #partitionSkills(): SkillPartition {
    const { findings, verdict } = this.report;
    const errorsAndWarnings = selectCountedFindings(findings, verdict.onlyNew).filter(
      ({ severity }) => severity !== 'notice',
    );
    const pathsWithFindings = new Set(errorsAndWarnings.map(({ skill }) => skill));
    const getFindingRank = ({ path }: SkillReport): number => Number(pathsWithFindings.has(path));
    const getActivationDelta = (skill: SkillReport): number =>
      Math.abs(getMetricDelta(skill, 'l2')) + Math.abs(getMetricDelta(skill, 'requiredReading'));
    const hasUnchangedCost = (skill: SkillReport): boolean =>
      skill.status === 'modified' &&
      METRIC_KEYS.every((metric) => getMetricDelta(skill, metric) === 0) &&
      this.#findReferringSkills(skill).length === 0;
    const skills = this.report.skills
      .filter((skill) => skill.status !== 'unchanged' || getFindingRank(skill))
      .sort((a, b) => getFindingRank(b) - getFindingRank(a) || getActivationDelta(b) - getActivationDelta(a));
    return { visible: skills.filter((skill) => !hasUnchangedCost(skill)), collapsed: skills.filter(hasUnchangedCost) };
  }

  /** Returns the other skills that still name or link into a skill that the change removes or renames. */
  #findReferringSkills({ path, previousPath = path, status }: SkillReport): string[] {
    const isPreviousLocation = ({ file, role }: RelatedLocation): boolean =>
      role === 'deleted' && isWithin(previousPath, file);
    const referringFindings = this.report.findings.filter(
      ({ rule, related, skill }) =>
        skill !== path && (status !== 'modified' || rule === 'missing-skill') && related?.some(isPreviousLocation),
    );
    return [...new Set(referringFindings.map(({ skill }) => getBasename(skill)))];
  }

  formatTotals(): string {
    const { report } = this;
    if (report.totals.head.l1 === null || report.skills.length === 0) return '';
    // A section that was only renamed or moved does not count as growth.
    const largest = this.#getSectionChanges().find(
      ({ skill, head, base }) =>
        skill.sections.length > 1 &&
        head - base >= MIN_REPORTED_SECTION_GROWTH &&
        getMetricDelta(skill, 'l2') >= (head - base) / 2,
    );
    if (!largest) return formatTotalL1(report);
    const suffix = getChangedSkills(report).length > 1 ? ` in ${formatCodeSpan(this.#getLabel(largest.skill))}` : '';
    return `${formatTotalL1(report)} Largest L2 growth: ${formatSectionTitle(largest)}${suffix}, ${formatSignedNumber(largest.head - largest.base)}.`;
  }

  buildFindingList(findings: readonly Finding[], { isLinked = true } = {}): TruncatableBlock {
    const formatLink = (location: FileLocation, baseDirectory: string): string =>
      isLinked ? this.#formatLink(location, baseDirectory) : formatLocationLink(location, undefined, baseDirectory);
    return {
      rows: groupFindingsByMessage(findings.toSorted(compareBySeverity)).map((group) =>
        formatFindingRow(group, formatLink, this.#commonDirectory),
      ),
      maxRows: 10,
    };
  }

  /** Like `buildFindingList`, but a list of 10 or more rows starts with the count for each rule. */
  buildFindingListWithCounts(findings: readonly Finding[]): TruncatableBlock {
    const { rows } = this.buildFindingList(findings);
    const counts = groupFindingsByRule(findings).map(
      (ruleFindings) => `${formatRuleBadge(ruleFindings[0])} ${formatNumber(ruleFindings.length)}`,
    );
    return { header: rows.length < 10 ? '' : `${counts.join(' · ')}\n\n`, rows, maxRows: 20 };
  }

  buildCapabilityList(): TruncatableBlock {
    const rows = getCapabilityLines(this.report).map(({ skill, message, location }) => {
      const suffix = location ? ` (${this.#formatLink(location, skill.path)})` : '';
      return `- ${formatCodeSpan(this.#getLabel(skill))} now ${renderMarkdownMessage(message)}${suffix}`;
    });
    return { rows, maxRows: 40 };
  }

  buildSuppressionList(): TruncatableBlock {
    const rows = this.report.skills
      .flatMap((skill) => skill.newSuppressions)
      .map((suppression) => {
        const reason = suppression.reason ? `: ${formatCodeSpan(suppression.reason)}` : ', with no reason given';
        return `- ${formatCodeSpan(suppression.rule)} at ${this.#formatLink(suppression, this.#commonDirectory)}${reason}`;
      });
    return { rows, maxRows: 40 };
  }

  /** The table is empty if only one section changed, since it would repeat the skill's L2 delta. */
  buildSectionTable(): TruncatableBlock {
    const rows = this.#getSectionChanges().map((section) =>
      formatTableRow([
        formatCodeSpan(this.#getLabel(section.skill)),
        formatSectionTitle(section),
        formatMetricChange(section.base || null, section.head || null),
      ]),
    );
    return {
      header: formatTableHeader(['Skill', 'Section', 'L2 tokens']),
      rows: rows.length > 1 ? rows : [],
      maxRows: 10,
      isLowPriority: true,
    };
  }

  buildChainDiagrams(findings: readonly Finding[]): TruncatableBlock {
    const findingsBySkill = groupBy(
      findings.filter(({ referenceChain }) => referenceChain),
      ({ skill }) => skill,
    );
    return {
      rows: Array.from(findingsBySkill, ([skill, skillFindings]) => formatChainDiagram(skill, skillFindings)),
      maxRows: 3,
    };
  }

  #getLabel(skill: SkillReport): string {
    return this.#skillsByLabel.get(getSkillLabel(skill))?.length === 1 ? getSkillLabel(skill) : skill.path;
  }

  #formatLink({ file, line }: FileLocation, baseDirectory: string): string {
    return formatLocationLink({ file, line: this.mapLine(file, line) }, this.blobUrl, baseDirectory);
  }

  #getSectionChanges(): (SectionCost & { readonly skill: SkillReport })[] {
    return this.report.skills
      .flatMap((skill) => skill.sections.map((section) => ({ ...section, skill })))
      .filter(({ head, base }) => head !== base)
      .sort((a, b) => Math.abs(b.head - b.base) - Math.abs(a.head - a.base));
  }
}

const formatSectionTitle = ({ title }: SectionCost): string =>
  title ? formatCodeSpan(title) : 'text before the first heading';

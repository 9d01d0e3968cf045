// Keeps the diagnostics of one workspace current. After an edit, the edited skill is checked immediately, and the other
// affected skills after `DEBOUNCE_MS`.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Diagnostic } from 'vscode-languageserver';
import { getErrorMessage } from '../../core/check-error.js';
import { groupBy } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import type { Report } from '../../core/report.js';
import type { CheckOptions } from '../../linter/check-options.js';
import type { Linter } from '../../linter/linter.js';
import type { Rule } from '../../rules/rule.js';
import { createErrorDiagnostic, toDiagnostic } from './diagnostics.js';
import type { EditorWorkspace } from './editor-workspace.js';

const DEBOUNCE_MS = 250;

/** A cross-skill rule reads every skill, so it runs only in the debounced check. */
const isCrossSkillRule = (rule: Rule): boolean => rule.checkProject !== undefined || rule.meta.id === 'missing-skill';

export class DiagnosticsManager {
  #findings: readonly Finding[] = [];
  #publishedPaths = new Set<string>();
  #abortController = new AbortController();

  constructor(
    readonly workspace: EditorWorkspace,
    private readonly linter: Linter,
    private readonly publishDiagnostics: (path: string, diagnostics: Diagnostic[]) => void,
  ) {}

  getFileFindings(path: string): Finding[] {
    return this.#findings.filter(({ file }) => file === path);
  }

  /** Aborts the running check and starts a new one. */
  scheduleCheck(editedPath?: string): void {
    this.#abortController.abort();
    const { signal } = (this.#abortController = new AbortController());
    this.#check(editedPath, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#findings = [];
      this.#publishAll(
        new Map(
          Array.from(this.workspace.openDocuments.keys(), (path) => [
            path,
            createErrorDiagnostic(1, `The check could not run. ${getErrorMessage(error)}`),
          ]),
        ),
      );
    });
  }

  async close(): Promise<void> {
    this.#abortController.abort();
    for (const path of this.#publishedPaths) this.publishDiagnostics(path, []);
    await this.workspace.close();
  }

  async #check(editedPath: string | undefined, signal: AbortSignal): Promise<void> {
    if (editedPath !== undefined) {
      await this.#checkEditedSkill(editedPath, signal);
      await sleep(DEBOUNCE_MS, undefined, { signal });
    }
    const { findings } = await this.#lint({ focusPaths: [...this.workspace.openDocuments.keys()], signal });
    this.#findings = findings;
    this.#publishAll();
  }

  async #checkEditedSkill(editedPath: string, signal: AbortSignal): Promise<void> {
    const selectedRuleIds = new Set<string>();
    const isRuleSelected = (rule: Rule): boolean => {
      if (!isCrossSkillRule(rule)) selectedRuleIds.add(rule.meta.id);
      return selectedRuleIds.has(rule.meta.id);
    };
    const { findings, skills } = await this.#lint({
      paths: [editedPath],
      focusPaths: [editedPath],
      isRuleSelected,
      signal,
    });
    const isSuperseded = ({ rule, skill }: Finding): boolean =>
      selectedRuleIds.has(rule) && skills.some(({ path }) => path === skill);
    const affectedPaths = [
      editedPath,
      ...[...this.#findings.filter(isSuperseded), ...findings].map(({ file }) => file),
    ];
    this.#findings = [...this.#findings.filter((finding) => !isSuperseded(finding)), ...findings];
    this.#publishPaths(new Set(affectedPaths));
  }

  async #lint(options: Omit<CheckOptions, 'head'>): Promise<Report> {
    const report = await this.workspace.runExclusive((snapshot) => {
      options.signal?.throwIfAborted();
      return this.linter.check({ ...snapshot, ...options, allowUnmatched: true, tokens: 'never' });
    });
    options.signal?.throwIfAborted();
    return report;
  }

  #publishAll(failures = new Map<string, Diagnostic>()): void {
    const { configError, openDocuments } = this.workspace;
    const currentPaths = [
      ...openDocuments.keys(),
      ...this.#findings.map(({ file }) => file),
      ...(configError ? [configError.file] : []),
    ];
    this.#publishPaths(new Set([...this.#publishedPaths, ...currentPaths]), failures);
  }

  #publishPaths(paths: ReadonlySet<string>, failures = new Map<string, Diagnostic>()): void {
    const { configError } = this.workspace;
    if (configError) failures.set(configError.file, createErrorDiagnostic(configError.line, configError.detail));
    const findingsByFile = groupBy(this.#findings, ({ file }) => file);
    for (const path of paths) {
      const source = this.workspace.getSourceFile(path);
      const failure = failures.get(path);
      const diagnostics = [
        ...(failure ? [failure] : []),
        ...(findingsByFile.get(path) ?? []).map((finding) => toDiagnostic(finding, source)),
      ];
      this.publishDiagnostics(path, diagnostics);
      if (diagnostics.length > 0) this.#publishedPaths.add(path);
      else this.#publishedPaths.delete(path);
    }
  }
}

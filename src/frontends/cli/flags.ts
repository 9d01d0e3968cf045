import type { ClientId } from '../../clients/client.js';
import type { FailOn } from '../../core/report.js';

export const OUTPUT_FORMATS = ['text', 'summary', 'line', 'json', 'markdown', 'sarif', 'github'] as const;

export interface CliFlags {
  readonly base?: string;
  readonly head?: string;
  readonly config?: string;
  readonly format: (typeof OUTPUT_FORMATS)[number];
  readonly failOn?: FailOn;
  readonly client?: ClientId[];
  readonly staged?: boolean;
  readonly notices?: boolean;
  readonly quiet?: boolean;
  readonly rule?: string[];
  readonly allowUnmatched?: boolean;
  readonly trace?: string;
  readonly fix?: boolean;
  readonly dryRun?: boolean;
}

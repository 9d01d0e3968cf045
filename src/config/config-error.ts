import { CheckError } from '../core/check-error.js';
import { redactCredentials } from '../core/redact-credentials.js';
import type { SourceFile } from '../core/source-file.js';

/** A no-break space or a full-width character outside a comment. YAML does not parse either as its ASCII equivalent. */
const CONFUSABLE_CHARACTER = /^[^#\n]{0,200}[\u00A0\u3000\uFF01-\uFF5E]/m;

/** An error at one line of the config file. */
export class ConfigError extends CheckError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly detail: string,
  ) {
    super(`${file}:${line}: ${detail}`);
  }
}

/** Creates the error for `offset` in `source`. It also names any confusable character, which is a likely cause. */
export function createConfigError(source: SourceFile, offset: number, detail: string): ConfigError {
  const confusableOffset = source.text.search(CONFUSABLE_CHARACTER);
  const hint =
    confusableOffset < 0
      ? ''
      : ` (Line ${source.getPosition(confusableOffset).line} has a no-break space or a full-width character. Replace it with its ASCII equivalent.)`;
  return new ConfigError(source.path, source.getPosition(offset).line, redactCredentials(detail) + hint);
}

/** An error that prevents a verdict. `message` is a single line, and may contain untrusted text. */
export class CheckError extends Error {
  override readonly name = 'CheckError';
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { CheckError } from '../core/check-error.js';
import type { FileContent } from './file-system.js';
import { type GitContext, spawnGit, waitForGitExit } from './git.js';

interface CatFileResponse {
  readonly size: number;
  readonly bytes: Buffer;
}

interface PendingRequest {
  readonly resolve: (response: CatFileResponse | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** A long-lived `git cat-file` process, which responds in request order. */
class CatFileProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exitPromise: Promise<unknown>;
  readonly #includesContent: boolean;
  readonly #pendingRequests = new Map<number, PendingRequest>();
  #requestCount = 0;
  #responseCount = 0;
  #inputBuffer = '';
  #chunks: Buffer[] = [];
  #bufferedByteCount = 0;
  #requiredByteCount = 1;
  #exitError: Error | undefined;

  constructor(gitContext: GitContext, mode: '--batch' | '--batch-check') {
    this.#includesContent = mode === '--batch';
    this.#child = spawnGit(gitContext, ['cat-file', mode]);
    this.#child.stdout.on('data', (chunk: Buffer) => {
      this.#handleChunk(chunk);
    });
    this.#exitPromise = waitForGitExit(this.#child)
      .then(() => Promise.reject(new CheckError('git cat-file exited before it responded to all requests.')))
      .catch((error: unknown) => {
        this.#exitError = error as Error;
        for (const request of this.#pendingRequests.values()) request.reject(error);
      });
  }

  requestObject(id: string): Promise<CatFileResponse | undefined> {
    if (this.#exitError) return Promise.reject(this.#exitError);
    // Batch the requests of the current tick into one write.
    if (!this.#inputBuffer) {
      process.nextTick(() => {
        this.#child.stdin.write(this.#inputBuffer);
        this.#inputBuffer = '';
      });
    }
    this.#inputBuffer += `${id}\n`;
    return new Promise((resolve, reject) => this.#pendingRequests.set(this.#requestCount++, { resolve, reject }));
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.#exitPromise;
  }

  #handleChunk(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#bufferedByteCount += chunk.length;
    if (this.#bufferedByteCount < this.#requiredByteCount) return;
    let data = Buffer.concat(this.#chunks);
    for (;;) {
      const contentStart = data.indexOf('\n') + 1;
      const size = Number(data.toString('latin1', 0, contentStart).split(' ')[2]);
      const exists = !Number.isNaN(size);
      this.#requiredByteCount =
        contentStart === 0 ? data.length + 1 : contentStart + (exists && this.#includesContent ? size + 1 : 0);
      if (data.length < this.#requiredByteCount) break;
      const bytes = data.subarray(contentStart, Math.max(contentStart, this.#requiredByteCount - 1));
      this.#pendingRequests.get(this.#responseCount)?.resolve(exists ? { size, bytes } : undefined);
      this.#pendingRequests.delete(this.#responseCount++);
      data = data.subarray(this.#requiredByteCount);
    }
    this.#chunks = [data];
    this.#bufferedByteCount = data.length;
  }
}

/** Reads the objects of one repository. Its processes start on first use, and run until `close` is called. */
export class GitObjectReader {
  #sizeProcess: CatFileProcess | undefined;
  #contentProcess: CatFileProcess | undefined;

  constructor(readonly gitContext: GitContext) {}

  async read(id: string, path: string, maxBytes: number): Promise<FileContent> {
    this.#sizeProcess ??= new CatFileProcess(this.gitContext, '--batch-check');
    this.#contentProcess ??= new CatFileProcess(this.gitContext, '--batch');
    const header = await this.#sizeProcess.requestObject(id);
    if (header && header.size > maxBytes) return { errorKind: 'too-large', size: header.size };
    const response = header && (await this.#contentProcess.requestObject(id));
    if (!response)
      throw new CheckError(`Git object ${id} for ${path} is missing from the clone. Fetch it and try again.`);
    return { bytes: response.bytes };
  }

  async close(): Promise<void> {
    await Promise.all([this.#sizeProcess?.close(), this.#contentProcess?.close()]);
  }
}

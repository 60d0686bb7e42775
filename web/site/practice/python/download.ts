// Fetches Python from the site's own folder, once. The sandbox has no network, so it is handed the bytes.

export type PythonFiles = Record<keyof typeof PYODIDE_FILES, ArrayBuffer>;

export type DownloadState =
  | { kind: 'idle' | 'ready' }
  /** `share` is from 0 to 1. */
  | { kind: 'fetching'; share: number }
  | { kind: 'failed'; reason: string };

/** A connection that has dropped may never say so. */
const SILENCE_MS = 30_000;

function reasonFor(error: unknown): string {
  if (location.protocol === 'file:') {
    return 'A page that is opened as a file may not fetch it. Serve this folder over HTTP.';
  }
  if (!(error instanceof TypeError)) return (error as Error).message;
  return origin === 'null'
    ? 'This frame has no origin, so the site refuses it. Open the exercise in a tab of its own.'
    : 'The site did not answer. Check your connection.';
}

class Download extends EventTarget {
  state: DownloadState = { kind: 'idle' };
  #files: Promise<PythonFiles> | null = null;
  #cache: RequestCache = 'default';

  /** Starts the download unless it is under way or done. Rejects with the reason in words. */
  files(): Promise<PythonFiles> {
    this.#files ??= this.#fetchAll();
    return this.#files;
  }

  /** For files that would not start: they may be damaged, in the browser's cache as well. */
  discard(): void {
    this.#files = null;
    this.#cache = 'reload';
    this.#announce({ kind: 'idle' });
  }

  #announce(state: DownloadState): void {
    this.state = state;
    this.dispatchEvent(new Event('change'));
  }

  async #fetchAll(): Promise<PythonFiles> {
    const total = Object.values(PYODIDE_FILES).reduce((sum, { size }) => sum + size, 0);
    const controller = new AbortController();
    const { signal } = controller;
    let received = 0;
    let silence: number | undefined;

    const advance = (bytes: number): void => {
      signal.throwIfAborted();
      clearTimeout(silence);
      const giveUp = () => controller.abort(new Error('The site has stopped answering.'));
      silence = setTimeout(giveUp, SILENCE_MS);
      received += bytes;
      this.#announce({ kind: 'fetching', share: Math.min(received / total, 1) });
    };
    const fetchOne = async ({ path }: { path: string }): Promise<ArrayBuffer> => {
      const { ok, status, body } = await fetch(path, { signal, cache: this.#cache });
      if (!ok || !body) throw new Error(`The site answered ${status} for ${path}.`);
      const chunks: BlobPart[] = [];
      const reader = body.getReader();
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        advance(read.value.length);
      }
      return new Blob(chunks).arrayBuffer();
    };

    try {
      advance(0);
      const { script, wasm, library } = PYODIDE_FILES;
      const bytes = await Promise.all([script, wasm, library].map(fetchOne));
      this.#announce({ kind: 'ready' });
      return { script: bytes[0], wasm: bytes[1], library: bytes[2] };
    } catch (error) {
      const reason = reasonFor(signal.reason ?? error);
      controller.abort();
      this.#files = null;
      this.#announce({ kind: 'failed', reason });
      throw new Error(reason);
    } finally {
      clearTimeout(silence);
    }
  }
}

export const pythonDownload = new Download();

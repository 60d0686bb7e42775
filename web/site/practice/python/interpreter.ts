// Runs in the worker: starts Python, and loads programs by way of `harness.py`.
import type { Board } from '../../../api/index.ts';
import { MAX_LOG_LINES, MAX_TEXT_LENGTH, type Outcome } from '../run/messages.ts';
import { type Call, type Host, type Loaded, thrownOutcome } from '../run/program.ts';
import type { PythonFiles } from './download.ts';
import harnessSource from './harness.py';
import type { StartPyodide } from './pyodide.ts';

declare function importScripts(url: string): void;
declare const startPyodide: StartPyodide;

export interface Interpreter {
  load(code: string, names: string[], host: Host): Loaded;
  /** False once it has died, or holds too much memory to be kept. */
  isReusable(): boolean;
}

const PAGE_BYTES = 2 ** 16;
const MAX_BYTES = 2 ** 29;

/** Makes a program that fills the memory raise MemoryError, long before the tab would crash. */
function limitMemory(onGrowth: (bytes: number) => void): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytes = this.buffer.byteLength + pages * PAGE_BYTES;
    if (bytes > MAX_BYTES) throw new RangeError('out of memory');
    onGrowth(bytes);
    return grow.call(this, pages);
  };
}

/** JSON has no NaN or Infinity, so the value comes as text. */
const readOutcome = (outcome: Outcome): Outcome => ({ ...outcome, value: Number(outcome.value) });

export async function startPython(files: PythonFiles): Promise<Interpreter> {
  importScripts(URL.createObjectURL(new Blob([files.script], { type: 'text/javascript' })));
  let isReusable = true;
  limitMemory((bytes) => {
    isReusable &&= bytes < MAX_BYTES / 4;
  });
  const pyodide = await startPyodide(files);
  // WebKit ends a worker only as it runs JavaScript. With this, Python calls some now and then.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  const globals = pyodide.toPy({ MAX_LOG_LINES, MAX_TEXT_LENGTH });
  pyodide.runPython(harnessSource, { globals, filename: '<harness>' });
  const loadProgram = globals.get<(...values: unknown[]) => string>('load');
  const callProgram = globals.get<(boards: string) => number | string>('call');

  /** The harness catches all that Python can raise. What gets here has ended the interpreter. */
  function fatal(error: unknown): Outcome {
    isReusable = false;
    return {
      ...thrownOutcome(`Python itself has stopped: ${Object(error).message}`),
      isFatal: true,
    };
  }

  function call(...boards: Board[]): Call {
    try {
      const result = callProgram(JSON.stringify(boards));
      if (typeof result === 'number') {
        const outcome = { type: 'number', value: result, text: `${result}`, lines: [] };
        return { outcome, modified: null };
      }
      const { outcome, modified } = JSON.parse(result);
      return { outcome: readOutcome(outcome), modified };
    } catch (error) {
      return { outcome: fatal(error), modified: null };
    }
  }

  return {
    isReusable: () => isReusable,
    load(code, names, { log, reach }) {
      try {
        const { error, name, hasRivals } = JSON.parse(
          loadProgram(code, names.join(' '), log, reach),
        );
        if (error) return { kind: 'crashed', error: readOutcome(error) };
        return name === null ? { kind: 'missing' } : { kind: 'loaded', name, hasRivals, call };
      } catch (error) {
        return { kind: 'crashed', error: fatal(error) };
      }
    },
  };
}

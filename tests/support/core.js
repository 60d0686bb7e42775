// The built core with no engine around it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { ROOT } from './process.js';

const { code } = transformSync(readFileSync(join(ROOT, 'web/engine/abi.ts')), { loader: 'ts' });
export const abi = await import(`data:text/javascript,${encodeURIComponent(code)}`);

export function bareCore() {
  const module = new WebAssembly.Module(readFileSync(join(ROOT, 'web/engine/core.wasm')));
  const env = { emscripten_notify_memory_growth() {} };
  const core = new WebAssembly.Instance(module, { env }).exports;
  core._initialize();
  const words = (address, count) => new Int32Array(core.memory.buffer, address, count);
  // The doubles come first, and stay 0.
  const names = [...abi.REQUEST_DOUBLES.flatMap((name) => [name, name]), ...abi.REQUEST_FIELDS];
  const request = core.malloc(4 * names.length);
  return {
    ...core,
    /** Runs a request to its end. A field that is left out is 0. */
    finish(fields) {
      words(request, names.length).set(names.map((name) => fields[name] ?? 0));
      const job = core.sw_begin(request);
      while ([abi.STARTING, abi.WORKING].includes(core.sw_step(job, 30_000)));
      return job;
    },
    report(job) {
      const values = words(core.sw_report(job), abi.REPORT_FIELDS.length);
      return Object.fromEntries(abi.REPORT_FIELDS.map((name, index) => [name, values[index]]));
    },
  };
}

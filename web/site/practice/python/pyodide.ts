// The entry of the site's `pyodide.js`: starts Pyodide from bytes, in a worker with no network.

import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { loadPyodide, type Pyodide } from 'pyodide/pyodide.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import type { PythonFiles } from './download.ts';

export type StartPyodide = (files: PythonFiles) => Promise<Pyodide>;

/** Only a name: `fetch` is answered from the bytes. */
const FOLDER = 'file:///pyodide/';

const startPyodide: StartPyodide = ({ wasm, library }) => {
  // Pyodide would wait for ever on a module that does not compile.
  if (!WebAssembly.validate(wasm)) throw new Error('This browser cannot run its WebAssembly.');
  const { fetch } = globalThis;
  globalThis.fetch = async (address) =>
    `${address}`.endsWith('.wasm')
      ? new Response(wasm, { headers: { 'content-type': 'application/wasm' } })
      : new Response(library);
  return loadPyodide({
    indexURL: FOLDER,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  }).finally(() => Object.assign(globalThis, { fetch }));
};

Object.assign(globalThis, { startPyodide });

// Puts Pyodide in a folder of the site, with its licences.
import { cpSync, readFileSync, statSync } from 'node:fs';

const PACKAGE = 'node_modules/pyodide';

/**
 * @param {(entry: string, file: string, options: import('esbuild').BuildOptions) => Promise<void>} bundle
 * @returns {Promise<Record<string, { path: string, size: number }>>}
 */
export async function writePyodide(bundle) {
  // The version is in the name, so that no cache mixes the files of two.
  const { version } = JSON.parse(readFileSync(`${PACKAGE}/package.json`, 'utf8'));
  const folder = `pyodide-${version}`;
  const target = `dist/site/${folder}`;
  cpSync('web/site/practice/python/licences', target, { recursive: true });
  for (const file of ['pyodide.asm.wasm', 'python_stdlib.zip']) {
    cpSync(`${PACKAGE}/${file}`, `${target}/${file}`);
  }
  // Chromium starts no module worker in a frame without an origin, so this is a classic script.
  await bundle('web/site/practice/python/pyodide.ts', `${target}/pyodide.js`, {
    minify: true,
    keepNames: true,
    external: ['node:*', 'ws'],
    define: { 'import.meta.url': '""' },
    // Emscripten's own code calls eval.
    logOverride: { 'direct-eval': 'silent' },
  });
  /** @param {string} file */
  const listed = (file) => ({
    path: `${folder}/${file}`,
    size: statSync(`${target}/${file}`).size,
  });
  return {
    script: listed('pyodide.js'),
    wasm: listed('pyodide.asm.wasm'),
    library: listed('python_stdlib.zip'),
  };
}

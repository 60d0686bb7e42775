// Builds all of dist/ from the TypeScript and the committed WebAssembly. Needs no C toolchain.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeDeclarations } from './declarations.js';
import { writeManifest } from './manifest.js';
import { apiAt, PLUGINS, SHARED } from './plugins.js';
import { writePyodide } from './pyodide.js';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

/**
 * @param {string} entry
 * @param {string} file
 * @param {import('esbuild').BuildOptions} options
 */
async function bundle(entry, file, { plugins = [], ...options }) {
  const own = { entryPoints: [entry], plugins: [...plugins, ...PLUGINS] };
  const { outputFiles } = await build({ ...SHARED, ...options, ...own, write: false });
  // A classic script is decoded as its host page is, and esbuild escapes no regular expression.
  const ascii = outputFiles[0].text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(file, ascii);
}

/**
 * @param {string} folder
 * @param {string} name
 */
async function writeEntry(folder, name = folder) {
  for (const format of /** @type {const} */ (['esm', 'cjs'])) {
    const extension = format === 'esm' ? 'js' : 'cjs';
    const plugins = folder === 'api' ? [] : [apiAt(`./index.${extension}`)];
    // Line breaks stay: Node.js prints the whole line that threw an uncaught error.
    const options = { minifySyntax: true, minifyIdentifiers: true, format, plugins };
    await bundle(`web/${folder}/index.ts`, `dist/${name}.${extension}`, options);
  }
}

async function writeSite() {
  const define = {
    SLIDEWISE_BASE: JSON.stringify(process.env.SLIDEWISE_BASE ?? ''),
    PYODIDE_FILES: JSON.stringify(await writePyodide(bundle)),
  };
  cpSync('dist/slidewise.js', 'dist/site/slidewise.js');
  for (const file of readdirSync('web/site')) {
    if (/\.(html|svg)$/.test(file)) cpSync(`web/site/${file}`, `dist/site/${file}`);
    if (!/\.(html|css)$/.test(file)) continue;
    const [entry, output] = ['ts', 'js'].map((extension) => file.replace(/html$/, extension));
    await bundle(`web/site/${entry}`, `dist/site/${output}`, { minify: true, define });
  }
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await writeEntry('api', 'index');
for (const entry of ['element', 'small', 'svg']) await writeEntry(entry);
await bundle('web/element/script.ts', 'dist/slidewise.js', { minify: true });
await writeSite();
writeDeclarations();
writeManifest();

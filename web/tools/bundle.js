// Builds all of dist/ from the TypeScript and the committed WebAssembly. Needs no C toolchain.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { minify } from 'terser';
import { writeDeclarations } from './declarations.js';
import { writeManifest } from './manifest.js';
import { pack } from './pack.js';
import { apiAt, fromWrapper, PLUGINS, SHARED } from './plugins.js';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

/** @type {import('terser').MinifyOptions} */
const READABLE_ERRORS = {
  keep_fnames: true,
  keep_classnames: true,
  mangle: { reserved: ['PuzzleError'] },
  // Node.js prints the whole line on which an uncaught error was thrown.
  format: { max_line_len: 300 },
};

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} options
 */
async function bundled(entry, { plugins = [], ...options }) {
  const own = { entryPoints: [entry], plugins: [...plugins, ...PLUGINS] };
  const { outputFiles } = await build({ ...SHARED, ...options, ...own, write: false });
  return outputFiles[0].text;
}

/**
 * A classic script is decoded as its host page is, and esbuild escapes no regular expression.
 * @param {string} file
 * @param {string} text
 */
function writeAscii(file, text) {
  const escaped = text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(file, escaped);
}

/**
 * Gzipped, Terser's output is some 5% smaller than esbuild's own.
 * @param {string} file
 * @param {string} source
 * @param {import('terser').MinifyOptions} options
 */
async function writeMinified(file, source, options) {
  // Like stays beside like: the functions together, and each table in one piece.
  const compress = {
    hoist_funs: true,
    hoist_props: false,
    lhs_constants: false,
    inline: 1,
    passes: 2,
  };
  const { code = '' } = await minify(source, { ecma: 2020, compress, ...options });
  writeAscii(file, code);
}

/**
 * @param {string} folder
 * @param {string} name
 */
async function writeEntry(folder, name = folder) {
  for (const format of /** @type {const} */ (['esm', 'cjs'])) {
    const extension = format === 'esm' ? 'js' : 'cjs';
    const platform = format === 'esm' ? 'browser' : 'node';
    const plugins = folder === 'api' ? [] : [apiAt(`./index.${extension}`)];
    const source = await bundled(`web/${folder}/index.ts`, { format, platform, plugins });
    await writeMinified(`dist/${name}.${extension}`, source, {
      toplevel: true,
      ...READABLE_ERRORS,
    });
  }
}

// The styles and the core come last. Between the script's repeats they would cost 1 KB gzipped.
async function writeScript() {
  const plugins = [fromWrapper];
  const source = await bundled('web/element/script.ts', { format: 'esm', minify: true, plugins });
  const core = JSON.stringify(pack(readFileSync('web/engine/core.wasm')));
  const sheets = await bundled('web/element/styles.ts', { format: 'esm' });
  const { STYLES } = await import(`data:text/javascript,${encodeURIComponent(sheets)}`);
  const wrapper = `function wholeScript(styleSheets, packedCore) { 'use strict'; ${source} }`;
  const script = `(${wrapper})(${JSON.stringify(STYLES)}, ${core});`;
  await writeMinified('dist/slidewise.js', script, {});
}

async function writeSite() {
  const define = { SLIDEWISE_BASE: JSON.stringify(process.env.SLIDEWISE_BASE ?? '') };
  cpSync('dist/slidewise.js', 'dist/site/slidewise.js');
  for (const file of readdirSync('web/site')) {
    if (/\.(html|svg)$/.test(file)) cpSync(`web/site/${file}`, `dist/site/${file}`);
    if (!/\.(html|css)$/.test(file)) continue;
    const text = await bundled(`web/site/${file.replace(/html$/, 'ts')}`, { minify: true, define });
    writeAscii(`dist/site/${file.replace(/html$/, 'js')}`, text);
  }
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await writeEntry('api', 'index');
for (const entry of ['element', 'small', 'svg']) await writeEntry(entry);
await writeScript();
await writeSite();
writeDeclarations();
writeManifest();

// What the bundler does with styles, workers and WebAssembly.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { Features, transform } from 'lightningcss';
import { pack } from './pack.js';

/** @type {import('esbuild').BuildOptions} */
export const SHARED = {
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
};

/**
 * Rewrites light-dark() as custom properties, which browsers from before 2024 can follow too.
 * @type {import('esbuild').Plugin}
 */
const colours = {
  name: 'colours',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/, namespace: 'file' }, ({ path }) => {
      const source = { filename: path, code: readFileSync(path) };
      return {
        contents: transform({ ...source, include: Features.LightDark }).code,
        loader: 'css',
      };
    });
  },
};

/**
 * `import text from './file?inline'` gives the file, bundled and minified, as a string.
 * @type {import('esbuild').Plugin}
 */
const inline = {
  name: 'inline',
  setup(bundler) {
    bundler.onResolve({ filter: /\?inline$/ }, ({ path, resolveDir }) => ({
      path: relative('.', resolve(resolveDir, path.replace('?inline', ''))),
      namespace: 'inline',
    }));
    bundler.onLoad({ filter: /./, namespace: 'inline' }, async ({ path }) => {
      const source = { entryPoints: [path], plugins: PLUGINS };
      const { outputFiles } = await build({ ...SHARED, ...source, minify: true, write: false });
      return { contents: outputFiles[0].text.trim(), loader: 'text' };
    });
  },
};

/** @type {import('esbuild').Plugin} */
const wasm = {
  name: 'wasm',
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: pack(readFileSync(path)),
      loader: 'text',
    }));
  },
};

export const PLUGINS = [inline, colours, wasm];

/**
 * Points another entry's imports of the API at the built entry, so that an app holds one engine.
 * @param {string} path
 * @returns {import('esbuild').Plugin}
 */
export const apiAt = (path) => ({
  name: 'api',
  setup(bundler) {
    bundler.onResolve({ filter: /\/api\/index\.ts$/ }, () => ({ path, external: true }));
  },
});

/**
 * Gives the classic script its worker, core and styles from the function that it is wrapped in.
 * @type {import('esbuild').Plugin}
 */
export const fromWrapper = {
  name: 'wrapper',
  setup(bundler) {
    bundler.onResolve({ filter: /\/worker\.ts\?inline$/ }, () => ({
      path: resolve('web/element/script-worker.ts'),
    }));
    bundler.onLoad({ filter: /\.wasm$/ }, () => ({ contents: 'export default packedCore' }));
    bundler.onLoad({ filter: /element.styles\.ts$/ }, () => ({
      contents: 'export const STYLES = styleSheets',
    }));
  },
};

// What the bundler does with styles, workers and WebAssembly.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { Features, transform } from 'lightningcss';

/** @type {import('esbuild').BuildOptions} */
export const SHARED = {
  bundle: true,
  target: 'es2022',
  loader: { '.wasm': 'binary', '.bin': 'binary', '.py': 'text' },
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

export const PLUGINS = [inline, colours];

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

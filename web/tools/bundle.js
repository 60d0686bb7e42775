// Builds all of dist/ from the TypeScript and the committed core.wasm. Needs no C toolchain.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { Features, transform } from 'lightningcss';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

/** @type {import('esbuild').BuildOptions} */
const shared = {
  bundle: true,
  target: 'es2022',
  // Names stay, for readable stack traces.
  minifySyntax: true,
  minifyWhitespace: true,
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
      const source = { entryPoints: [path], plugins: [inline, colours, wasm] };
      const { outputFiles } = await build({ ...shared, ...source, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

/**
 * Writes WebAssembly as web/engine/binary.ts reads it.
 * @type {import('esbuild').Plugin}
 */
const wasm = {
  name: 'wasm',
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const codes = [...readFileSync(path)].flatMap((byte) =>
        byte < 80 ? [40 + byte] : [34 + Math.floor(byte / 80), 40 + (byte % 80)],
      );
      return { contents: Buffer.from(codes), loader: 'text' };
    });
  },
};

/**
 * Points another entry's imports of the API at the built entry, so that an app holds one engine.
 * @param {string} path
 * @returns {import('esbuild').Plugin}
 */
const apiAt = (path) => ({
  name: 'api',
  setup(bundler) {
    bundler.onResolve({ filter: /\/api\/index\.ts$/ }, () => ({ path, external: true }));
  },
});

/**
 * @param {string} entry
 * @param {string} outfile
 * @param {import('esbuild').BuildOptions} options
 */
async function bundle(entry, outfile, { plugins = [], ...options }) {
  await build({
    ...shared,
    ...options,
    entryPoints: [entry],
    outfile,
    plugins: [inline, colours, wasm, ...plugins],
  });
  // A classic script is decoded as its host page is, and esbuild escapes no regular expression.
  const ascii = readFileSync(outfile, 'utf8').replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(outfile, ascii);
}

// A package.json in each copy tells TypeScript which kind of module its declarations describe.
function writeTypes() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'web/tools/tsconfig.types.json'], {
    stdio: 'inherit',
  });
  const wanted = new Set(['api', 'element', 'small', 'svg'].map((entry) => `${entry}/index.d.ts`));
  for (const file of wanted) {
    const text = readFileSync(`build/types/${file}`, 'utf8').replace(
      /(['"]\.[^'"]+)\.ts(['"])/g,
      '$1.js$2',
    );
    for (const [, path] of text.matchAll(/['"](\.[^'"]+)\.js['"]/g)) {
      wanted.add(new URL(`${path}.d.ts`, `file:///${file}`).pathname.slice(1));
    }
    writeFileSync(`build/types/${file}`, text);
    for (const kind of ['esm', 'cjs']) cpSync(`build/types/${file}`, `dist/types/${kind}/${file}`);
  }
  writeFileSync('dist/types/cjs/package.json', '{ "type": "commonjs" }\n');
}

async function writeSite() {
  const define = { SLIDEWISE_BASE: JSON.stringify(process.env.SLIDEWISE_BASE ?? '') };
  cpSync('dist/slidewise.js', 'dist/site/slidewise.js');
  for (const file of readdirSync('web/site')) {
    const [source, target] = [`web/site/${file}`, `dist/site/${file}`];
    if (/\.(html|svg)$/.test(file)) cpSync(source, target);
    if (file.endsWith('.css')) await bundle(source, target, { minify: true });
    if (file.endsWith('.html')) {
      const script = target.replace(/html$/, 'js');
      await bundle(source.replace(/html$/, 'ts'), script, { minify: true, define });
    }
  }
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  bundle('web/small/index.ts', 'dist/small.js', { format: 'esm' }),
  bundle('web/small/index.ts', 'dist/small.cjs', { format: 'cjs', platform: 'node' }),
  bundle('web/api/index.ts', 'dist/index.js', { format: 'esm' }),
  bundle('web/api/index.ts', 'dist/index.cjs', { format: 'cjs', platform: 'node' }),
  ...['element', 'svg'].flatMap((entry) => [
    bundle(`web/${entry}/index.ts`, `dist/${entry}.js`, {
      format: 'esm',
      plugins: [apiAt('./index.js')],
    }),
    bundle(`web/${entry}/index.ts`, `dist/${entry}.cjs`, {
      format: 'cjs',
      plugins: [apiAt('./index.cjs')],
    }),
  ]),
  bundle('web/element/script.ts', 'dist/slidewise.js', { minify: true }),
]);
await writeSite();
writeTypes();

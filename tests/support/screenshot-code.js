// The screenshot reader's modules, which need no page.
import { build } from 'esbuild';
import { SHARED } from '../../web/tools/plugins.js';
import { ROOT } from './process.js';

export async function importReader(...files) {
  const lines = files.map((file) => `export * from './web/site/solver/screenshot/${file}.ts';`);
  const stdin = { contents: lines.join(''), resolveDir: ROOT };
  const { outputFiles } = await build({ ...SHARED, stdin, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

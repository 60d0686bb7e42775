// The practice page's judges, which know no DOM, with a thread of Node.js in place of the sandbox.
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import * as slidewise from '../../dist/index.js';
import { ROOT } from './process.js';

const contents = `
  export { judge as judgeMinimum } from './web/site/practice/minimum/judge.ts';
  export { judge as judgeHeuristic } from './web/site/practice/heuristic/judge.ts';
  export { LANGUAGES } from './web/site/practice/languages.ts';`;

async function bundled(options) {
  const { outputFiles } = await build({
    bundle: true,
    write: false,
    loader: { '.py': 'text' },
    ...options,
  });
  return outputFiles[0].text;
}

const builtApi = {
  name: 'api',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/api\/index\.ts$/ }, () => ({
      path: resolve(ROOT, 'dist/index.js'),
    })),
};

const inline = {
  name: 'inline',
  setup(bundler) {
    bundler.onResolve({ filter: /\?inline$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace('?inline', '')),
      namespace: 'inline',
    }));
    bundler.onLoad({ filter: /./, namespace: 'inline' }, async ({ path }) => ({
      contents: await bundled({ entryPoints: [path], plugins: [builtApi] }),
      loader: 'text',
    }));
  },
};

const source = await bundled({
  stdin: { contents, resolveDir: ROOT },
  format: 'esm',
  plugins: [inline],
});
const judges = await import(
  `data:text/javascript,${encodeURIComponent(`${source}\n//# sourceURL=judges.js`)}`
);
globalThis.Slidewise = slidewise;

/** As much of a browser's worker as the harness uses. */
function imitateWorker() {
  const { parentPort, workerData: job } = require('node:worker_threads');
  const { runInThisContext } = require('node:vm');
  const listeners = {};
  globalThis.addEventListener = (type, listener) => {
    listeners[type] = listener;
  };
  globalThis.importScripts = (filename) => runInThisContext(job.script, { filename });
  runInThisContext(job.worker);
  try {
    listeners.message({ data: { url: 'program.js', input: job.input }, ports: [parentPort] });
  } catch (error) {
    listeners.error({ error, preventDefault() {} });
  }
}

function launchInThread(job, onMessage) {
  const thread = new Worker(`(${imitateWorker})()`, { eval: true, workerData: job });
  thread.on('message', onMessage);
  return () => thread.off('message', onMessage).terminate();
}

const attempting = (judge) => (code, options) =>
  judge({
    code,
    language: 'javascript',
    launch: launchInThread,
    limits: { ...judges.LANGUAGES.javascript.limits, total: 120 },
    ...options,
  });

export const judgeMinimum = attempting(judges.judgeMinimum);
export const judgeHeuristic = attempting(judges.judgeHeuristic);

// Where the reader's code runs: a worker, in a frame that has no origin and may reach no network.
import type { PythonFiles } from '../python/download.ts';
import frameScript from './frame.ts?inline';
import { readFields } from './messages.ts';
import type { Job, Launch } from './supervise.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob:",
  'worker-src blob:',
].join('; ');

interface Sandbox {
  frame: HTMLIFrameElement;
  loaded: Promise<unknown>;
}

/** Sandboxes whose Python is free, or soon will be, by the source of their worker. */
const idle = new Map<string, Sandbox>();

function openSandbox(): Sandbox {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>${frameScript}</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);
  return { frame, loaded };
}

async function post(
  { frame, loaded }: Sandbox,
  job: Job,
  python: PythonFiles | null,
  port: MessagePort,
): Promise<void> {
  await loaded;
  frame.contentWindow?.postMessage({ ...job, python }, '*', [port]);
}

/** Has Python start ahead of a run, by giving it an empty program. */
export function warmUp(worker: string, python: PythonFiles): void {
  if (idle.has(worker)) return;
  const sandbox = openSandbox();
  idle.set(worker, sandbox);
  post(sandbox, { worker, script: '', input: null }, python, new MessageChannel().port2);
}

/** For programs in Python if given its files, and else for JavaScript. */
export const launcherFor =
  (python: PythonFiles | null): Launch =>
  (job, onMessage) => {
    const sandbox = (python && idle.get(job.worker)) ?? openSandbox();
    if (python) idle.delete(job.worker);
    const { port1, port2 } = new MessageChannel();
    let isReusable = false;
    post(sandbox, job, python, port2);
    port1.onmessage = ({ data }) => {
      isReusable = readFields(data).isReusable === true;
      onMessage(data);
    };
    return () => {
      port1.close();
      if (python && isReusable && !idle.has(job.worker)) idle.set(job.worker, sandbox);
      else sandbox.frame.remove();
    };
  };

// Where the reader's code runs: a worker, in a frame that has no origin and may reach no network.
import frameScript from './frame.ts?inline';
import type { Launch } from './supervise.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob:",
  'worker-src blob:',
].join('; ');

export const launchInFrame: Launch = (job, onMessage) => {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>${frameScript}</script>`;
  frame.onload = () => frame.contentWindow?.postMessage(job, '*', [port2]);
  port1.onmessage = ({ data }) => onMessage(data);
  document.body.append(frame);
  return () => {
    port1.close();
    frame.remove();
  };
};

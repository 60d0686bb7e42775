// The sandboxed frame's only script. Its worker inherits the frame's policy and its lack of an origin.
const urlOf = (text: string): string =>
  URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));

let worker: Worker | undefined;

addEventListener('message', ({ source, data, ports }) => {
  if (source !== parent) return;
  const { script, input, python } = data;
  worker ??= new Worker(urlOf(data.worker));
  worker.postMessage({ url: urlOf(script), script, input, python }, [...ports]);
});
// A page that comes back from the browser's history finds this frame as it left it.
addEventListener('pagehide', () => {
  worker?.terminate();
  worker = undefined;
});

export {};

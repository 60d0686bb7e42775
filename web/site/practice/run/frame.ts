// The sandboxed frame's only script. Its worker inherits the frame's policy and its lack of an origin.
const urlOf = (text: string): string =>
  URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));

let worker: Worker | undefined;

addEventListener('message', ({ source, data, ports }) => {
  if (source !== parent) return;
  worker = new Worker(urlOf(data.worker));
  worker.postMessage({ url: urlOf(data.script), input: data.input }, [...ports]);
});
addEventListener('pagehide', () => worker?.terminate());

export {};

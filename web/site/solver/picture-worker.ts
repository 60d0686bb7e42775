// Copies a picture away from the page, which a large photograph would freeze.
import { addressOfCopy, type Job } from './picture-copy.ts';

export type Reply = { address: string } | { error: { name: string; message: string } };

self.onmessage = ({ data }: MessageEvent<Job>) =>
  addressOfCopy(data).then(
    (address) => postMessage({ address } satisfies Reply),
    ({ name, message }) => postMessage({ error: { name, message } } satisfies Reply),
  );

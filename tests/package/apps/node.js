import 'slidewise/element';
import { isMainThread, Worker } from 'node:worker_threads';
import { answers } from './answers.js';

if (isMainThread && process.argv.includes('in-worker')) new Worker(new URL(import.meta.url));
else console.log(JSON.stringify(await answers()));

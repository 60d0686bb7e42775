import 'slidewise/element';
import { answers } from '../answers.js';

document.body.append(document.createElement('sliding-puzzle'));
const worker = new Worker(new URL('../own-worker.js', import.meta.url), { type: 'module' });
window.inOwnWorker = new Promise((resolve) => {
  worker.onmessage = ({ data }) => resolve(data);
});
window.answers = answers();

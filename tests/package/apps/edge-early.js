import { slidingPuzzle } from 'slidewise';

slidingPuzzle('123450');

export { default } from './edge-late.js';

const { slidingPuzzle, solve } = require('slidewise');
require('slidewise/element');

let messages = 0;
process.on('worker', (worker) => worker.on('message', () => messages++));
solve('5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12').then(({ length }) => {
  console.log(JSON.stringify([slidingPuzzle('412503'), length, messages > 0]));
});

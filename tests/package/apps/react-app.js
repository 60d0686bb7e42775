import 'slidewise/element';
import { createElement, useEffect, useState } from 'react';
import { slidingPuzzle } from 'slidewise';

export function App() {
  const [board, setBoard] = useState('4 5 0/1 2 3');
  const [heard, setHeard] = useState(0);
  useEffect(
    () =>
      setBoard([
        [4, 1, 2],
        [5, 0, 3],
      ]),
    [],
  );
  return createElement(
    'div',
    null,
    createElement('output', null, `${slidingPuzzle(board)} ${heard}`),
    createElement('sliding-puzzle', {
      board,
      mode: 'solve',
      onsolution: ({ detail }) => setHeard(detail.solution.length),
    }),
  );
}

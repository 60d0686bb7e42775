// The 8-puzzle's searches as a course writes them: a board is a string, and the blank moves.
export const GOAL = '123456780';

export function successors(state, blankOrder) {
  const blank = state.indexOf('0');
  const targets = {
    U: blank > 2 && blank - 3,
    D: blank < 6 && blank + 3,
    L: blank % 3 > 0 && blank - 1,
    R: blank % 3 < 2 && blank + 1,
  };
  return [...blankOrder]
    .filter((letter) => targets[letter] !== false)
    .map((letter) => {
      const tile = state[targets[letter]];
      return state.replace(/./g, (cell) => (cell === '0' ? tile : cell === tile ? '0' : cell));
    });
}

export function manhattan(state) {
  let sum = 0;
  for (let cell = 0; cell < 9; cell++) {
    const home = GOAL.indexOf(state[cell]);
    const rows = Math.abs(Math.floor(cell / 3) - Math.floor(home / 3));
    if (state[cell] !== '0') sum += rows + Math.abs((cell % 3) - (home % 3));
  }
  return sum;
}

// Each of these returns the states that it expanded, in order.
export function breadthFirst(start, blankOrder) {
  const queue = [start];
  const reached = new Set(queue);
  for (const [index, state] of queue.entries()) {
    if (state === GOAL) return queue.slice(0, index + 1);
    for (const next of successors(state, blankOrder)) {
      if (!reached.has(next)) queue.push(next);
      reached.add(next);
    }
  }
}

export function bestFirst(start, blankOrder, ties, isGreedy) {
  const costs = new Map([[start, 0]]);
  const frontier = [{ state: start, cost: 0, rank: 0 }];
  const expanded = [];
  while (expanded.at(-1) !== GOAL) {
    const least = Math.min(...frontier.map(({ rank }) => rank));
    const find = ties === 'oldest' ? 'findIndex' : 'findLastIndex';
    const at = frontier[find](({ rank }) => rank === least);
    const [{ state, cost }] = frontier.splice(at, 1);
    if (cost > costs.get(state)) continue;
    expanded.push(state);
    for (const next of successors(state, blankOrder)) {
      if (isGreedy ? costs.has(next) : costs.get(next) <= cost + 1) continue;
      costs.set(next, cost + 1);
      const rank = (isGreedy ? 0 : cost + 1) + manhattan(next);
      frontier.push({ state: next, cost: cost + 1, rank });
    }
  }
  return expanded;
}

export function deepening(start, blankOrder, estimate) {
  const expanded = [];
  const visit = (state, parent, left) => {
    if (estimate(state) > left) return false;
    expanded.push(state);
    const onward = successors(state, blankOrder).filter((next) => next !== parent);
    return state === GOAL || onward.some((next) => visit(next, state, left - 1));
  };
  const stride = estimate === manhattan ? 2 : 1;
  for (let bound = estimate(start); !visit(start, null, bound); bound += stride);
  return expanded;
}

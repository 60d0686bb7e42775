// The steps of a picture: its empty cell, its order, and the finished picture to match it with.
import { type Draft, tapped, UNORDERED } from '../draft.ts';
import type { PictureReading } from '../messages.ts';
import { isOnRim, likeliestMixUp } from '../puzzle.ts';
import { type Arrangement, rolled, swapped } from '../read/arrange.ts';
import { isReachable } from '../read/parity.ts';
import type { Action, Commands, Screen } from '../view/screen.ts';
import type { Tile } from '../view/tile-grid.ts';
import { action, backTo, markAgain, SEEMS_SOLVED } from './actions.ts';

export function emptyScreen(draft: Draft, reading: PictureReading, commands: Commands): Screen {
  const { change, go } = commands;
  const { isParked } = draft;
  const empty = isParked ? draft.empty : (draft.empty ?? reading.empty);
  const tiles = reading.faces.map((face, cell): Tile => {
    if (cell !== empty) return { face, name: 'a tile' };
    const [name, badge] = isParked ? ['the tile that parks', 'To the slot'] : ['empty', 'Empty'];
    return { face, name, badge, look: 'chosen' };
  });
  const withEmpty = (empty: number | null, isParked: boolean) =>
    change({ ...draft, ...UNORDERED, isParked, empty, blankHome: isParked ? empty : null });
  const pick = (cell: number) =>
    cell === empty || (isParked && !isOnRim(draft, cell)) || withEmpty(cell, isParked);
  const asNumbers = action('numbers', 'Read numbers', () =>
    change({ ...draft, isPicture: false, empty: null }),
  );
  const goOn = () => go({ ...draft, empty, step: 'order' });
  return {
    title: isParked ? 'Which tile is beside the slot?' : 'Is this the empty cell?',
    hint: isParked
      ? 'Tap the tile that can slide out of the grid, into the spare slot.'
      : 'If not, tap the one that is. If the tiles are cut badly, go back to the corners.',
    stage: { kind: 'tiles', tiles, cols: draft.cols, gesture: { pick } },
    tools: [
      action('slot', isParked ? 'A cell is empty' : 'No cell is empty', () =>
        withEmpty(null, !isParked),
      ),
      ...(draft.isPicture ? [asNumbers] : []),
    ],
    back: backTo('corners', draft, commands),
    next: action('next', isParked ? 'Next' : 'Yes', empty === null ? null : goOn),
  };
}

function tapScreen(
  draft: Draft,
  taps: number[],
  reading: PictureReading,
  commands: Commands,
): Screen {
  const numbered = taps.filter((cell) => cell !== draft.empty);
  const tiles = reading.faces.map((face, cell): Tile => {
    const badge = `${numbered.indexOf(cell) + 1 || ''}`;
    if (cell !== draft.empty) return { face, name: badge ? `tile ${badge}` : 'a tile', badge };
    return { face, name: 'empty', look: 'blank', badge: taps.includes(cell) ? 'Blank' : '' };
  });
  const pick = (cell: number) => commands.change(tapped(draft, cell));
  return {
    title: `Tap tile ${numbered.length + 1}`,
    hint: 'Tap the tiles in their finished order. A second tap takes one back. The blank goes last, unless you tap it in its turn.',
    stage: { kind: 'tiles', tiles, cols: draft.cols, gesture: { pick } },
    tools: [],
    back: action('back', 'Back', () => commands.change({ ...draft, taps: null })),
  };
}

/** While the order is in doubt, the main button is what may settle it, and solving is beside it. */
function verdictOn(
  draft: Draft,
  reading: PictureReading,
  order: Arrangement,
  mixUp: number[],
  commands: Commands,
): Pick<Screen, 'verdict' | 'next'> {
  const { change, go, finish } = commands;
  const doubted = (text: string, override: string, next: Action) => ({
    verdict: { text, override: action('anyway', override, finish) },
    next,
  });
  const match = (label: string) => action('next', label, () => go({ ...draft, step: 'finished' }));
  if (draft.isParked && order[reading.empty] !== reading.empty)
    return {
      verdict: { text: 'A parked tile can only come back to the cell that it left.' },
      next: action('next', 'Put it back', () =>
        change({ ...draft, order: swapped(order, reading.empty, order.indexOf(reading.empty)) }),
      ),
    };
  if (mixUp.length)
    return doubted(
      'No slides lead to this. The two marked are the likeliest mix-up.',
      'Use it anyway',
      action('next', 'Swap them', () =>
        change({ ...draft, order: swapped(order, mixUp[0], mixUp[1]) }),
      ),
    );
  if (order.every((cell, home) => cell === home))
    return doubted(SEEMS_SOLVED, 'Use it anyway', markAgain(draft, commands));
  if (!draft.order && reading.isPoorMatch)
    return doubted(
      'The tiles match that picture poorly, so it was not used.',
      'This order is right',
      match('Check the picture'),
    );
  if (!draft.order && reading.isWeak)
    return doubted(
      `This is a weak guess.${reading.doubtful.length ? ' The marked tiles are in doubt.' : ''}`,
      'This order is right',
      match(draft.finished ? 'Check the picture' : 'Match a picture'),
    );
  return {
    verdict: { text: 'Slides can lead to this. Check that it looks right.' },
    next: action('next', 'Show the moves', finish),
  };
}

export function orderScreen(draft: Draft, reading: PictureReading, commands: Commands): Screen {
  if (draft.taps) return tapScreen(draft, draft.taps, reading, commands);
  const { change, go } = commands;
  const { cols } = draft;
  const { empty, faces, alike } = reading;
  const order = draft.order ?? reading.order;
  const isSolvable = (draft.allowsAlike && alike.length > 0) || isReachable(order, cols, empty);
  const mixUp = isSolvable ? [] : likeliestMixUp(order, reading, draft.isTapped);
  const doubtful = draft.order ? [] : reading.doubtful.map((cell) => order.indexOf(cell));
  const suspects = isSolvable ? doubtful : mixUp;
  const tiles = order.map((cell, home): Tile => {
    const from = `the tile from row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
    const tile: Tile =
      cell === empty
        ? { face: faces[cell], name: 'the blank', badge: 'Blank', look: 'blank' }
        : { face: faces[cell], name: from };
    if (!suspects.includes(home)) return tile;
    return {
      ...tile,
      name: `${tile.name}, perhaps mixed up`,
      badge: `${tile.badge ?? ''}?`,
      look: 'suspect',
    };
  });
  const swap = (one: number, other: number) =>
    change({ ...draft, order: swapped(order, one, other) });
  const blankHome = draft.isParked ? empty : order.indexOf(empty);
  const guessAgain = () => change({ ...draft, ...UNORDERED, blankHome });
  const { verdict, next } = verdictOn(draft, reading, order, mixUp, commands);
  const match = action('finished', 'Match a picture', () => go({ ...draft, step: 'finished' }));
  return {
    title: 'Is this how it should end?',
    hint: 'To swap two tiles, tap both, or hold one and drag it. The blank can be swapped too.',
    stage: { kind: 'tiles', tiles, cols, gesture: { swap } },
    verdict,
    roll: (right, down) => change({ ...draft, order: rolled(order, draft, right, down) }),
    alike: alike.length
      ? {
          count: alike.flat().length,
          isAllowed: draft.allowsAlike,
          allow: (allowsAlike) => change({ ...draft, allowsAlike }),
        }
      : undefined,
    tools: [
      action('tap', 'Tap in order', () => change({ ...draft, empty, taps: [] })),
      ...(next?.label === match.label ? [] : [match]),
      action('again', 'Guess again', draft.order && guessAgain),
    ],
    back: backTo('empty', draft, commands),
    next,
  };
}

export function finishedScreen(draft: Draft, commands: Commands): Screen {
  const { finished } = draft;
  const { change, chooseFile } = commands;
  const screen: Screen = {
    title: 'The finished picture',
    hint: 'If you have the picture as it should end, each tile can be matched against it.',
    stage: { kind: 'drop' },
    tools: [],
    back: backTo('order', draft, commands),
  };
  if (!finished) return screen;
  const blankHome = draft.isParked ? draft.empty : null;
  const rematch: Draft = { ...draft, ...UNORDERED, step: 'order', blankHome };
  return {
    ...screen,
    hint: 'If there is more here than the picture, drag the four corners onto it.',
    stage: {
      kind: 'corners',
      marked: finished,
      shape: { rows: 1, cols: 1 },
      moved: (corners) => change({ ...draft, finished: { ...finished, corners } }),
    },
    tools: [
      action('another', 'Another file', chooseFile),
      action('without', 'Do without it', () => change({ ...rematch, finished: null })),
    ],
    next: action('next', 'Match', () => change(rematch)),
  };
}

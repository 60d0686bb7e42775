// What each step says and offers.
import { FILE_LIMIT } from '../../picture-file.ts';
import { type Draft, type Step, tapped, UNORDERED, withShape } from '../draft.ts';
import type { Reading } from '../messages.ts';
import { likeliestMixUp } from '../puzzle.ts';
import { rolled, swapped } from '../read/arrange.ts';
import { isReachable } from '../read/parity.ts';
import type { Action, Commands, Screen } from '../view/screen.ts';
import type { Tile } from '../view/tile-grid.ts';

const action = (name: string, label: string, run: Action['run']): Action => ({ name, label, run });
const backTo = (step: Step, draft: Draft, { go }: Commands) =>
  action('back', 'Back', () => go({ ...draft, step }));

const START: Screen = {
  title: 'Solve a screenshot',
  hint: `Take a screenshot or a photograph of the scrambled puzzle, of up to ${FILE_LIMIT}. It never leaves your browser.`,
  stage: { kind: 'drop' },
  tools: [],
};

function cornersScreen(draft: Draft, commands: Commands): Screen {
  const { change, go, chooseFile, useAsPicture } = commands;
  return {
    title: 'Mark the board',
    hint: 'Drag the four corners onto the outer corners of the tiles, and check the size.',
    stage: {
      kind: 'corners',
      marked: draft.scrambled,
      shape: draft,
      moved: (corners) => change({ ...draft, scrambled: { ...draft.scrambled, corners } }),
    },
    resize: (shape) => change(withShape(draft, shape)),
    tools: [
      action('another', 'Another file', chooseFile),
      ...(useAsPicture
        ? [action('as-picture', 'Not scrambled? Use it as a picture', useAsPicture)]
        : []),
    ],
    next: action('next', 'Next', () => go({ ...draft, step: 'empty' })),
  };
}

function emptyScreen(draft: Draft, reading: Reading | null, commands: Commands): Screen {
  const screen: Screen = {
    title: 'Is this the empty cell?',
    hint: 'If not, tap the one that is. If the tiles are cut badly, go back to the corners.',
    stage: { kind: 'wait' },
    tools: [],
    back: backTo('corners', draft, commands),
    next: action('next', 'Yes', null),
  };
  if (!reading) return screen;
  const empty = draft.empty ?? reading.empty;
  const tiles = reading.faces.map(
    (face, cell): Tile =>
      cell === empty
        ? { face, name: 'empty', badge: 'Empty', look: 'chosen' }
        : { face, name: 'a tile' },
  );
  const pick = (cell: number) =>
    cell === empty || commands.change({ ...draft, ...UNORDERED, empty: cell, blankHome: null });
  return {
    ...screen,
    stage: { kind: 'tiles', tiles, cols: draft.cols, gesture: { pick } },
    next: action('next', 'Yes', () => commands.go({ ...draft, empty, step: 'order' })),
  };
}

function tapScreen(draft: Draft, taps: number[], reading: Reading, commands: Commands): Screen {
  const numbered = taps.filter((cell) => cell !== draft.empty);
  const tiles = reading.faces.map((face, cell): Tile => {
    const badge = `${numbered.indexOf(cell) + 1 || ''}`;
    if (cell !== draft.empty) return { face, name: badge ? `tile ${badge}` : 'a tile', badge };
    return { face, name: 'empty', look: 'blank', badge: taps.includes(cell) ? 'Blank' : '' };
  });
  const pick = (cell: number) => commands.change(tapped(draft, cell));
  return {
    title: `Tap tile ${numbered.length + 1}`,
    hint: 'Tap the tiles in their finished order, and one again to go back to it. The blank goes last, unless you tap it in its turn.',
    stage: { kind: 'tiles', tiles, cols: draft.cols, gesture: { pick } },
    tools: [],
    back: action('back', 'Back', () => commands.change({ ...draft, taps: null })),
  };
}

function cautionFor({ order, finished }: Draft, { isPoorMatch }: Reading): string {
  if (!order && !finished) return 'A guess from the tiles’ edges: check it. Numbers are not read.';
  if (!order && isPoorMatch) return 'The tiles match that picture poorly. Is it the right one?';
  return 'Slides can lead to this. Check that it looks right.';
}

function orderScreen(draft: Draft, reading: Reading | null, commands: Commands): Screen {
  const { change, go, finish } = commands;
  const screen: Screen = {
    title: 'Is this how it should end?',
    hint: 'To swap two tiles, drag one or tap both. Move the blank likewise; “Guess again” leaves it there.',
    stage: { kind: 'wait' },
    tools: [],
    back: backTo('empty', draft, commands),
    next: action('next', 'Show the moves', null),
  };
  if (!reading) return screen;
  if (draft.taps) return tapScreen(draft, draft.taps, reading, commands);
  const { cols } = draft;
  const { empty, faces, alike } = reading;
  const order = draft.order ?? reading.order;
  const isSolvable = (draft.allowsAlike && alike.length > 0) || isReachable(order, cols, empty);
  const suspects = isSolvable ? [] : likeliestMixUp(order, reading, draft.isNumbered);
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
  const guessAgain = () => change({ ...draft, ...UNORDERED, blankHome: order.indexOf(empty) });
  return {
    ...screen,
    stage: { kind: 'tiles', tiles, cols, gesture: { swap } },
    verdict: isSolvable
      ? { text: cautionFor(draft, reading) }
      : {
          text: 'No slides lead to this. The two marked are the likeliest mix-up.',
          remedy: action('mend', 'Swap them', () => swap(suspects[0], suspects[1])),
        },
    roll: (right, down) => change({ ...draft, order: rolled(order, draft, right, down) }),
    alike: alike.length
      ? {
          count: alike.flat().length,
          isAllowed: draft.allowsAlike,
          allow: (allowsAlike) => change({ ...draft, allowsAlike }),
        }
      : undefined,
    tools: [
      action('tap', 'Numbers? Tap in order', () => change({ ...draft, taps: [] })),
      action('finished', 'Match a picture', () => go({ ...draft, step: 'finished' })),
      action('again', 'Guess again', draft.order && guessAgain),
    ],
    next: action('next', isSolvable ? 'Show the moves' : 'Use it anyway', finish),
  };
}

function finishedScreen(draft: Draft, commands: Commands): Screen {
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
  const rematch = { ...draft, ...UNORDERED, step: 'order', blankHome: null } as const;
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

/** `reading` is null while the tiles are being cut. */
export function screenOf(draft: Draft | null, reading: Reading | null, commands: Commands): Screen {
  if (!draft) return START;
  if (draft.step === 'corners') return cornersScreen(draft, commands);
  if (draft.step === 'finished') return finishedScreen(draft, commands);
  return (draft.step === 'empty' ? emptyScreen : orderScreen)(draft, reading, commands);
}

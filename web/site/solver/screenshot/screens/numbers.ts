// The one step of a numbered board: it asks about whatever is in doubt, one thing at a time.
import { type Draft, type GoalChoice, withNumber } from '../draft.ts';
import type { NumberReading } from '../messages.ts';
import { canPark, leastClear, type Numbered, numberedOf } from '../numbered.ts';
import { upTo } from '../read/numbers.ts';
import type { Commands, Screen } from '../view/screen.ts';
import type { Tile } from '../view/tile-grid.ts';
import { action, backTo, markAgain, SEEMS_SOLVED } from './actions.ts';

const GOALS: Record<GoalChoice, string> = {
  'blank-last': 'Blank last',
  'blank-first': 'Blank first',
  spiral: 'Spiral',
  'blank-here': 'Blank where it is',
};

type Asking = Pick<Screen, 'title' | 'hint' | 'verdict' | 'menu' | 'next'>;

function aboutTile(
  draft: Draft,
  { numbers, doubtful }: Numbered,
  cell: number,
  commands: Commands,
): Asking {
  const number = numbers[cell];
  const say = (number: number, picked: number | null) =>
    commands.change({ ...withNumber(draft, cell, number), picked });
  const others = doubtful.filter((other) => other !== cell).length;
  return {
    title: number ? `Is this tile ${number}?` : 'Is this cell empty?',
    hint: 'If not, choose what it is. If a row or column is missing, go back.',
    verdict: {
      text: others ? `${others} more to check after this.` : 'Tap any other tile that is wrong.',
    },
    menu: {
      label: 'It is',
      options: upTo(numbers.length + 1).map((number) => [`${number}`, `${number || 'Empty'}`]),
      value: `${number}`,
      // It stays on this tile: leaving the menu is a choice too, and may be by a press of “Yes”.
      choose: (value) => say(Number(value), cell),
    },
    next: action('next', number ? `Yes, ${number}` : 'Yes, empty', () => say(number, null)),
  };
}

function aboutSlot(draft: Draft, numbers: number[], { change }: Commands): Asking {
  const likeliest = upTo(numbers.length).find((cell) => canPark(draft, numbers, cell));
  const [last, highest] = [numbers.indexOf(numbers.length), numbers.length];
  const isBlank = () => change(withNumber(draft, last, 0));
  const hint = 'Tap the tile that can slide out of the grid, into the spare slot.';
  if (likeliest === undefined)
    return {
      title: 'No cell is empty',
      hint: 'Tap the tile that stands for the blank. A tile beside a spare slot would be in its own place.',
      verdict: { text: `Some games write ${highest} in the empty cell.` },
      next: action('next', `${highest} is the blank`, isBlank),
    };
  return {
    title: 'No cell is empty',
    hint,
    verdict: {
      text: 'Has your game no slot?',
      override: action('blank', `${highest} is the blank`, isBlank),
    },
    next: action('next', `It is tile ${numbers[likeliest]}`, () =>
      change({ ...draft, empty: likeliest }),
    ),
  };
}

function aboutBoard(
  draft: Draft,
  reading: NumberReading,
  numbered: Numbered,
  commands: Commands,
): Asking {
  const { change, go, finish } = commands;
  const { numbers, caution, goal, skipped, parked, puzzle } = numbered;
  const choose = (goal: string) => change({ ...draft, goal: goal as GoalChoice });
  const asking: Asking = {
    title: 'Are these the numbers?',
    hint: 'Tap a tile to correct it.',
    menu: skipped
      ? undefined
      : { label: 'Goal', options: Object.entries(GOALS), value: goal, choose },
  };
  const doubted = (text: string, next: Asking['next'], label = 'Use it anyway'): Asking => ({
    ...asking,
    verdict: { text, override: action('anyway', label, finish) },
    next,
  });
  if (caution === 'rival')
    return doubted(
      'Is this the right board, and all of it?',
      markAgain(draft, commands),
      'Yes, it is',
    );
  if (caution === 'solved') return doubted(SEEMS_SOLVED, markAgain(draft, commands));
  if (caution === 'unsolvable')
    return doubted(
      `No slides solve this. Check the numbers${skipped ? '' : ' and the goal'}.`,
      action('next', 'Check a number', () =>
        go({ ...draft, picked: leastClear(draft, reading, numbers) }),
      ),
    );
  if (caution === 'odd goal')
    return {
      ...asking,
      title:
        goal === 'blank-first' ? 'Does the blank end top left?' : 'Does the blank end where it is?',
      hint: 'If not, choose your game’s goal. Tap a tile to correct it.',
      verdict: {
        text:
          goal === 'blank-first' && !Slidewise.isSolvable(puzzle?.board ?? [])
            ? 'No slides put it bottom right. Some games deal boards that cannot be solved.'
            : 'Most tiles are in order around it.',
      },
      next: action('next', 'Yes, it does', () => choose(goal)),
    };
  const unpark = action('unpark', 'Change', () => change({ ...draft, empty: null }));
  return {
    ...asking,
    verdict:
      parked === null
        ? { text: 'Slides can solve this.' }
        : { text: `Tile ${skipped} slides into the slot first.`, override: unpark },
    next: action('next', 'Show the moves', finish),
  };
}

export function numbersScreen(draft: Draft, reading: NumberReading, commands: Commands): Screen {
  const { change, go } = commands;
  const numbered = numberedOf(draft, reading);
  const { numbers, doubtful, parked, caution } = numbered;
  const asked = draft.picked ?? doubtful.at(0);
  const isParking = asked === undefined && caution === 'full';
  const tiles = reading.faces.map((face, cell): Tile => {
    const number = numbers[cell];
    const name = number ? `tile ${number}${cell === parked ? ', which parks' : ''}` : 'empty';
    const badge = `${number || 'Empty'}`;
    const isDoubtful = doubtful.includes(cell);
    const look = cell === asked ? 'asked' : isDoubtful ? 'suspect' : undefined;
    return isDoubtful
      ? { face, name: `perhaps ${name}`, badge: `${badge}?`, look }
      : { face, name, badge, look };
  });
  const pick = (cell: number) =>
    isParking && canPark(draft, numbers, cell)
      ? change({ ...draft, empty: cell })
      : go({ ...draft, picked: cell === draft.picked ? null : cell });
  const asPicture = () => change({ ...draft, isPicture: true, empty: null, step: 'empty' });
  return {
    ...(asked !== undefined
      ? aboutTile(draft, numbered, asked, commands)
      : isParking
        ? aboutSlot(draft, numbers, commands)
        : aboutBoard(draft, reading, numbered, commands)),
    stage: { kind: 'tiles', tiles, cols: draft.cols, gesture: { pick } },
    tools: [action('picture', 'Not numbers', asPicture)],
    back: backTo('corners', draft, commands),
  };
}

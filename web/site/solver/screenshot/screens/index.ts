// What each step says and offers.
import { FILE_LIMIT } from '../../picture-file.ts';
import { type Draft, withCorners, withShape } from '../draft.ts';
import type { Reading } from '../messages.ts';
import type { Commands, Screen } from '../view/screen.ts';
import { action, backTo } from './actions.ts';
import { numbersScreen } from './numbers.ts';
import { emptyScreen, finishedScreen, orderScreen } from './picture.ts';

export const WAITING: Screen = {
  title: 'Reading the picture',
  hint: 'It never leaves your browser.',
  stage: { kind: 'wait' },
  tools: [],
};

export function startScreen(last: Draft | null, { go }: Commands): Screen {
  return {
    title: 'Solve a screenshot',
    hint: `Take a screenshot or a photograph of the scrambled puzzle, of up to ${FILE_LIMIT}. It never leaves your browser.`,
    stage: { kind: 'drop' },
    tools: last ? [action('last', 'Go on with the last one', () => go(last))] : [],
  };
}

function cornersScreen(draft: Draft, commands: Commands): Screen {
  const { change, go, chooseFile, useAsPicture } = commands;
  return {
    title: 'Mark the board',
    hint: `${draft.isUnfound ? 'No board was found. ' : ''}Drag the four corners onto the outer corners of the tiles, and check the size.`,
    stage: {
      kind: 'corners',
      marked: draft.scrambled,
      shape: draft,
      staysWhole: draft.hasRival,
      moved: (corners) => change(withCorners(draft, corners)),
    },
    resize: (shape) => change({ ...withShape(draft, shape), size: 'chosen' }),
    tools: [
      action('another', 'Another file', chooseFile),
      ...(useAsPicture
        ? [action('as-picture', 'Not scrambled? Use it as a picture', useAsPicture)]
        : []),
    ],
    next: action('next', 'Next', () => go({ ...draft, step: 'empty', hasRival: false })),
  };
}

/** `reading` is null while the tiles are being cut. */
export function screenOf(draft: Draft, reading: Reading | null, commands: Commands): Screen {
  if (draft.step === 'corners') return cornersScreen(draft, commands);
  if (draft.step === 'finished') return finishedScreen(draft, commands);
  if (!reading)
    return {
      ...WAITING,
      back: backTo('corners', draft, commands),
      next: action('next', 'Next', null),
    };
  if ('evidence' in reading) return numbersScreen(draft, reading, commands);
  return (draft.step === 'empty' ? emptyScreen : orderScreen)(draft, reading, commands);
}

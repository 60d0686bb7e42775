// What a stage is for, and what a hint tells: in words, and as marks on the board.
import { type Phrase, worded } from '../../../api/phrases.ts';
import { phraseOf } from '../../../api/stages.ts';
import { labelOf } from '../../../api/text/labels.ts';
import { type MoveStyle, type Say, type Strings, sayMove } from '../../shared/strings.ts';
import { placeOf } from '../../shared/values.ts';
import {
  type Aim,
  aimsOf,
  finishedBefore,
  isStaged,
  type Staged,
  stageAt,
} from '../model/by-hand.ts';
import { hintedMove, wayByHand } from '../model/hints.ts';
import { entryOnShow, type Loaded, shownOf } from '../model/model.ts';
import type { AimMarks } from './board-view.ts';

type Wording = Phrase<keyof Strings>;
type Keys = Partial<Record<keyof Strings, keyof Strings>>;

/** The sentences that name a direction. */
const FOR_THE_BLANK: Keys = {
  stageFree: 'blankStageFree',
  stageFreeRest: 'blankStageFreeRest',
  stageFreeEnd: 'blankStageFreeEnd',
  stageTurnIn: 'blankStageTurnIn',
  wayUp: 'wayDown',
  wayDown: 'wayUp',
  wayLeft: 'wayRight',
  wayRight: 'wayLeft',
};

export const moveStyleOf = ({ settings, state }: Loaded, namesTiles = true): MoveStyle => ({
  notation: settings.notation,
  labels: state.puzzle.labels,
  namesTiles,
});

export function sayAim(say: Say, aim: Aim, { notation, labels, namesTiles }: MoveStyle): string {
  const name = (tile: number): Wording | string =>
    namesTiles ? labelOf(labels, tile) : [tile === aim.tiles[0] ? 'tileInHand' : 'tileBeside'];
  const placeAfter = (tile: number) => {
    const { row, col } = placeOf(aim.after, tile);
    return { row: row + 1, col: col + 1 };
  };
  const keys = notation === 'blank-directions' ? FOR_THE_BLANK : {};
  const phrase = phraseOf(aim, placeAfter, name) as Wording;
  const sentence = worded(phrase, (key, values) => say(keys[key] ?? key, values));
  return aim.replacesTwin ? `${say('twinsTrade')} ${sentence}` : sentence;
}

/** The stage that is being followed, or that a hint has told of. */
export function stageOnShow(model: Loaded): [Staged, Aim] | undefined {
  if (model.editing || entryOnShow(model)) return undefined;
  const shown = shownOf(model);
  const [solution, step] = model.aim ? [wayByHand(model), 0] : [shown.solution, shown.step];
  if (!isStaged(solution)) return undefined;
  const aim = aimsOf(solution)[stageAt(solution, step)];
  return aim && [solution, aim];
}

export function marksOf({ state }: Loaded, solution: Staged, aim: Aim): AimMarks {
  const finished = finishedBefore(state.puzzle, solution, aim);
  if (aim.kind === 'rotate') return { finished };
  const [inHand, partner] = aim.tiles;
  return { finished, inHand, partner, target: placeOf(aim.after, inHand) };
}

/** The aim of the stage on show, and the move that a hint has told or that comes next. */
export function sayAdvice(say: Say, model: Loaded, namesTiles = true): string {
  const style = moveStyleOf(model, namesTiles);
  const [, aim] = stageOnShow(model) ?? [];
  const move = hintedMove(model);
  const sentences = aim ? [sayAim(say, aim, style)] : [];
  if (move && (namesTiles || style.notation === 'blank-directions'))
    sentences.push(say('hintText', { move: sayMove(say, move, style) }));
  else if (move) sentences.push(say('hintMarked', { direction: say(move.direction) }));
  const { moves, step } = shownOf(model);
  if (aim && moves[step] && model.playing === 'no')
    sentences.push(say('nextMove', { move: sayMove(say, moves[step], style) }));
  return sentences.join(' ');
}

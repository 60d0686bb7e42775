// Draws a figure. Each board is a box of its own, so that a row of them wraps as words do.

import { directionIn } from '../../api/directions.ts';
import { legalMoves, type Metric, type Solution } from '../../api/index.ts';
import { drawBoard } from '../../svg/board.ts';
import { type Drawing, render } from '../../svg/drawing.ts';
import { sizeOf } from '../../svg/measures.ts';
import { fitsStrip, type Step, stepAfter, stepsOf } from '../../svg/steps.ts';
import { html, setVariables, svg } from '../shared/dom.ts';
import { countOf, type Say, sayBoard, sayMove, sayTile } from '../shared/strings.ts';
import type { Figure } from './model.ts';

function pictureOf({ board, move }: Step, { look, notation }: Figure): Node | string {
  const viewBox = `0 0 ${sizeOf(board).join(' ')}`;
  const arrow = move && directionIn(notation, move.direction);
  const drawing: Drawing = ['svg', { viewBox }, drawBoard(board, look, arrow)];
  return render<Node | string>(drawing, svg, String);
}

function summaryOf(say: Say, solution: Solution | null, metric?: Metric): string {
  if (!solution) return say('working');
  const { solvable, optimal, length, lowerBound } = solution;
  if (!solvable) return say('unsolvableNote');
  if (!length) return say('alreadySolved');
  return say(optimal ? 'figureMinimum' : 'unproven', {
    ...countOf(say, length, metric),
    lowerBound,
  });
}

export function drawFigure(say: Say, figure: Figure, solution: Solution | null): HTMLElement {
  const { board, look, show, notation } = figure;
  const { metric } = figure.options;
  const labels = look.labels.slice(1);
  const style = { notation, labels };

  let steps: Step[] = [{ board }];
  // As text, an arrow prints wherever the prose does.
  let arrow = '→';
  if (show === 'neighbours')
    steps.push(...legalMoves(board, { metric }).map((move) => stepAfter(board, move)));
  if (solution && fitsStrip(board, solution.moves)) steps = stepsOf(board, solution.moves);
  else if (solution) {
    steps.push({ board: solution.goal });
    arrow = '…';
  }

  const boxes = steps.map((step, index) => {
    const caption = step.move ? html('small', { dir: 'auto' }, sayMove(say, step.move, style)) : '';
    const leads = index < steps.length - 1 && (show === 'solution' || !index);
    return html(
      'span',
      { class: 'step' },
      html('span', { part: 'board' }, pictureOf(step, figure), caption),
      leads ? html('span', { class: 'arrow' }, arrow) : '',
    );
  });
  const moves = steps.flatMap(({ move }) => (move ? sayMove(say, move, style) : [])).join(', ');
  const summary = show === 'solution' ? summaryOf(say, solution, metric) : '';
  const name = [
    sayBoard(say, board, labels, look.alike),
    look.highlight.length &&
      say('figureMarked', {
        tiles: look.highlight.map((tile) => sayTile(say, tile, labels)).join(', '),
      }),
    moves && say(summary ? 'figureMoves' : 'figureNeighbours', { moves }),
    summary,
  ];
  const node = html(
    'span',
    { class: show, role: 'img', 'aria-label': name.filter(Boolean).join('. ') },
    ...boxes,
    summary && html('span', { part: 'status', dir: 'auto' }, summary),
  );
  setVariables(node, { rows: board.length });
  return node;
}

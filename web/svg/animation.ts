// Plays a solution in a loop. SMIL runs in an <img>, and needs no names that could clash in a page.
import { type Board, type Move, PuzzleError } from '../api/index.ts';
import { centreOf, drawAwayFace, drawBoard, drawFace, drawMarks, drawTray } from './board.ts';
import type { Drawing } from './drawing.ts';
import type { Picture } from './file.ts';
import { isHome, type Look } from './look.ts';
import { sizeOf } from './measures.ts';
import { END_SECONDS, GLIDE_SHARE, START_SECONDS, secondsPerMove } from './pace.ts';

const MAX_MOVES = 50_000;

// Style cannot stop SMIL, so a still board takes its place.
const REDUCED_MOTION =
  '@media(prefers-reduced-motion){.slidewise-moving{display:none}.slidewise-still{display:inline}}';

type Stop = [seconds: number, cell: number];

export function checkAnimation(moves: Move[]): void {
  if (moves.length <= MAX_MOVES) return;
  const message = `${moves.length} moves are too many for an animation, which holds ${MAX_MOVES}`;
  throw new PuzzleError('TOO_LARGE', message);
}

export function drawAnimation(board: Board, moves: Move[], look: Look): Picture {
  checkAnimation(moves);
  const pace = secondsPerMove(moves.length);
  const duration = START_SECONDS + moves.length * pace + END_SECONDS;
  const cells: number[] = [];
  for (const [cell, tile] of board.flat().entries()) cells[tile] = cell;
  const tracks = cells.map((cell): Stop[] => [[0, cell]]);
  const tileAt = board.flat();
  for (const [index, { tile, count = 1 }] of moves.entries()) {
    const begin = START_SECONDS + index * pace;
    const glide = (tile: number, to: number) => {
      if (tile || look.highlight.includes(0))
        tracks[tile].push([begin, cells[tile]], [begin + pace * GLIDE_SHARE, to]);
      [cells[tile], tileAt[to]] = [to, tile];
    };
    const last = cells[tile];
    const stride = (last - cells[0]) / count;
    for (let cell = cells[0]; cell !== last; cell += stride) glide(tileAt[cell + stride], cell);
    glide(0, last);
  }

  const tiles = tracks.map((track, tile): Drawing => {
    const stops: Stop[] = [...track, [duration, cells[tile]]];
    const animating = (attributeName: string, valueAt: (cell: number) => string | number) => ({
      attributeName,
      values: stops.map(([, cell]) => valueAt(cell)).join(';'),
      keyTimes: stops.map(([seconds]) => +(seconds / duration).toFixed(6)).join(';'),
      dur: `${duration.toFixed(1)}s`,
      repeatCount: 'indefinite',
    });
    const placeOf = (cell: number) => centreOf(cell, board[0].length).join(' ');
    // A second face fades in at home, which leaves both fills for the theme to change.
    const fading = animating('opacity', (cell) => +isHome(look, tile, cell));
    const [, first] = track[0];
    const home = drawFace(look.colours.home, { opacity: +isHome(look, tile, first) });
    home.push(['animate', fading]);
    const faces = tile ? [drawAwayFace(look, tile), home] : [];
    return [
      'g',
      // Where nothing plays, as in a drawing program, the start shows.
      { transform: `translate(${placeOf(first)})` },
      ['animateTransform', { ...animating('transform', placeOf), type: 'translate' }],
      ...faces,
      ...drawMarks(look, tile),
    ];
  });
  return {
    size: sizeOf(board),
    parts: [
      ['style', {}, REDUCED_MOTION],
      ['g', { class: 'slidewise-still', display: 'none' }, drawBoard(board, look)],
      ['g', { class: 'slidewise-moving' }, drawTray(board, look, tiles)],
    ],
  };
}

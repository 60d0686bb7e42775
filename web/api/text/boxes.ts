// Brackets around one short word, or around nothing, are seldom a row. They may be a cell's box, as
// in `[7][ ][8]`, or part of a name in code, as in `board[2][3]`. Either way they become one word.
import { areJoined, closes, type Mark, splitWhere, textOf } from './marks.ts';

interface Box {
  from: number;
  to: number;
  text: string;
}

const LONGEST_CELL = 4;

function boxesIn(marks: Mark[]): Box[] {
  const boxes: Box[] = [];
  for (const [from, { kind }] of marks.entries()) {
    if (kind !== 'open') continue;
    const text = marks[from + 1]?.kind === 'word' ? marks[from + 1].text : '';
    const to = from + (text ? 2 : 1);
    if (closes(marks[from], marks[to]) && text.length <= LONGEST_CELL)
      boxes.push({ from, to, text });
  }
  return boxes;
}

/** The box or boxes as they should be replaced; none where they are the rows of a single column. */
function replacementsOf(run: Box[], marks: Mark[]): Box[] {
  const [{ from, text }] = run;
  const { to } = run[run.length - 1];
  const beside = (at: number, way: number) =>
    marks[at + way]?.kind === 'separator' ? at + 2 * way : at + way;
  const [before, after] = [beside(from, -1), beside(to, 1)];
  const isName = (mark?: Mark) => mark?.kind === 'word' && /\p{L}/u.test(mark.text);
  const start =
    isName(marks[from - 1]) && areJoined(marks[from - 1], marks[from]) ? from - 1 : from;
  const end = isName(marks[to + 1]) && areJoined(marks[to], marks[to + 1]) ? to + 1 : to;
  if (start < from || end > to) {
    // `parse(1230)` holds a board, and no index is that long.
    return text.length < LONGEST_CELL
      ? [{ from: start, to: end, text: textOf(marks.slice(start, end + 1)) }]
      : [];
  }
  // `Moves (5):`
  if (run.length === 1 && isName(marks[from - 1]) && marks[to + 1]?.kind === 'sign')
    return [{ from, to, text: `(${text})` }];
  const cells = run.map((box) => ({ ...box, text: box.text || '_' }));
  if (run.length === 1) {
    const isAmongCells = [before, after].some(
      (at) => marks[at]?.y === marks[from].y && /^\d/.test(marks[at].text),
    );
    const isAlone =
      [before, after].every((at) => marks[at]?.y !== marks[from].y) &&
      /^\d/.test(marks[before]?.text);
    return !text && (isAmongCells || isAlone) ? cells : [];
  }
  const isWrapped = marks[from - 1]?.kind === 'open' && marks[after]?.kind === 'close';
  const areCells = isWrapped
    ? marks[beside(from - 1, -1)]?.kind === 'close' || marks[beside(after, 1)]?.kind === 'open'
    : run.some((box, at) => at && marks[box.from].y === marks[run[at - 1].to].y);
  return areCells && run.some((box) => box.text) ? cells : [];
}

export function withoutBoxes(marks: Mark[]): Mark[] {
  const runs = splitWhere(
    boxesIn(marks),
    (a, b) => b.from - a.to > (marks[a.to + 1].kind === 'separator' ? 2 : 1),
  );
  const replacements = new Map(
    runs.flatMap((run) => replacementsOf(run, marks)).map((box) => [box.from, box]),
  );
  const result: Mark[] = [];
  for (let at = 0; at < marks.length; at++) {
    const box = replacements.get(at);
    result.push(
      box ? { ...marks[at], kind: 'word', text: box.text, gap: marks[box.to].gap } : marks[at],
    );
    at = box?.to ?? at;
  }
  return result;
}

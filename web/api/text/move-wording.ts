// Sets aside what stands around moves and is none: separators, remarks, numbering and filler words.
import { areJoined, type Mark, textOf, wordsIn } from './marks.ts';
import { isFiller, isMoveWord, resemblesMoves } from './words.ts';

const isNumber = (mark?: Mark): boolean => !!mark && /^\d+$/.test(mark.text);

/** Without remarks in brackets, such as `(optimal)`, and without a count such as `5 moves`. */
function withoutRemarks(marks: Mark[], isLabel: (word: string) => boolean): Mark[] {
  const kept: Mark[] = [];
  let opened = -1;
  for (const [at, mark] of marks.entries()) {
    if (mark.kind === 'open') opened = kept.length;
    kept.push(mark);
    const next = marks[at + 1];
    // In `5 moves right`, the 5 is a tile.
    const endsCount = /^(?:moves|steps)\.?$/i.test(mark.text) && isNumber(kept.at(-2));
    if (endsCount && !(next?.y === mark.y && isMoveWord(next.text))) kept.splice(-2);
    if (mark.kind !== 'close' || opened < 2) continue;
    const words = wordsIn(kept.slice(opened));
    const hasMoves =
      resemblesMoves(words.join()) || words.some((word) => isMoveWord(word) || isLabel(word));
    if (!hasMoves && /\p{L}{3}/u.test(words.join())) kept.splice(opened);
    opened = -1;
  }
  return kept;
}

/** The number with which `1. Left`, `2) Up`, `(3) Up`, `4: Up` or `Step 5` begins at this mark. */
function numberingAt(marks: Mark[], at: number, depth: number): string | undefined {
  const [before, mark, end] = [marks[at - 1], marks[at], marks[at + 1]];
  const [, number, point, rest] = /^(\d+)(\.?)(.?)/.exec(mark.text) ?? [];
  if (point) return (rest ? /\D/.test(rest) : end?.y === mark.y) ? number : undefined;
  if (!number || rest) return undefined;
  const isInBrackets = before?.text === '(' && marks[at - 2]?.y !== mark.y;
  const isEnded = end?.text === ':' || (end?.text === ')' && (!depth || isInBrackets));
  return /^step$/i.test(before?.text) || (isEnded && areJoined(mark, end) && marks[at + 2])
    ? number
    : undefined;
}

/** Numbering starts before the first move, from 0 or 1. A number out of turn stays, as a mistake. */
function withoutNumbering(marks: Mark[]): Mark[] {
  const kept: Mark[] = [];
  let [expected, depth] = [[0, 1], 0];
  for (let at = 0; at < marks.length; at++) {
    const mark = marks[at];
    const number = expected.length ? numberingAt(marks, at, depth) : undefined;
    depth = Math.max(0, depth + Number(mark.kind === 'open') - Number(mark.kind === 'close'));
    if (number === undefined) {
      if (expected.length > 1 && /\d/.test(mark.text)) expected = [];
      kept.push(mark);
    } else if (expected.includes(Number(number))) {
      expected = [Number(number) + 1];
      const { length } = `${number}.`;
      if (mark.text[length])
        kept.push({ ...mark, text: mark.text.slice(length), column: mark.column + length });
      if (marks[at + 1]?.kind === 'sign') at++;
    } else kept.push({ ...mark, kind: 'sign' });
  }
  return kept;
}

/** The marks that must be moves. One of them that is no word is a mistake. */
export function withoutWording(marks: Mark[], isLabel: (word: string) => boolean): Mark[] {
  const shown = withoutNumbering(withoutRemarks(marks, isLabel));
  // `(5, 4) (4, 5)` are more likely cells than tiles.
  const isPair = (at: number) =>
    shown[at].kind === 'open' && isNumber(shown[at + 1]) && isNumber(shown[at + 3]);
  const [pair, second] = [...shown.keys()].filter(isPair);
  if (second) return [{ ...shown[pair], text: textOf(shown.slice(pair, pair + 5)) }];
  // `-1` is the answer for a board with no solution. Only in a list of lines is its dash a bullet.
  const first = shown.find(({ kind, text }) => kind === 'word' && text !== '-' && !isFiller(text));
  const isListed = shown.some(({ text, y }) => y !== first?.y && /^-\d/.test(text));
  if (first && /^-\d/.test(first.text) && !isLabel(first.text) && !isListed)
    return [{ ...first, kind: 'sign' }];
  const bullet = marks.at(-1)?.y !== marks[0]?.y && /^[*_]$/.test(marks[0].text) && marks[0].text;
  return shown.filter(({ kind, text, y }, at) => {
    if (kind === 'word')
      return (
        isLabel(text) ||
        !(isFiller(text) || /^[.!-]$/.test(text) || (text === bullet && shown[at - 1]?.y !== y))
      );
    return kind === 'sign' ? !isFiller(shown[at - 1]?.text) || /\d/.test(text) : /[&/|]/.test(text);
  });
}

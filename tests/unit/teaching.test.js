// The programs of docs/teaching.md, run as a teacher would, on a class of 200.
import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { blankLast, minimumOf } from '../support/oracle.js';
import { ROOT, run } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { bestFirst, breadthFirst, GOAL, successors } from '../support/textbook.js';

const cwd = scratchFolder();
const manual = readFileSync(join(ROOT, 'docs/teaching.md'), 'utf8');
for (const [, code, file] of manual.matchAll(/```js\n(\/\/ (\S+)\n.*?)```/gs))
  writeFileSync(join(cwd, file), code);
mkdirSync(join(cwd, 'handed-in'));
mkdirSync(join(cwd, 'node_modules'));
symlinkSync(ROOT, join(cwd, 'node_modules/slidewise'));

const ODD_NAMES = ['Zoë "Z", Åberg', '007', '=1+1', '@home', '李'];
const NAMES = [...ODD_NAMES, ...Array.from({ length: 195 }, (_, index) => `s${index}`)];
const ROSTER = join(cwd, 'students.txt');

/** Runs a program, and returns the rows of its file below the heading. */
function table(program, file) {
  run(process.execPath, [program], { cwd });
  const text = readFileSync(join(cwd, file), 'utf8');
  const rows = [[]];
  const rest = text.replace(/"((?:[^"]|"")*)"(,|\r\n)/g, (_, field, end) => {
    rows.at(-1).push(field.replaceAll('""', '"'));
    if (end !== ',') rows.push([]);
    return '';
  });
  assert.equal(rest, '\ufeff');
  return rows.slice(1, -1);
}

function keyFor(names) {
  writeFileSync(ROSTER, `\ufeff${names.join('\r\n')}\r\n\r\n`);
  return table('key.mjs', 'key.csv');
}

test('the key has a different board for each, and what a textbook finds on it', () => {
  const key = keyFor(NAMES);
  assert.deepEqual(
    key.slice(0, 5).map(([name]) => name),
    ['Zoë "Z", Åberg', "'007", "'=1+1", "'@home", '李'],
  );
  assert.equal(new Set(key.map(([, board]) => board)).size, 200);
  for (const [index, [, text, minimum, moves, bfs, astar]] of key.entries()) {
    const board = text.split('/').map((row) => row.split(' ').map(Number));
    const start = board.flat().join('');
    assert.deepEqual([minimumOf(board, blankLast(3, 3)), minimum, moves.length], [14, '14', 14]);
    assert.equal(
      [...moves].reduce((state, letter) => successors(state, letter)[0], start),
      GOAL,
    );
    assert.equal(Number(astar), bestFirst(start, 'UDLR', 'oldest').length);
    if (index < 10) assert.equal(Number(bfs), breadthFirst(start, 'UDLR').length);
  }
  assert.deepEqual(keyFor(NAMES.slice(0, 20)), key.slice(0, 20));
  appendFileSync(ROSTER, '007\n');
  assert.throws(() => table('key.mjs', 'key.csv'), /students.txt has 007 twice/);
});

test("each answer gets its verdict, and a student's text stays text", () => {
  const key = keyFor(NAMES.slice(0, 10));
  const WORDS = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };
  const cases = [
    [(moves) => `\ufeff${moves}\r\n`, /^shortest$/],
    [(moves) => `[${[...moves].map((letter) => `'${WORDS[letter]}'`).join(',\n')}]`, /^shortest$/],
    [(moves) => `${moves}UD`, /^solved, with 2 moves too many$/],
    [(moves) => moves.slice(0, -1), /^does not reach the goal$/],
    [(moves) => `${moves}D`, /^move 15: the blank cannot move down$/],
    [() => '=HYPERLINK("x","y")', /^move 1\b/],
    [() => '\t+1+cmd|" /C calc"!A0', /^move \d/],
    [() => '', /^not handed in$/],
  ];
  const answers = cases.map(([write], index) => write(key[index][3]));
  for (const [index, answer] of answers.entries())
    writeFileSync(join(cwd, 'handed-in', `${NAMES[index].normalize('NFD')}.TXT`), answer);
  writeFileSync(join(cwd, 'handed-in', '=stray.txt'), 'UD');

  const marks = table('mark.mjs', 'marks.csv');
  assert.deepEqual(marks.splice(10), [["'=stray.txt", 'no such student', '']]);
  for (const [index, [, verdict, answer]] of marks.entries()) {
    assert.match(verdict, cases[index]?.[1] ?? /^not handed in$/);
    assert.equal(answer.replace(/^'/, ''), answers[index]?.trim() ?? '');
  }
  for (const field of marks.flat()) assert.doesNotMatch(field, /^[\s=+\-@\d]/);
});

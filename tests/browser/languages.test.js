import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PuzzleError, parseBoard } from '../../dist/index.js';
import { SLOW_BOARD } from '../support/boards.js';
import { keys, useBrowser, widget } from '../support/browser.js';
import { blankLast, distancesFrom } from '../support/oracle.js';
import { textOnPaper } from '../support/paper.js';
import { RUSSIAN } from '../support/russian.js';

const world = useBrowser();
const add = (page, language, strings) =>
  page.evaluate((...given) => Slidewise.addStrings(...given), language, strings);

async function inRussian(context, attributes = '') {
  const page = await world.host(
    context,
    `<sliding-puzzle lang="ru" ${attributes}></sliding-puzzle>`,
  );
  await add(page, 'ru', RUSSIAN);
  return [page, widget(page)];
}

const DISTANCES = [...distancesFrom(blankLast(2, 3))];
const boardAt = (wanted) => DISTANCES.find(([, distance]) => distance === wanted)[0];

/** The English in all that is shown or spoken. The x of 2x3 is none. */
const englishIn = (puzzle) =>
  puzzle.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('*')]
      .flatMap((node) => [
        ...[...node.childNodes].map((child) => child.nodeValue),
        ...['aria-label', 'aria-valuetext', 'title', 'placeholder'].map((name) =>
          node.getAttribute(name),
        ),
      ])
      .filter((text) => /[a-z]{2}|[{}]/i.test(text ?? '')),
  );

test('one call serves each element under its lang, made before or after it', async (context) => {
  const page = await world.host(
    context,
    `<sliding-puzzle></sliding-puzzle>
     <div lang="ru-RU" id="part"><sliding-puzzle></sliding-puzzle>
       <sliding-puzzle lang="rue"></sliding-puzzle><sliding-puzzle lang=""></sliding-puzzle>
       <sliding-puzzle strings='{ "movesUnit": "шагов" }'></sliding-puzzle>
       <sliding-puzzle-search></sliding-puzzle-search><div id="shade"></div></div>`,
  );
  const headlines = () =>
    page.$$eval('>>> sliding-puzzle', (elements) =>
      elements.map(({ shadowRoot }) => shadowRoot.querySelector('.headline').textContent).join(),
    );
  await add(page, 'RU', RUSSIAN);
  await page.evaluate(() => {
    shade.attachShadow({ mode: 'open' }).innerHTML = '<sliding-puzzle></sliding-puzzle>';
  });
  assert.equal(await headlines(), '5 moves,5 ходов,5 moves,5 moves,5 шагов,5 ходов');
  assert.equal(await widget(page, 'sliding-puzzle-search').text('.goal summary'), 'Цель');

  await add(page, 'ru-RU', { proven: '{count} {unit}!' });
  await add(page, 'ru', { proven: 'ignored', up: 'наверх' });
  assert.equal(await headlines(), '5 moves,5 ходов!,5 moves,5 moves,5 шагов!,5 ходов!');
  await page.evaluate(() => {
    document.documentElement.lang = 'ru_RU';
    part.lang = 'not a tag';
  });
  assert.equal(await headlines(), '5 ходов!,5 moves,5 moves,5 moves,5 шагов,5 moves');
  await page.evaluate(() => part.before(shade));
  assert.equal(await headlines(), '5 ходов!,5 ходов!,5 moves,5 moves,5 moves,5 шагов');
});

test('plurals follow the language of the text', async (context) => {
  const page = await world.host(context, '<sliding-puzzle lang="ru"></sliding-puzzle>');
  const puzzle = widget(page);
  const said = async (selector) => {
    const texts = [];
    for (const distance of [1, 2, 5, 11, 21]) {
      await puzzle.set({ board: boardAt(distance) });
      texts.push(await puzzle.text(selector));
    }
    return texts.join(', ');
  };
  assert.equal(await said('.headline'), '1 move, 2 moves, 5 moves, 11 moves, 21 moves');
  await puzzle.set({ strings: { moveUnit: 'ход', movesUnit: 'х.' } });
  assert.equal(await said('.headline'), '1 ход, 2 х., 5 х., 11 х., 21 ход');
  await puzzle.set({ strings: null });
  await add(page, 'ru', RUSSIAN);
  assert.equal(await said('.headline'), '1 ход, 2 хода, 5 ходов, 11 ходов, 21 ход');
  await puzzle.set({
    strings: { proven: { one: '{count} a', few: '{count} b', other: '{count} c' } },
  });
  assert.equal(await said('.headline'), '1 a, 2 b, 5 c, 11 c, 21 a');
  await puzzle.set({ mode: 'play' });
  assert.equal(
    await said('.detail'),
    'Остался 1 ход, Осталось 2 хода, Осталось 5 ходов, Осталось 11 ходов, Остался 21 ход',
  );
});

test('strings that are read and handed back change nothing', async (context) => {
  for (const [language, reason] of [
    ['en', /^1 pair of tiles is/],
    ['ru', /^1 пара плиток/],
  ]) {
    const [, puzzle] = await inRussian(context, 'board="123540"');
    await puzzle.set({ lang: language });
    await puzzle.set({ strings: await puzzle.get('strings') });
    assert.match(await puzzle.text('.mend .note'), reason);
  }
});

test('no English is left in any mode', async (context) => {
  const [page, puzzle] = await inRussian(context);
  const isRussian = async (label) => {
    assert.deepEqual(await englishIn(puzzle), [], label);
    assert.doesNotMatch((await textOnPaper(page))[0], /[a-z]{2}|[{}]/i, label);
  };
  const boards = ['412503', '123450', '123540', '2 1/3 0', '0 1/2 3', '2 1 0/', SLOW_BOARD];
  await puzzle.run((element) => element.focus());
  for (const mode of ['solve', 'play', 'view']) {
    for (const state of [
      ...boards.map((board) => ({ board })),
      { board: '412503', answer: 'hidden' },
      { board: '412503', moves: 'R', step: '1', waitingGoal: '1 2/3 0' },
      { board: '412503', moves: 'RDL2U' },
      { board: '412503', moves: 'RLRDL2U' },
      { size: '8x8', seed: '1' },
    ]) {
      await puzzle.set({ state: { ...state, mode } });
      await isRussian(JSON.stringify({ ...state, mode }));
    }
  }
  await puzzle.set({ state: { mode: 'play' }, image: 'data:,' });
  await puzzle.untilText('[part=error]', /Картинка/);
  await puzzle.press('hint');
  await isRussian('a hint');
  await puzzle.set({ mode: 'solve', image: null });
  await puzzle.press('tapIn');
  for (const [key, error] of [
    ['1', ''],
    ['1', 'плитка 1 уже стоит'],
    ['9', 'плитка 9 не с этого поля'],
    ['0', ''],
    ['0', 'пустая клетка уже стоит'],
  ]) {
    await keys(page, key);
    assert.equal(await puzzle.text('[part=error]'), error);
    await isRussian(key);
  }
});

test('a long translation makes room for itself on a phone', async (context) => {
  const [page, puzzle] = await inRussian(context, 'answer="hidden" mode="play"');
  await page.setViewport({ width: 320, height: 640 });
  const [note, row] = await puzzle.run(({ shadowRoot }) =>
    ['.detail .note', '.detail'].map((selector) => shadowRoot.querySelector(selector).offsetHeight),
  );
  assert.ok(note > 40 && note <= row + 4, `${note} px of text in a row of ${row}`);
});

test('the reason has its values', async (context) => {
  const [, puzzle] = await inRussian(context);
  const odd = 'нечётно, и ходы этого не меняют.';
  for (const [board, reason] of [
    ['3 2 1/4 5 0', `3 пары плиток стоят не по порядку; это число ${odd}`],
    [
      '7 6 5 4/3 2 1 0',
      `21 пара плиток стоит не по порядку, а пустая клетка в своей строке; общее число ${odd}`,
    ],
    [
      '0 1/2 3',
      `0 пар плиток стоят не по порядку, а пустая клетка в 1 строке от своей; общее число ${odd}`,
    ],
  ]) {
    await puzzle.set({ board });
    assert.equal(await puzzle.text('.mend .note'), reason);
  }
});

test('every mistake in a board or a goal is translated, but not for a script', async (context) => {
  const [, puzzle] = await inRussian(context);
  await puzzle.listen('puzzleerror');
  const row = (count) => Array.from({ length: count }, (_, tile) => tile).join(' ');
  const said = new Set();
  for (const [given, message] of [
    [{ board: '1 1 2/3 4 0' }, 'плитка 1 встречается дважды, а пропущена 5'],
    [{ board: '1 1 1/3 4 5' }, 'плитка 1 встречается 3 раза, а пропущена пустая клетка'],
    [{ board: '1 2 3/4 9 0' }, '9 (строка 2, столбец 2): на поле 2x3 плитки от 1 до 5'],
    [{ board: '1 2 3/4 ыы 0' }, '"ыы" (строка 2, столбец 2) не номер плитки'],
    [{ board: '1 2 3 ыы 0' }, '"ыы" (клетка 4) не номер плитки'],
    [{ board: '1 2 3/4 0' }, 'клеток в строке 2: 2, а в первой: 3'],
    [{ board: '1 2 3 4 0' }, 'клеток 5, и форма поля неясна'],
    [{ board: 'cols: 3\n1 2 3 4 0' }, 'клеток 5, и они не делятся на строки по 3'],
    [{ board: '1\n2\n3\n0' }, 'строк по одной клетке 4: это столбец или список?'],
    [{ board: '3x3\n1 2/3 0' }, 'в тексте сказано 3x3, а поле 2x2'],
    [{ board: 'matrix(c(1,2,3,0), 2)' }, RUSSIAN.errorByColumns],
    [{ board: '{{1,2,3,0}}' }, 'текст читается как 2x2 и как 1x4'],
    [{ board: '0' }, RUSSIAN.errorTooSmall],
    [{ board: 'привет' }, RUSSIAN.errorNoBoard],
    [{ board: '123450\n412503\n102345' }, RUSSIAN.errorManyBoards],
    [{ board: '[[1,2],[3,0]' }, `${RUSSIAN.errorBracket}: "[", строка 1, столбец 1`],
    [{ board: '[[1,2],3,0]' }, `${RUSSIAN.errorOutside}: "3", строка 1, столбец 8`],
    [{ board: `${row(21)}/` }, 'поле 1x21 не показать: сторона не больше 20'],
    [{ board: `${row(65)}/` }, 'поле 1x65 больше, чем 64x64'],
    [{ board: row(5000) }, 'клеток 5 000, а поле не больше 64x64'],
    [{ board: row(40_000) }, 'в тексте слишком много клеток для поля 64x64'],
    [{ board: row(200_000) }, RUSSIAN.errorLongText],
    [{ goal: 'ыы' }, '"ыы" не цель'],
    [{ goal: '1 2/3 0' }, 'цель 2x2, а поле 2x3'],
    [{ goal: '1 2 3/4 4 0' }, 'в цели: плитка 4 встречается дважды, а пропущена 5'],
  ]) {
    await puzzle.set({ board: '412503', goal: null, controls: 'minimal' });
    await puzzle.set(given);
    assert.equal(await puzzle.text('[part=error]'), message);
    said.add(await puzzle.run(({ heard }) => heard.at(-1)[1].error.message));
  }
  assert.equal(said.size, 25);
  for (const message of said) assert.match(message.replace('ыы', ''), /^[ -~]+$/);
  assert.throws(
    () => parseBoard('1 1 2/3 4 0'),
    (error) => error instanceof PuzzleError && said.has(error.message),
  );
});

test('bad strings are refused with their cause, and change nothing', async (context) => {
  const [page, puzzle] = await inRussian(context);
  for (const [language, strings, cause] of [
    ['', {}, /language must be a tag/],
    ['по-русски', {}, /language must be a tag/],
    [{ play: 'x' }, null, /language must be a tag.*an object/],
    ['ru', null, /strings must be an object/],
    ['ru', ['x'], /strings must be an object/],
    ['ru', { movesUnit: 'x', plya: 'x' }, /key of strings.*plya/],
    ['ru', { play: 5 }, /strings.play must be text/],
    ['ru', { movesUnit: { one: 'x' } }, /strings.movesUnit .*include other/],
    ['ru', { movesUnit: { other: 'x', several: 'x' } }, /one of zero, one, .*several/],
    ['ru', { movesUnit: { other: 'x', few: 2 } }, /strings.movesUnit.few must be text/],
  ]) {
    const refusal = await page.evaluate(
      (...given) => {
        try {
          Slidewise.addStrings(...given);
        } catch (error) {
          return error instanceof Slidewise.PuzzleError && `${error.code} ${error.message}`;
        }
      },
      language,
      strings,
    );
    assert.match(refusal, /^INVALID_OPTION /);
    assert.match(refusal, cause);
  }
  assert.equal(await puzzle.text('.headline'), '5 ходов');
});

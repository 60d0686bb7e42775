// Python programs, right and wrong, in each engine. They share a page, since Python is slow to start.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { openPractice } from '../browser/everywhere/practice.js';
import { findBrowser, useBrowser } from '../support/browser.js';
import { LINEAR_CONFLICT, MISTAKEN, QUICK, RIGHT } from '../support/python-programs.js';

const LESSON = readFileSync(new URL('../../web/site/learn.html', import.meta.url), 'utf8');
const [LESSON_SEARCH, LESSON_HEURISTIC] = [
  ...LESSON.matchAll(/<pre data-language="python".*?<code>(.*?)<\/code>/gs),
].map(([, code]) => code.replace(/<.*?>/g, '').replaceAll('&lt;', '<').replaceAll('&gt;', '>'));

const returning = (value) => `def sliding_puzzle(board):\n    return ${value}`;

/** Programs, and what the report must say of each. */
const ODD = [
  [returning('None'), /Got None .*without returning/],
  [returning('False'), /Got False .*is a bool/],
  [returning('"0"'), /Got '0' .*is a string/],
  [returning('0.5'), /Got 0\.5/],
  [returning('inf'), /Got inf/],
  [returning('bord'), /Line 2: NameError.*Did you mean: 'board'/],
  [returning('int(input())'), /Line 2: EOFError.*take out input\(\)/],
  [returning('exit()'), /Line 2: SystemExit.*Take out exit\(\)/],
  [`import math\nimport numpy\n${QUICK}`, /^Line 2: ModuleNotFoundError.*standard library/],
  ['def f(board):\n    x = 1\n\treturn x', /^Line 3: TabError.*four spaces/],
  ['def f(board):\nreturn 1', /^Line 2: IndentationError/],
  ['def f(board)\n    return 1', /^Line 1: SyntaxError: expected ':'/],
  [
    `class Solution:\n    def slidingPuzzle(self, board): return 1\n${returning('42')}`,
    /Got 42 .*more than one answer here\. Only sliding_puzzle was checked/,
  ],
  [
    `${returning('42')}\nclass Solution:\n    def slidingPuzzle(board): return 1`,
    /takes self first.*Only Solution\.slidingPuzzle was checked/,
  ],
  ['    def slidingPuzzle(self, board): return 1', /needs its class Solution: line/],
  [returning('42').replaceAll(' ', '\u00a0'), /Got 42/],
  ['class Solution {\n  public int slidingPuzzle(int[][] board) {}\n}', /^This looks like Java/],
  ['def one(): pass\ndef two(): pass', /^Write def sliding_puzzle\(board\)/],
  [`for n in range(10**5): print(n)\n${QUICK}`, / 99 Only the first 100 lines/],
  [`print("no", "end", end="")\n${QUICK}`, /Printed no end/],
  // One run leaves nothing to the next.
  [
    `import builtins\nmath.inf = builtins.left = 7\nsys.stdout = None\n${returning('left')}`,
    /Got 7/,
  ],
  [`print(math.inf)\n${returning('left')}`, /NameError.*inf/],
  [
    `sys.setrecursionlimit(10**6)\n@cache\ndef f(n): return f(n + 1)\n${returning('f(0)')}`,
    /the recursion overflows/,
  ],
  [
    `def sliding_puzzle(board):\n    while True: pass\n\nsliding_puzzle([])`,
    /^Line 4: Still running after 4 s\. sliding_puzzle\(\[\]\)/,
  ],
];

for (const name of [undefined, 'firefox', 'webkit']) {
  const skip = !!name && !process.env.CI && !findBrowser(name) && `${name} is not installed`;
  describe(name ?? 'chromium', { skip }, () => {
    const world = useBrowser(name);

    test('the search', async (context) => {
      const [page, bench] = await openPractice(world, context, '#language=python');
      for (const [style, code] of Object.entries({ ...RIGHT, 'the lesson’s': LESSON_SEARCH })) {
        await context.test(`passes: ${style}`, async () => {
          assert.equal(await bench.run(code), 'All 720 boards pass', await bench.text('.findings'));
        });
      }
      await context.test('what is no answer is explained', async () => {
        for (const [code, pattern] of ODD) {
          await bench.run(code);
          assert.match(await bench.text('.findings'), pattern);
        }
      });
      for (const [title, style, code] of MISTAKEN) {
        await context.test(`${title}: ${style}`, async () => {
          await bench.run(code);
          const titles = await page.evaluate(() =>
            [...document.querySelectorAll('.mistake h3')].map((node) => node.textContent),
          );
          assert.deepEqual(titles, [title], await bench.text('.findings'));
        });
      }
    });

    test('a heuristic', async (context) => {
      const [, bench] = await openPractice(world, context, '#exercise=heuristic&language=python');
      assert.equal(
        await bench.run('lambda board, goal: board.pop() and 0'),
        'The function changes its input',
      );
      assert.match(await bench.text('.mistake'), /row\[:\] for row in board/);
      assert.match(await bench.run(LESSON_HEURISTIC), /^Not admissible/);
      assert.equal(await bench.run(LINEAR_CONFLICT), 'Admissible and consistent');
      assert.match(await bench.text('.findings'), /times fewer than Manhattan/);
    });
  });
}

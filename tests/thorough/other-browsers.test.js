// What must hold in every browser, with one start of each.
import { describe } from 'node:test';
import { testMainPaths } from '../browser/everywhere/main-paths.js';
import { testPractice } from '../browser/everywhere/practice.js';
import { testSurroundings } from '../browser/everywhere/surroundings.js';
import { findBrowser, useBrowser } from '../support/browser.js';

for (const name of ['firefox', 'webkit']) {
  const skip = !process.env.CI && !findBrowser(name) && `${name} is not installed`;
  describe(name, { skip }, () => {
    const world = useBrowser(name);
    testMainPaths(world);
    testSurroundings(world);
    testPractice(world);
  });
}

// Links with the keys that 796422a added. A link that worked once will always work.
import { test } from 'node:test';
import { widget } from '../../support/browser.js';
import { recording } from '../pin.js';
import { propertiesOf, STILL, world } from './host.js';

const pin = recording('state-links');

const LINKS = [
  'board=4,1,2/5,0,3&waitingGoal=0,1/2,3&entry=3,0,_,_,_,_',
  'board=1,2,3/4,5,6/0,7,8&moves=D&plan=LRUL2&step=2&mode=view',
  'board=1,2,3/4,5,0&metric=multi-tile&mode=play&moves=R2DLL&labels=S,L,I,D,E',
  'board=1,2,3/8,7,6/5,0,4&labels=1,2,3,%C2%B7,%C2%B7,%C2%B7,%C2%B7,%C2%B7',
  'board=DSL/E_I&goal=SLI/_DE&labels=S,L,I,D,E&answer=hidden&revealed=true&text=x',
  'view=search&board=7,2,4/5,0,6/8,3,1&algorithm=astar&weight=2.5&step=30&controls=minimal',
];

test('they open in index.html and in embed.html', async (context) => {
  // Each link opens as in a new tab. The files take turns, so each is loaded afresh.
  const page = await world.open(context, 'icon.svg', {
    ...STILL,
    prepare: () => sessionStorage.clear(),
  });
  const element = widget(page, ':is(sliding-puzzle, sliding-puzzle-search):not([hidden])');
  for (const link of LINKS) {
    for (const file of ['index.html', 'embed.html']) {
      await context.test(`${file}#${link}`, async () => {
        await page.goto(`${world.origin}/site/${file}#${link}`);
        const shown = await propertiesOf(element);
        const { waitingGoal = null, entry = null, text = null } = await element.get('state');
        pin.same(`#${link}`, { shown, waitingGoal, entry, text });
      });
    }
  }
});

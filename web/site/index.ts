// The solver page. It knows the elements by their public surface alone.
import { setUpDownloads } from './downloads.ts';
import { setUpFiles } from './files.ts';
import { focusGame, setUpFocus } from './focus.ts';
import { notify } from './notice.ts';
import { setUpGoal } from './own-goal.ts';
import { puzzle } from './page.ts';
import { setUpPickers } from './pickers.ts';
import { setUpPicture } from './picture.ts';
import { setUpReview } from './review/index.ts';
import { setUpRules } from './rules/index.ts';
import { setUpScreenshot } from './screenshot/index.ts';
import { setUpSharing } from './share.ts';
import { setUpViews } from './views.ts';
import { openVisit, saveVisit } from './visit.ts';

function open(): void {
  openVisit();
  focusGame();
  if (!puzzle.board)
    notify('This link gives no board. It may have been cut short when it was copied.');
}

setUpViews();
setUpPickers();
setUpGoal();
setUpPicture();
setUpFiles();
setUpSharing();
setUpDownloads();
setUpFocus();
for (const type of ['statechange', 'viewchange', 'input']) addEventListener(type, saveVisit);
addEventListener('hashchange', open);
open();
setUpRules();
setUpReview();
setUpScreenshot();

// The solver page. It knows the elements by their public surface alone.
import { setUpDownloads } from './solver/downloads/index.ts';
import { puzzle } from './solver/elements.ts';
import { setUpFiles } from './solver/files.ts';
import { focusGame, setUpFocus } from './solver/focus.ts';
import { notify } from './solver/notice.ts';
import { setUpPickers } from './solver/pickers.ts';
import { setUpPicture } from './solver/picture.ts';
import { setUpReview } from './solver/review/index.ts';
import { setUpGoal } from './solver/rules/goal.ts';
import { setUpRules } from './solver/rules/index.ts';
import { setUpScreenshot } from './solver/screenshot/index.ts';
import { setUpSharing } from './solver/share.ts';
import { setUpViews } from './solver/views.ts';
import { openVisit, saveVisit } from './solver/visit.ts';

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

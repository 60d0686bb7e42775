// The solver page. It knows the elements by their public surface alone.
import { setUpBar } from './solver/bar.ts';
import { setUpClock } from './solver/clock/index.ts';
import { setUpDownloads } from './solver/downloads/index.ts';
import { setUpFiles } from './solver/files.ts';
import { setUpFocus } from './solver/focus.ts';
import { setUpReview } from './solver/review/index.ts';
import { setUpRules } from './solver/rules/index.ts';
import { setUpScreenshot } from './solver/screenshot/index.ts';
import { setUpSharing } from './solver/share.ts';
import { setUpVisit } from './solver/visit.ts';

setUpBar();
setUpRules();
setUpClock();
setUpReview();
setUpScreenshot();
setUpFiles();
setUpSharing();
setUpDownloads();
setUpFocus();
setUpVisit();

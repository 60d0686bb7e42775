// The main paths in the whole of Chromium. tests/thorough/ takes them through Firefox and WebKit.
import { useBrowser } from '../support/browser.js';
import { testMainPaths } from './everywhere/main-paths.js';

testMainPaths(useBrowser('chromium'));

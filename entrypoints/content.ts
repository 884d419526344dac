import { defineContentScript } from 'wxt/utils/define-content-script';
import '../lib/marking/highlights.css';
import { nextTask } from '../lib/marking/moments';
import { hideTyping } from '../lib/marking/overlay-input';
import { whenFilled } from '../lib/marking/page/frames';
import { markPage } from '../lib/marking/page/mark-page';

export default defineContentScript({
  matches: ['<all_urls>'],
  // So that a sleeping worker wakes while the page loads.
  runAt: 'document_start',
  allFrames: true,
  matchAboutBlank: true,
  matchOriginAsFallback: true,
  noScriptStartedPostMessage: true,
  main({ signal }) {
    // At once, to be ahead of the page's first script.
    hideTyping(signal);
    // In a task of its own, apart from the one that compiles this script.
    whenFilled(() => nextTask().then(() => signal.aborted || markPage(signal)), signal);
  },
});

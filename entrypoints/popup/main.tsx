import { mount } from '../../lib/ui/kit/mount';
import { browser } from 'wxt/browser';
import { send } from '../../lib/platform/send';
import { Popup, POPUP_ROWS } from '../../lib/ui/popup/popup';

// Before anything else, so that the background ranks while the popup draws.
const ranking = send('bookmarks.rank', { limit: POPUP_ROWS, hurried: true });
const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
mount(<Popup tab={tab!} ranking={ranking} />);

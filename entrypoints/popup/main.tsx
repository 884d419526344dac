import { render } from 'preact';
import { browser } from 'wxt/browser';
import { Popup } from '../../lib/ui/popup/popup';

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
render(<Popup tab={tab!} />, document.body);

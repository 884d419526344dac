import type { VNode } from 'preact';
import type { Browser } from 'wxt/browser';
import { send } from '../../platform/send';
import '../page.css';
import { useReply } from '../use-reply';
import './popup.css';
import { ReadNext } from './read-next';
import { ThisText } from './this-text';

export function Popup({ tab }: { tab: Browser.tabs.Tab }): VNode {
  const tabId = tab.id!;
  const site = useReply(() => send('site.get', { tabId }), []);
  const reading = useReply(() => send('tab.measure', { tabId }), []);
  const settings = useReply(() => send('settings.get', {}), []);
  const error = site.error ?? settings.error;

  return (
    <div class="popup">
      <header>
        <h1>
          <img src="/icon/48.png" alt="" width="22" height="22" />
          Wordlight
        </h1>
        {site.value && (
          <label>
            <span>{site.value.host}</span>
            <input
              type="checkbox"
              role="switch"
              aria-label={`Mark words on ${site.value.host}`}
              checked={site.value.on}
              onChange={({ currentTarget }) =>
                send('site.set', { tabId, on: currentTarget.checked }).finally(site.reload)
              }
            />
          </label>
        )}
      </header>
      <main>
        {error && <p class="error">{error}</p>}
        <ThisText tab={tab} reading={reading} settings={settings.value} marking={site.value?.on ?? true} />
        {settings.value && (
          <ReadNext languages={settings.value.languages} measuredTab={reading.value} onTarget={settings.reload} />
        )}
      </main>
      <footer>
        <a href="/reader.html" target="_blank">
          Open a PDF
        </a>
        <a href="/dashboard.html#settings" target="_blank">
          Settings
        </a>
      </footer>
    </div>
  );
}

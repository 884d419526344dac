import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Browser } from 'wxt/browser';
import { t } from '../../i18n/messages';
import type { ReadingList } from '../../platform/messages/texts';
import { causeOf, send } from '../../platform/send';
import { BackupReminder } from '../exchange/backup-reminder';
import { keepFocus } from '../kit/keep-focus';
import { Failure, Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';
import { useBookmarks } from '../reading-list/use-bookmarks';
import { useRanking } from '../reading-list/use-ranking';
import { PageLinks } from './page-links';
import './popup.css';
import { ReadNext } from './read-next';
import { ThisText } from './this-text';

export const POPUP_ROWS = 8;

export function Popup({ tab, ranking }: { tab: Browser.tabs.Tab; ranking: Promise<ReadingList> }): VNode {
  const tabId = tab.id!;
  const bookmarks = useBookmarks(POPUP_ROWS, ranking);
  const site = useReply(() => send('site.get', { tabId }), []);
  const settings = useReply(() => send('settings.get', {}), []);
  const links = useRanking(() => send('links.rank', { tabId }), []);
  // Measuring the page would hold up the ranking, so it waits until that is drawn.
  const isRanked = Boolean(bookmarks.value ?? bookmarks.error);
  const reading = useReply(async () => (isRanked ? send('tab.measure', { tabId }) : undefined), [isRanked]);
  // Measuring may have added the page to the list.
  useEffect(() => reading.value && bookmarks.reload(), [reading.value]);
  const [switchFailure, setSwitchFailure] = useState<string>();
  const [wantsLinks, setWantsLinks] = useState<boolean>();
  const showsLinks = wantsLinks ?? Boolean(links.value);
  const failed = [site, settings].find(({ error }) => error);

  useEffect(() => keepFocus(document.body), []);

  // Not a task, whose drawing while it runs would flick the switch back.
  function switchSite(on: boolean): void {
    send('site.set', { tabId, on })
      .then(
        () => setSwitchFailure(undefined),
        (error) => setSwitchFailure(causeOf(error)),
      )
      .finally(site.reload);
  }

  function rankLinks(): void {
    setWantsLinks(true);
    void links.after(send('links.fetch', { tabId }));
  }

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
              aria-label={t('popup.mark-site', { host: site.value.host })}
              checked={site.value.on}
              onChange={({ currentTarget }) => switchSite(currentTarget.checked)}
            />
          </label>
        )}
      </header>
      <main>
        {failed && <Pending reply={failed} />}
        {switchFailure && <Failure cause={switchFailure} />}
        {site.value?.on === false && <p class="banner small">{t('popup.site-off')}</p>}
        {isRanked && <BackupReminder />}
        <ThisText
          tab={tab}
          reading={reading}
          settings={settings}
          marking={site.value?.on ?? true}
          onRankLinks={rankLinks}
        />
        {showsLinks ? (
          <PageLinks links={links} onBack={() => (setWantsLinks(false), bookmarks.reload())} />
        ) : (
          <ReadNext
            bookmarks={bookmarks}
            languages={settings.value?.languages ?? []}
            onTarget={() => (bookmarks.reload(), reading.reload())}
          />
        )}
      </main>
      <footer>
        <a href="/reader.html" target="_blank">
          {t('popup.open-pdf')}
        </a>
        <a href="/dashboard.html#reading-list" target="_blank">
          {t('reading-list.title')}
        </a>
        <a href="/dashboard.html" target="_blank">
          {t('popup.dashboard')}
        </a>
        <a href="/dashboard.html#settings" target="_blank">
          {t('popup.settings')}
        </a>
      </footer>
    </div>
  );
}

import type { VNode } from 'preact';
import { send } from '../../platform/send';
import { TargetInput } from '../settings/target-input';
import { useReply } from '../kit/use-reply';
import { t } from '../../i18n/messages';
import { BookmarkList } from './bookmark-list';
import './reading-list-page.css';
import { SpreadPlot } from './spread-plot';
import { useBookmarks } from './use-bookmarks';

const ROWS = 25;

export function ReadingListPage(): VNode {
  const settings = useReply(() => send('settings.get', {}), []);
  const bookmarks = useBookmarks(ROWS);
  const list = bookmarks.value;
  const learned = settings.value?.languages.filter(({ learning }) => learning) ?? [];
  return (
    <>
      <section class="panel difficulty" aria-label="Difficulty">
        {settings.error && <p class="error">{settings.error}</p>}
        <div class="targets">
          {learned.map((language) => (
            <TargetInput
              key={language.code}
              language={language}
              label={`${language.name} target`}
              onSaved={bookmarks.reload}
            />
          ))}
          <p class="muted">{t('wording.target-hint')}</p>
        </div>
        {learned.map(({ code, name }) => {
          const spread = list?.spreads.find(({ language }) => language === code);
          return spread && <SpreadPlot key={code} spread={spread} name={name} />;
        })}
      </section>
      <section class="panel full-list" aria-label="Texts">
        <BookmarkList bookmarks={bookmarks} languages={learned} />
      </section>
      {list && list.bookmarks > list.unmeasured && !list.fetching && (
        <p class="fetching">
          <span class="muted">
            Figures follow your vocabulary by themselves. Fetch again if the pages have changed.
          </span>
          <button onClick={() => bookmarks.after(send('bookmarks.fetch', { which: 'tried' }))}>Fetch all again</button>
        </p>
      )}
    </>
  );
}

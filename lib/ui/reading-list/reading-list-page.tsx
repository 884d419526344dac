import type { VNode } from 'preact';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { send } from '../../platform/send';
import { Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';
import { TargetInput } from '../settings/target-input';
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
      <section class="panel difficulty" aria-label={t('reading-list.difficulty')}>
        {settings.error && <Pending reply={settings} />}
        <div class="targets">
          {learned.map((language) => (
            <TargetInput
              key={language.code}
              language={language}
              label={t('reading-list.target', { language: languageName(language.code) })}
              onSaved={bookmarks.reload}
            />
          ))}
          <p class="muted">{t('wording.target-hint')}</p>
        </div>
        {learned.map(({ code }) => {
          const spread = list?.spreads.find(({ language }) => language === code);
          return spread && <SpreadPlot key={code} spread={spread} />;
        })}
      </section>
      <section class="panel full-list">
        <h2 class="unseen">{t('reading-list.texts')}</h2>
        <BookmarkList bookmarks={bookmarks} languages={learned} />
        {list && list.bookmarks > list.unmeasured && !list.fetching && (
          <p class="actions apart small">
            <span class="muted">{t('reading-list.refetch-hint')}</span>
            <button onClick={() => bookmarks.after(send('bookmarks.fetch', { which: 'tried' }))}>
              {t('reading-list.refetch')}
            </button>
          </p>
        )}
      </section>
    </>
  );
}

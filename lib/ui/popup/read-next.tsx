import type { VNode } from 'preact';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { BookmarkList } from '../reading-list/bookmark-list';
import type { Bookmarks } from '../reading-list/use-bookmarks';
import { TargetInput } from '../settings/target-input';

interface Props {
  bookmarks: Bookmarks;
  languages: LanguageChoice[];
  onTarget(): void;
}

export function ReadNext({ bookmarks, languages, onTarget }: Props): VNode {
  const learned = languages.filter(({ learning }) => learning);
  return (
    <section class="read-next" aria-label={t('popup.read-next')} aria-busy={bookmarks.value?.provisional}>
      <header>
        <h2>{t('popup.read-next')}</h2>
        <div class="targets">
          {learned.length > 1 && <span class="muted">{t('popup.target')}</span>}
          {learned.map((language) => (
            <TargetInput
              key={language.code}
              language={language}
              label={learned.length > 1 ? languageName(language.code) : t('popup.target')}
              onSaved={onTarget}
            />
          ))}
        </div>
        <p class="hint">{t('wording.target-hint')}</p>
      </header>
      <BookmarkList bookmarks={bookmarks} languages={learned} />
    </section>
  );
}

import type { VNode } from 'preact';
import type { LanguageChoice } from '../../platform/messages/settings';
import { BookmarkList } from '../reading-list/bookmark-list';
import type { Bookmarks } from '../reading-list/use-bookmarks';
import { TargetInput } from '../settings/target-input';
import { t } from '../../i18n/messages';

interface Props {
  bookmarks: Bookmarks;
  languages: LanguageChoice[];
  onTarget(): void;
}

export function ReadNext({ bookmarks, languages, onTarget }: Props): VNode {
  const learned = languages.filter(({ learning }) => learning);
  return (
    <section class="read-next" aria-label="Read next" aria-busy={bookmarks.value?.provisional}>
      <header>
        <h2>Read next</h2>
        {learned.map((language) => (
          <TargetInput
            key={language.code}
            language={language}
            label={learned.length > 1 ? language.name : 'Target'}
            onSaved={onTarget}
          />
        ))}
        <p class="hint">{t('wording.target-hint')}</p>
      </header>
      <BookmarkList bookmarks={bookmarks} languages={learned} />
    </section>
  );
}

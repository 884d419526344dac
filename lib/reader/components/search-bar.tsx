import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { Search } from '../viewing/search';
import { IconButton } from './icon-button';

export function SearchBar({ search }: { search: Search }): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [search.requests.value]);
  return (
    <div class="search-bar" role="search">
      <input
        ref={field}
        type="text"
        aria-label={t('reader.search.field')}
        placeholder={t('reader.toolbar.search')}
        value={search.query.value}
        onInput={(event) => search.type(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && search.step(event.shiftKey ? -1 : 1)}
      />
      <output class="muted">{search.result}</output>
      <IconButton icon="up" label={t('reader.search.previous')} onClick={() => search.step(-1)} />
      <IconButton icon="down" label={t('reader.search.next')} onClick={() => search.step(1)} />
      <IconButton icon="close" label={t('reader.search.close')} onClick={() => search.hide()} />
    </div>
  );
}

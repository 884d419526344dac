import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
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
        aria-label="Search in the document"
        placeholder="Search"
        value={search.query.value}
        onInput={(event) => search.type(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && search.step(event.shiftKey ? -1 : 1)}
      />
      <output class="muted">{search.result}</output>
      <IconButton icon="up" label="Previous match" onClick={() => search.step(-1)} />
      <IconButton icon="down" label="Next match" onClick={() => search.step(1)} />
      <IconButton icon="close" label="Close the search" onClick={() => search.hide()} />
    </div>
  );
}

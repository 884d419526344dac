import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { View } from '../viewing/view';

interface OutlineItem {
  title: string;
  dest: string | unknown[] | null;
  url: string | null;
  items: OutlineItem[];
}

function Entry({ item, view }: { item: OutlineItem; view: View }): VNode {
  const expanded = useSignal(false);
  const { title, dest, url, items } = item;
  return (
    <li>
      {items.length > 0 && (
        <button
          class="twisty"
          aria-label={`Sections of ${title}`}
          aria-expanded={expanded.value}
          onClick={() => (expanded.value = !expanded.value)}
        />
      )}
      {url ? (
        <a ref={(link) => void (link && view.links.addLinkAttributes(link, url))}>{title}</a>
      ) : (
        <button onClick={() => dest && view.links.goToDestination(dest)}>{title}</button>
      )}
      {expanded.value && <Entries items={items} view={view} />}
    </li>
  );
}

function Entries({ items, view }: { items: OutlineItem[]; view: View }): VNode {
  return (
    <ul>
      {items.map((item) => (
        <Entry item={item} view={view} />
      ))}
    </ul>
  );
}

export function Outline({ view }: { view: View }): VNode {
  const items = useSignal<OutlineItem[] | undefined>(undefined);
  useEffect(() => void view.pdf.getOutline().then((outline) => (items.value = outline ?? [])), []);
  return (
    <nav class="panel outline" aria-label="Contents">
      <h2>Contents</h2>
      {items.value?.length === 0 && <p class="muted">This PDF has no table of contents.</p>}
      <Entries items={items.value ?? []} view={view} />
    </nav>
  );
}

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { Empty } from '../../ui/kit/states';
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
          aria-label={t('reader.navigation.sections', { title })}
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

export function Outline({ items, view }: { items: OutlineItem[]; view: View }): VNode {
  if (items.length === 0) return <Empty title={t('reader.navigation.no-contents')} />;
  return (
    <div class="outline">
      <Entries items={items} view={view} />
    </div>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import type { Folder, ReadingList } from '../../platform/messages/texts';
import { send } from '../../platform/send';
import { Empty, Pending } from '../kit/states';
import type { Reply } from '../kit/use-reply';
import { FetchProgress } from './fetch-progress';
import { FolderPicker } from './folder-picker';
import type { Bookmarks } from './use-bookmarks';

interface Props extends Pick<Bookmarks, 'after'> {
  list: ReadingList;
  folders: Reply<Folder[] | undefined>;
}

/** The way from a bookmark to its density: the offer, the choice of folders, and the progress. */
export function Measuring({ list, folders, after }: Props): VNode | null {
  const [picking, setPicking] = useState(false);

  function measure(picked: string[]): void {
    void after(send('bookmarks.fetch', { which: 'unmeasured', folders: picked })).then(() => setPicking(false));
  }

  if (list.fetching) {
    return (
      <FetchProgress {...list.fetching}>
        <button class="quiet" onClick={() => after(send('bookmarks.stopFetching', {}))}>
          {t('reading-list.stop')}
        </button>
      </FetchProgress>
    );
  }
  if (list.unmeasured === 0) return null;
  if (picking) {
    if (!folders.value) return <Pending reply={folders} />;
    return <FolderPicker folders={folders.value} onPicked={measure} onCancel={() => setPicking(false)} />;
  }
  const waiting = t('reading-list.unmeasured', { count: list.unmeasured });
  const isFirst = list.unmeasured === list.bookmarks;
  const choose = (
    <button class={isFirst ? 'primary' : 'quiet'} onClick={() => setPicking(true)}>
      {t('reading-list.choose-folders')}
    </button>
  );
  return isFirst ? (
    <Empty title={waiting}>
      <p>{t('reading-list.empty.unmeasured')}</p>
      {choose}
    </Empty>
  ) : (
    <p class="fetching">
      <span class="muted">{waiting}</span>
      {choose}
    </p>
  );
}

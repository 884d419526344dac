import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { browser } from 'wxt/browser';
import { percent } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { View } from '../viewing/view';
import type { Words } from '../words/words';

const CLOSED_KEY = 'words-panel-closed';
const ROOM_FOR_PANEL_PX = 1000;

/** Read while the file loads. A MIME handler's frame has no localStorage. */
let closedLastTime = false;
void browser.storage.local.get(CLOSED_KEY).then((stored) => (closedLastTime = stored[CLOSED_KEY] === true));

/** The side panel starts open where there is room for it, unless the user closed it last time. */
export function useWordsPanelSwitch({ source }: View): Signal<boolean> {
  return useSignal(!source.stream?.embedded && innerWidth >= ROOM_FOR_PANEL_PX && !closedLastTime);
}

export function WordsButton({ words, open }: { words: Words; open: Signal<boolean> }): VNode {
  const { outcome } = words.document.lists.value;
  async function toggle(): Promise<void> {
    open.value = !open.value;
    closedLastTime = !open.value;
    if (!(await browser.tabs.getCurrent())?.incognito)
      await browser.storage.local.set({ [CLOSED_KEY]: closedLastTime });
  }
  return (
    <button class="words-button" title={t('reader.words.title')} aria-expanded={open.value} onClick={toggle}>
      {t('reader.words.button')} {outcome && 'nwd' in outcome && <b>{percent(outcome.nwd)}</b>}
    </button>
  );
}

import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { cardHandlers } from '../lib/service/card';
import { dispatcher } from '../lib/service/dispatch';
import { exchangeHandlers, watchExchange } from '../lib/service/exchange';
import { watchExposures } from '../lib/service/exposures';
import { frameHandlers } from '../lib/service/frames';
import { watchInstallation } from '../lib/service/installation';
import { watchLearning } from '../lib/service/learning';
import { modelHandlers } from '../lib/service/model';
import { readerHandlers, watchReader } from '../lib/service/reader';
import { watchReadingList } from '../lib/service/reading-list/visits';
import { settingsHandlers } from '../lib/service/settings';
import { watchShortcuts } from '../lib/service/shortcuts';
import { textHandlers } from '../lib/service/texts';
import { wordHandlers } from '../lib/service/words';
import { writingHandlers } from '../lib/service/writing';

// Every listener is added before the first await, or the event that woke the worker would be lost.
export default defineBackground(() => {
  browser.runtime.onMessage.addListener(
    dispatcher({
      ...wordHandlers,
      ...cardHandlers,
      ...modelHandlers,
      ...frameHandlers,
      ...settingsHandlers,
      ...textHandlers,
      ...readerHandlers,
      ...writingHandlers,
      ...exchangeHandlers,
    }),
  );
  watchExchange();
  watchExposures();
  watchInstallation();
  watchLearning();
  watchReader();
  watchReadingList();
  watchShortcuts();
});

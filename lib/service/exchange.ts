import { browser } from 'wxt/browser';
import type { exchangeMessages } from '../platform/messages/exchange';
import { keepOnlyCopies } from '../platform/saved-pdfs';
import { tellTabs } from '../platform/tabs';
import { restoreBackup } from '../store/backup';
import { findDamage } from '../store/damage';
import { saveDevice } from '../store/device';
import { forgetOldEdits, forgetPrivateEdits } from '../store/history';
import { deleteEverything, keepSecondCopy, renewSecondCopy, repairDatabase } from '../store/second-copy';
import { forgetTexts } from '../store/texts';
import { backupState, backUpIfChanged, saveBackup, setAutomaticBackups } from './backups';
import type { Handlers } from './dispatch';
import { exportHandlers } from './exporting';
import { importHandlers } from './importing';
import { learnNow } from './learning';
import { stopFetching } from './reading-list/fetch-bookmarks';
import { forgetRankedLinks } from './reading-list/rank-links';
import { forgetStudy, library } from './studies';

const DAILY = 'daily-copies';

/** After the tables have changed beneath the models in memory. */
async function startAfresh(): Promise<void> {
  for (const { code } of library.descriptors) forgetStudy(code);
  forgetTexts();
  await tellTabs('marks.outdated', {});
}

async function learnAfresh(): Promise<void> {
  await startAfresh();
  for (const { code } of library.descriptors) await learnNow(code);
}

export const exchangeHandlers: Handlers<typeof exchangeMessages> = {
  ...importHandlers,
  ...exportHandlers,

  'backup.state': backupState,
  'backup.save': saveBackup,
  'backup.setAutomatic': ({ on }) => setAutomaticBackups(on),
  'backup.restoreSeen': () => saveDevice({ restoredAt: null }),

  async 'backup.restore'({ url }) {
    const changes = await restoreBackup(await (await fetch(url)).text());
    if (Object.values(changes).some(Boolean)) await learnAfresh();
    return changes;
  },

  'data.damage': findDamage,
  'data.repair': () => repairDatabase().then(startAfresh),

  async 'data.deleteAll'() {
    // It fails where the database will not open, for which the next step has the clearer refusal.
    await stopFetching().catch(() => undefined);
    await deleteEverything();
    await keepOnlyCopies([]);
    forgetRankedLinks();
    await browser.storage.session.clear();
    await startAfresh();
  },
};

export function watchExchange(): void {
  keepSecondCopy(learnAfresh);
  // A few minutes after the browser starts, when its tabs have loaded.
  const schedule = (): unknown => browser.alarms.create(DAILY, { delayInMinutes: 3, periodInMinutes: 24 * 60 });
  // Firefox drops the alarms of an add-on that is switched off, and tells it nothing when it is switched on.
  void browser.alarms.get(DAILY).then((alarm) => alarm ?? schedule());
  browser.runtime.onStartup.addListener(schedule);
  browser.runtime.onStartup.addListener(forgetPrivateEdits);
  browser.windows.onRemoved.addListener(forgetPrivateEdits);
  browser.alarms.onAlarm.addListener(async ({ name }) => {
    if (name !== DAILY) return;
    // Side by side, as a browser that asks where to save each file keeps the backup waiting.
    await Promise.all([backUpIfChanged(), renewSecondCopy().then(() => forgetOldEdits())]);
  });
}

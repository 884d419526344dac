import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { hasSiteAccess, requestSiteAccess } from '../../platform/site-access';
import { Empty } from './states';
import { useReply } from './use-reply';

/** Shown only when the browser keeps Wordlight from sites. `onAsked` runs as the browser puts its question. */
export function SiteAccess({ onAsked }: { onAsked?(): void }): VNode | null {
  const access = useReply(hasSiteAccess, []);
  if (access.value !== false) return null;
  function ask(): void {
    void requestSiteAccess().then(access.reload);
    onAsked?.();
  }
  return (
    <Empty title={t('browser.no-access')}>
      <button class="primary" onClick={ask}>
        {t('browser.allow')}
      </button>
    </Empty>
  );
}

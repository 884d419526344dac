import type { VNode } from 'preact';
import { listOf } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { send } from '../../platform/send';
import { rich } from '../kit/rich';
import { Pending } from '../kit/states';
import { useReply } from '../kit/use-reply';

export function Credits(): VNode {
  const settings = useReply(() => send('settings.get', {}), []);
  const all = settings.value?.languages.flatMap(({ credits }) => credits);
  const credits = new Map(all?.map((credit) => [credit.title, credit]));
  return (
    <section class="panel">
      <h2>{t('about.credits.title')}</h2>
      {!all && <Pending reply={settings} />}
      <ul class="points">
        {[...credits.values()].map(({ title, url, authors, licence, usedFor }) => (
          <li key={title}>
            {rich('about.credits.source', {
              title: <a href={url}>{title}</a>,
              authors: <span lang="en">{authors}</span>,
              licence,
            })}{' '}
            <span class="muted">
              {t('about.credits.usedFor', { uses: listOf(usedFor.map((use) => t(`about.credits.uses.${use}`))) })}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { rich } from '../kit/rich';
import { AddWriting } from './add-writing';

/** The welcome page's way in. */
export function WritingOffer(): VNode {
  return (
    <section class="panel">
      <p>
        {rich('writing.offer.answer', {
          question: <b>{t('writing.offer.question')}</b>,
          link: <a href="/dashboard.html#writing">{t('writing.title')}</a>,
        })}
      </p>
      <AddWriting />
    </section>
  );
}

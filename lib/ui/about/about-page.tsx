import type { VNode } from 'preact';
import { browser } from 'wxt/browser';
import { t } from '../../i18n/messages';
import './about.css';
import { Credits } from './credits';
import { Privacy } from './privacy';

export function AboutPage(): VNode {
  return (
    <>
      <Privacy />
      <Credits />
      <section class="panel">
        <h2>{t('about.licence.title')}</h2>
        <p>{t('about.licence.text', { version: browser.runtime.getManifest().version })}</p>
        <p>
          <a href="/LICENSES.txt" target="_blank">
            {t('about.licence.link')}
          </a>
        </p>
      </section>
    </>
  );
}

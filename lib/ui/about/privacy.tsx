/** The user's version of docs/privacy.md. A change to one is a change to both. */
import type { VNode } from 'preact';
import { browser } from 'wxt/browser';
import { t } from '../../i18n/messages';

const STORED = ['words', 'own', 'reading', 'texts', 'pdfs', 'online', 'private'] as const;
const SENT = ['bookmarks', 'links', 'extras', 'papers', 'anki', 'pdf'] as const;

function Pairs({ pairs }: { pairs: [term: VNode | string, meaning: string][] }): VNode {
  return (
    <dl class="pairs">
      {pairs.map(([term, meaning], at) => (
        <div key={at}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Privacy(): VNode {
  // They differ by browser. A test fails for one that has no message.
  const permissions = browser.runtime.getManifest().permissions as 'storage'[];
  return (
    <>
      <p>{t('about.lead')}</p>
      <section class="panel">
        <h2>{t('about.stored.title')}</h2>
        <p>{t('about.stored.intro')}</p>
        <ul class="points">
          {STORED.map((kind) => (
            <li key={kind}>{t(`about.stored.${kind}`)}</li>
          ))}
        </ul>
      </section>
      <section class="panel">
        <h2>{t('about.sent.title')}</h2>
        <p>{t('about.sent.intro')}</p>
        <Pairs pairs={SENT.map((kind) => [t(`about.sent.${kind}.when`), t(`about.sent.${kind}.what`)])} />
      </section>
      <section class="panel">
        <h2>{t('about.seen.title')}</h2>
        <p>{t('about.seen.marks')}</p>
        <p>{t('about.seen.limits')}</p>
      </section>
      <section class="panel permissions">
        <h2>{t('about.permissions.title')}</h2>
        <Pairs
          pairs={[
            [t('about.permissions.sites'), t('about.permissions.for.sites')],
            ...permissions.map((name): [VNode, string] => [<code>{name}</code>, t(`about.permissions.for.${name}`)]),
          ]}
        />
      </section>
    </>
  );
}

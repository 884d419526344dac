import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { babelNetPageOf, pageOf, serviceName, SERVICES, titleIn } from '../../explain/wikimedia';
import { t } from '../../i18n/messages';
import type { WordCardData } from '../../platform/messages/card';
import type { Sighting } from '../../platform/messages/words';
import { OnlineExtra } from './online-extra';
import { SentenceTranslation } from './sentence-translation';

interface Props {
  word: Sighting;
  data: WordCardData;
  children: ComponentChildren;
}

/** What the card's More button unfolds. */
export function More({ word, data, children }: Props): VNode {
  const { language, lemma } = word;
  const links = [
    ...SERVICES.map((service) => [
      serviceName(service),
      pageOf(service, language, titleIn(service, lemma, data.entry)),
    ]),
    ['BabelNet', babelNetPageOf(language, lemma)],
  ];
  const section = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = section.current!.parentElement!;
    // What was unfolded lies before its button, where Tab would not find it.
    scroller.focus({ preventScroll: true });
    const first = scroller.querySelector('.note') ?? section.current!;
    scroller.scrollTop += first.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  }, []);
  return (
    <div class="more" ref={section}>
      {!data.online &&
        SERVICES.map((service) => <OnlineExtra service={service} word={word} entry={data.entry} open={false} />)}
      <SentenceTranslation word={word} nativeLanguage={data.nativeLanguage} />
      {children}
      <p class="links">
        <span class="muted">{t('card.open-in')}</span>
        {links.map(([name, href]) => (
          <a href={href} target="_blank" rel="noreferrer">
            {name}
          </a>
        ))}
      </p>
    </div>
  );
}

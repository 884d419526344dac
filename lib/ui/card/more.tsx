import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { babelNetPageOf, pageOf, SERVICES } from '../../explain/wikimedia';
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
    ...SERVICES.map((service) => [service, pageOf(service, language, lemma)]),
    ['BabelNet', babelNetPageOf(language, lemma)],
  ];
  const section = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = section.current!.parentElement!;
    scroller.scrollTop += section.current!.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  }, []);
  return (
    <div class="more" ref={section}>
      {!data.online && SERVICES.map((service) => <OnlineExtra service={service} word={word} open={false} />)}
      <SentenceTranslation word={word} nativeLanguage={data.nativeLanguage} />
      {children}
      <p class="links">
        <span class="muted">Open in</span>
        {links.map(([name, href]) => (
          <a href={href} target="_blank" rel="noreferrer">
            {name}
          </a>
        ))}
      </p>
    </div>
  );
}

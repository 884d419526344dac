import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { causeOf, send } from '../../platform/send';
import { keepFocus } from '../kit/keep-focus';
import '../kit/sheet.css';
import { Failure, Loading } from '../kit/states';
import { useReply } from '../kit/use-reply';
import './dashboard.css';
import { Recovery } from './recovery';

/** Each folder of lib/ui with a section.ts is a page of the dashboard, at dashboard.html#ID. */
export interface Section {
  id: string;
  title: string;
  /** Its place in the menu. */
  order: number;
  load(): Promise<ComponentType>;
}

const sections = Object.values(import.meta.glob<Section>('../*/section.ts', { eager: true, import: 'section' })).sort(
  (a, b) => a.order - b.order,
);

const wanted = (): Section => sections.find(({ id }) => location.hash.split('/')[0] === `#${id}`) ?? sections[0]!;

function Content({ section }: { section: Section }): VNode {
  const { value: View, error } = useReply(section.load, []);
  const [crash] = useErrorBoundary();
  const cause = crash ? causeOf(crash) : error;
  // The browser remembers a failed import until the page is loaded again.
  if (cause) return <Failure cause={cause} onRetry={() => location.reload()} />;
  return View ? <View /> : <Loading />;
}

export function Dashboard(): VNode {
  const [shown, setShown] = useState(wanted);
  const heading = useRef<HTMLHeadingElement>(null);
  const main = useRef<HTMLElement>(null);
  const { value: damage, reload } = useReply(() => send('data.damage', {}), [shown]);
  const title = damage ? t('recovery.title') : shown.title;
  useEffect(() => keepFocus(main.current!), []);
  useEffect(() => {
    const follow = (): void => setShown(wanted());
    addEventListener('hashchange', follow);
    follow();
  }, []);

  useEffect(() => void (document.title = t('dashboard.title', { section: title })), [title]);

  const first = useRef(true);
  useEffect(() => {
    // As after loading a page: a screen reader says where it is, and Tab goes on into the content.
    if (!first.current) heading.current!.focus();
    first.current = false;
  }, [shown]);

  return (
    <>
      <header class="masthead">
        <button class="skip" onClick={() => heading.current!.focus()}>
          {t('dashboard.skip')}
        </button>
        <span class="brand">
          <img src="/icon/48.png" alt="" width="24" height="24" />
          Wordlight
        </span>
        <nav aria-label={t('dashboard.menu')}>
          {sections.map((section) => (
            <a key={section.id} href={`#${section.id}`} aria-current={section === shown ? 'page' : undefined}>
              {section.title}
            </a>
          ))}
        </nav>
      </header>
      <main class="sheet wide" ref={main}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {damage ? <Recovery damage={damage} onOpen={reload} /> : <Content key={shown.id} section={shown} />}
      </main>
    </>
  );
}

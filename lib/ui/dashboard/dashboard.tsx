import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import '../kit/sheet.css';
import './dashboard.css';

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

export function Dashboard(): VNode {
  const [shown, setShown] = useState<{ section: Section; View: ComponentType }>();
  useEffect(() => {
    const wanted = (): Section => sections.find(({ id }) => location.hash.split('/')[0] === `#${id}`) ?? sections[0]!;
    const follow = async (): Promise<void> => {
      const section = wanted();
      const View = await section.load();
      if (section !== wanted()) return;
      document.title = `${section.title} · Wordlight`;
      setShown({ section, View });
    };
    addEventListener('hashchange', follow);
    void follow();
  }, []);

  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="/icon/48.png" alt="" width="24" height="24" />
          Wordlight
        </span>
        <nav>
          {sections.map((section) => (
            <a key={section.id} href={`#${section.id}`} aria-current={section === shown?.section ? 'page' : undefined}>
              {section.title}
            </a>
          ))}
        </nav>
      </header>
      <main class="sheet wide">
        {shown && (
          <>
            <h1>{shown.section.title}</h1>
            <shown.View />
          </>
        )}
      </main>
    </>
  );
}

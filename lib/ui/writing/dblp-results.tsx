/** The two questions after a search in DBLP: which person, and which of their papers. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { Author, Paper } from '../../sources/documents/dblp';
import { Check } from '../kit/fields';
import { focusOnArrival } from '../kit/focus-on-arrival';

export function Authors(props: { authors: Author[]; total: number; onChoose(author: Author): void }): VNode {
  const { authors, total, onChoose } = props;
  if (authors.length === 0) return <p role="status">{t('writing.find.nobody')}</p>;
  return (
    <>
      <p tabIndex={-1} ref={focusOnArrival}>
        {total > authors.length
          ? t('writing.find.which-of-many', { shown: authors.length, total })
          : t('writing.find.which')}
      </p>
      <ul class="rows scrolling" aria-label={t('writing.find.authors')}>
        {authors.map((author) => (
          <li>
            <button class="quiet" onClick={() => onChoose(author)}>
              {author.name}
            </button>
            <span class="muted">{author.affiliations.join('; ')}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Papers({
  author,
  papers,
  onFetch,
}: {
  author: Author;
  papers: Paper[];
  onFetch(chosen: Paper[]): void;
}): VNode {
  const open = papers.filter(({ links }) => links.length > 0);
  const [chosen, setChosen] = useState(open);
  const hosts = new Set(chosen.flatMap(({ links }) => links.map((link) => new URL(link).host)));
  const toggle = (paper: Paper): void =>
    setChosen(open.filter((other) => chosen.includes(other) !== (other === paper)));
  return (
    <>
      <p tabIndex={-1} ref={focusOnArrival}>
        {t('writing.find.listed', { count: papers.length, author: author.name, open: open.length })}
      </p>
      {open.length > 0 && (
        <>
          <ul class="rows scrolling" aria-label={t('writing.find.open-papers')}>
            {open.map((paper) => (
              <li>
                <Check label={paper.title} checked={chosen.includes(paper)} onCheck={() => toggle(paper)} />
                <span class="muted">{paper.year}</span>
              </li>
            ))}
          </ul>
          <div class="actions">
            <button class="primary" disabled={chosen.length === 0} onClick={() => onFetch(chosen)}>
              {t('writing.find.fetch', { count: chosen.length })}
            </button>
            <button class="quiet" onClick={() => setChosen(chosen.length > 0 ? [] : open)}>
              {t(chosen.length > 0 ? 'writing.find.select-none' : 'writing.find.select-all')}
            </button>
          </div>
          {hosts.size > 0 && <p class="muted">{t('writing.find.hosts', { hosts: listOf([...hosts]) })}</p>}
        </>
      )}
    </>
  );
}

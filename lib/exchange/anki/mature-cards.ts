import { t } from '../../i18n/messages';
import { columnsNamed, namedStatuses } from '../import/headings';
import { numbered, type Table } from '../import/table';
import type { MatureCard } from './anki-connect';

/** Known words, each dated by its last review. A deck may mix note types, so each card finds its own word first. */
export function tableOfCards(cards: MatureCard[]): Table {
  const names = [...new Set(cards.flatMap(({ fields }) => fields.map(([name]) => name)))];
  const grid = cards.map(({ fields, at }) => {
    const [, word = ''] = fields[columnsNamed(fields.map(([name]) => name)).word ?? 0] ?? [];
    const values = new Map(fields);
    return [word, ...names.map((name) => values.get(name) ?? ''), `${at}`];
  });
  return {
    tool: 'Anki',
    headings: [t('anki.word-column'), ...names, t('anki.review-column')],
    rows: numbered(grid),
    titles: [],
    columns: { word: 0, date: names.length + 1 },
    statuses: namedStatuses({ known: [''] }),
    isHtml: true,
  };
}

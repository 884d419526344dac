import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'reading-list',
  title: 'Reading list',
  order: 30,
  load: async () => (await import('./reading-list-page')).ReadingListPage,
};

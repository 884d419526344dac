import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'history',
  title: 'History',
  order: 25,
  load: async () => (await import('./history-page')).HistoryPage,
};

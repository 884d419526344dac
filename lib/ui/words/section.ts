import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'words',
  title: 'Words',
  order: 20,
  load: async () => (await import('./words-page')).WordsPage,
};

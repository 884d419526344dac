import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'dictionaries',
  title: 'Dictionaries',
  order: 70,
  load: async () => (await import('./dictionaries-page')).DictionariesPage,
};

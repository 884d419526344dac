import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'vocabulary',
  title: 'Vocabulary',
  order: 10,
  load: async () => (await import('./vocabulary-page')).VocabularyPage,
};

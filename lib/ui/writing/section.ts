import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'writing',
  title: 'Your writing',
  order: 50,
  load: async () => (await import('./writing-page')).WritingPage,
};

import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'data',
  title: 'Import and backup',
  order: 80,
  load: async () => (await import('./exchange-page')).ExchangePage,
};

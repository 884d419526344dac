import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'settings',
  title: 'Settings',
  order: 90,
  load: async () => (await import('./settings-page')).SettingsPage,
};

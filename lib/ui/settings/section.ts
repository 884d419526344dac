import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'settings',
  title: t('settings.title'),
  order: 90,
  load: async () => (await import('./settings-page')).SettingsPage,
};

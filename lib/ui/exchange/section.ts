import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'data',
  title: t('backup.section'),
  order: 80,
  load: async () => (await import('./exchange-page')).ExchangePage,
};

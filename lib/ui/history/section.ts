import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'history',
  title: t('history.title'),
  order: 25,
  load: async () => (await import('./history-page')).HistoryPage,
};

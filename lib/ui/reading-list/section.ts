import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'reading-list',
  title: t('reading-list.title'),
  order: 30,
  load: async () => (await import('./reading-list-page')).ReadingListPage,
};

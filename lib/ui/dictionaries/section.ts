import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'dictionaries',
  title: t('dictionaries.title'),
  order: 70,
  load: async () => (await import('./dictionaries-page')).DictionariesPage,
};

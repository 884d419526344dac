import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'words',
  title: t('words.title'),
  order: 20,
  load: async () => (await import('./words-page')).WordsPage,
};

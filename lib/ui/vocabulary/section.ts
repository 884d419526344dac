import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'vocabulary',
  title: t('vocabulary.title'),
  order: 10,
  load: async () => (await import('./vocabulary-page')).VocabularyPage,
};

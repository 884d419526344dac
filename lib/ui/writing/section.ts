import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'writing',
  title: t('writing.title'),
  order: 50,
  load: async () => (await import('./writing-page')).WritingPage,
};

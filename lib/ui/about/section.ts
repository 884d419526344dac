import { t } from '../../i18n/messages';
import type { Section } from '../dashboard/dashboard';

export const section: Section = {
  id: 'about',
  title: t('about.title'),
  order: 95,
  load: async () => (await import('./about-page')).AboutPage,
};

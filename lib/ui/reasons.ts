import { dayOf, languageName } from '../i18n/formats';
import { t } from '../i18n/messages';
import type { Reason } from '../learner/reason';

/** The one place where the reason for a verdict is put into words. */
export function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'stated':
      return reason.at
        ? t(`reason.stated-on.${reason.status}`, { day: dayOf(reason.at) })
        : t(`reason.stated.${reason.status}`);
    case 'name':
    case 'written-level':
    case 'unlisted':
      return t(`reason.${reason.kind}`);
    case 'written':
      return t('reason.written', { count: reason.count });
    case 'written-relative':
    case 'written-piece':
    case 'opposite':
      return t(`reason.${reason.kind}`, { word: reason.word });
    case 'answered':
    case 'left-alone':
    case 'level':
    case 'common':
    case 'familiar':
    case 'listed':
      return t(`reason.${reason.kind}.${reason.known ? 'known' : 'new'}`);
    case 'parts':
      return t('reason.parts', { parts: reason.parts.join(' + ') });
    case 'family':
      return t(`reason.family.${reason.known ? 'known' : 'new'}`, { base: reason.base });
    case 'cognate':
      return t('reason.cognate', { language: languageName(reason.language), word: reason.word });
    case 'irregular':
      return t('reason.irregular', { lemma: reason.lemma });
  }
}

import { locale } from '../../i18n/messages';

/** An estimate, to two figures, so that it claims no more precision than it has. */
export function roughly(count: number): string {
  return Math.round(count).toLocaleString(locale(), { maximumSignificantDigits: 2 });
}

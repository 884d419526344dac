/** Figures, dates and names, written the same way on every screen. */
import { locale } from './messages';

export function percent(share: number, decimals = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

/** With the year only where it is not this one. */
export function dayOf(time: number): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return new Date(time).toLocaleDateString(locale(), { day: 'numeric', month: 'long', year });
}

export function languageName(code: string): string {
  return new Intl.DisplayNames(locale(), { type: 'language' }).of(code)!;
}

export function listOf(items: string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(locale(), { type }).format(items);
}

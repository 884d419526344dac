import type { Reading } from '../alphabetic/form-record';

/** One pronoun or two, as they attach to an infinitive, a gerund or a command. */
const ENDINGS = [/(?:[mts]e|n?os|l[aeo]s?)$/, /(?:[mts]e|n?os)(?:[mt]e|nos|l[aeo]s?)$/];
const PLAIN_VOWELS: Record<string, string> = { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u' };

/** The verb of `dámelo` or `diciéndole`. */
export function withoutPronouns<Read extends Reading>(form: string, readingsOf: (form: string) => Read[]): Read[] {
  for (const ending of ENDINGS) {
    const host = form.replace(ending, '');
    if (host === form) continue;
    // Pronouns add a written accent to keep the stress where it was. Without one the host is short or an infinitive.
    const plain = host.replace(/[áéíóú]/, (vowel) => PLAIN_VOWELS[vowel]!);
    if (plain === host && !/r$|^(?:da|di|haz|pon|ten|ve|ven)$/.test(host)) continue;
    // `dime` is from `decir`, though `di` alone is more often from `dar`.
    const verbs = plain === 'di' ? ['decir'] : [plain, host, `${plain}s`];
    const verb = verbs.flatMap(readingsOf).find(({ pos }) => pos === 'verb');
    if (verb) return [verb];
  }
  return [];
}

import type { Reading } from '../alphabetic/form-record';
import { type Word, wordSet } from '../alphabetic/grammar';
import type { WordList } from '../alphabetic/word-list';

const PARTICLES = wordSet(`ab an auf aus bei bereit dar durch ein entgegen fern fest fort frei heim her heran
  heraus herein herum herunter hervor hin hinaus hinein hinzu hoch los mit nach nieder statt teil um unter über vor voran
  voraus vorbei wahr weg weiter wieder zu zurück zusammen`);
const AFTER_CLAUSE = wordSet('und oder aber sondern als wie denn');
const MOST_WORDS_BETWEEN = 30;

/** Gives both halves of `lade … ein` the lemma `einladen`. The particle ends the clause that its verb is in. */
export function joinSeparableVerbs(found: Word[], words: WordList): void {
  found.forEach((particle, at) => {
    if (!PARTICLES.has(particle.text) || particle.opensSentence) return;
    const next = found[at + 1];
    if (particle.tie || !(particle.closesClause || (next && AFTER_CLAUSE.has(next.form)))) return;
    for (let before = at - 1; before >= Math.max(0, at - MOST_WORDS_BETWEEN); before--) {
      const word = found[before]!;
      const mayBeVerb = word.opensSentence || (word.text === word.form && word.reading.pos !== 'other');
      const verbs = mayBeVerb ? word.readings.filter(({ pos }) => pos === 'verb') : [];
      const lemma = verbs.map((verb) => particle.form + verb.lemma).find((joined) => words.rank(joined) < Infinity);
      if (lemma) {
        word.reading = particle.reading = { lemma, pos: 'verb' };
        return;
      }
      if (word.opensSentence) return;
    }
  });
}

/** The verb of a form written together with its particle: `zurückgeschickt`, `weiterzumachen`. */
export function withParticle(form: string, readingsOf: (form: string) => Reading[]): Reading | undefined {
  for (const particle of PARTICLES) {
    if (!form.startsWith(particle) || form.length < particle.length + 4) continue;
    const rest = form.slice(particle.length);
    const verb = [rest.replace(/^zu/, ''), rest].flatMap(readingsOf).find(({ pos }) => pos === 'verb');
    if (verb) return { lemma: particle + verb.lemma, pos: 'verb' };
  }
  return undefined;
}

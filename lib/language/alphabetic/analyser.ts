/** The one analyser of languages in the Latin alphabet: a word list says what a form can be, a grammar which it is. */
import type { Language, Lexicon, Occurrence } from '../contract';
import type { Reading } from './form-record';
import type { Grammar, Word } from './grammar';
import { markNames } from './names';
import { remembering } from './remember';
import { scan, spellingOf, type Token } from './scan';
import type { WordList } from './word-list';

/** An unlisted string up to this long is an abbreviation or a unit. */
const LONGEST_ABBREVIATION = 3;
const EVERYDAY_ZIPF = 4.3;
/** Only a word this frequent is taken to be misspelt. Near a rarer one, the form may be a term that no list has. */
const MISSPELT_ZIPF = 3.7;
const RARE_RANK = 8000;
const MOST_TIED_TOKENS = 4;
const BEFORE_SENTENCE = new Set('.!?:…"“„«¿¡•·|*>–—-[');

export class AlphabeticLanguage implements Language {
  readonly lexicon: Lexicon;

  constructor(
    private readonly words: WordList,
    private readonly grammar: Grammar,
  ) {
    this.lexicon = {
      rank: (lemma) => words.rank(lemma),
      lemmas: () => words.lemmas(),
      frequency: (form) => words.frequency(form),
      isWord: (form) => this.listedReadings(form).length > 0,
      parts: (lemma) => grammar.parts?.(lemma) ?? [],
      bases: grammar.bases,
      opposite: grammar.opposite,
    };
  }

  analyze(passage: string): Occurrence[] {
    const tokens = this.joinTied(scan(passage));
    const found = this.wordsAmong(tokens);
    if (found.length === 0) return [];
    this.grammar.choose?.(found, tokens);
    for (const word of found) if (this.isFarFetched(word)) word.reading = word.readings[0]!;
    return markNames(found, this.words, this.grammar).map(({ start, end, form, reading, name, listed }) => ({
      start,
      end,
      form,
      lemma: name && !listed ? form : reading.lemma,
      pos: reading.pos,
      name,
    }));
  }

  lemmaOf(word: string): string {
    const form = spellingOf(word.trim()).toLowerCase().replaceAll('’', "'");
    const listed = this.listedReadings(form);
    // German tells `Essen` from `essen` by the capital.
    const asTyped = this.grammar.capitalNouns ? listed.find(({ lemma }) => lemma[0] === word.trim()[0]) : undefined;
    if (listed.length > 0) return (asTyped ?? listed[0]!).lemma;
    return /^\p{L}+$/u.test(form) ? this.guess(form)[0]!.lemma : form;
  }

  /** Context is not evidence enough to read an everyday form as a rare word, such as the adjective `sent`. */
  private isFarFetched({ reading, readings: [likeliest], form, text }: Word): boolean {
    if (reading === likeliest || reading.lemma !== form || text !== form) return false;
    const { words } = this;
    return (
      words.frequency(form) >= EVERYDAY_ZIPF &&
      words.rank(reading.lemma) > RARE_RANK &&
      words.rank(likeliest!.lemma) < RARE_RANK
    );
  }

  /** Makes one token of each listed word that has a hyphen or apostrophe in it: `don't`, `aujourd'hui`, `l'`. */
  private joinTied(tokens: Token[]): Token[] {
    const joined: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      let token = tokens[at]!;
      if (token.tie && token.kind === 'word') {
        let longer = token;
        for (const next of tokens.slice(at + 1, at + MOST_TIED_TOKENS)) {
          if (!areTied(longer, next) || next.kind !== 'word') break;
          const text = longer.text + longer.tie + next.text;
          longer = { ...next, start: token.start, text, form: text.toLowerCase() };
          if (this.words.isWord(longer.form)) token = longer;
        }
        while (tokens[at]!.end < token.end) at++;
        if (token.tie === "'" && this.words.isWord(`${token.form}'`)) {
          token = { ...token, end: token.end + 1, text: `${token.text}'`, form: `${token.form}'`, tie: '' };
        }
      }
      joined.push(token);
    }
    return joined;
  }

  private wordsAmong(tokens: Token[]): Word[] {
    const found: Word[] = [];
    let opensSentence = true;
    let afterTitle = false;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index]!;
      if (token.kind === 'punctuation') {
        if (BEFORE_SENTENCE.has(token.text) && !(afterTitle && token.text === '.')) opensSentence = true;
        continue;
      }
      afterTitle = false;
      if (token.kind !== 'word') continue;
      const known = this.listedReadings(token.form);
      const listed = known.length > 0;
      // The full stop of `Dr. Bush` or `J. Smith` ends no sentence.
      afterTitle = !listed && /^[A-Z][a-z]{0,3}$/.test(token.text);
      if (afterTitle && tokens[index + 1]?.text === '.' && !/[aeiouy]/.test(token.form)) continue;
      if (this.isFragment(token, tokens[index - 1], listed)) continue;
      const readings = listed ? known : this.guess(token.form);
      const { kind, start, end, text, form, tie } = token;
      const reading = readings[0]!;
      const closesClause = (tokens[index + 1]?.kind ?? 'punctuation') === 'punctuation';
      found.push({
        kind,
        start,
        end,
        text,
        form,
        tie,
        index,
        readings,
        reading,
        listed,
        opensSentence,
        closesClause,
        name: false,
      });
      opensSentence = false;
    }
    return found;
  }

  /** Clitics, prefixes, letters, units, abbreviations and identifiers: nothing that a reader would learn. */
  private isFragment({ text, form, tie, start }: Token, before: Token | undefined, listed: boolean): boolean {
    if (before?.tie === "'" && before.end + 1 === start && this.grammar.clitics?.has(form)) return true;
    if (before?.kind === 'number' && /^[ap]m$/.test(form)) return true;
    if (tie === '-' && this.grammar.prefixes?.has(form)) return true;
    if (text[0] !== form[0]) return form.length === 1 && !listed;
    if (text !== form) return true;
    return !listed && (form.length <= LONGEST_ABBREVIATION || !/[aeiouyà-ÿ]/.test(form));
  }

  private listedReadings(form: string): Reading[] {
    const { readings, name } = this.words.record(form);
    return readings.length > 0 || name ? readings : (this.grammar.derive?.(form, this.words) ?? readings);
  }

  /** Prefers a reading whose lemma is in use, so that the forms of a word in no dictionary still share one. */
  private readonly guess = remembering((form): Reading[] => {
    const { words } = this;
    const meant = this.grammar
      .respellings?.(form)
      .find((other) => words.isWord(other) && words.frequency(other) >= MISSPELT_ZIPF);
    if (meant) return words.record(meant).readings;
    const byEnding = words.record(form).name ? [] : words.readingsByEnding(form);
    const attested = byEnding.find(({ lemma }) => lemma !== form && words.rank(lemma) < Infinity);
    // With nothing to go by, an ending may be cut off if what is left looks like a lemma, but none is made up.
    const cut = byEnding.find(
      ({ lemma, pos }) =>
        form.startsWith(lemma.toLowerCase()) &&
        words.readingsByEnding(lemma.toLowerCase()).some((one) => one.lemma === lemma && one.pos === pos),
    );
    return [attested ?? cut ?? { lemma: form, pos: 'noun' }];
  });
}

function areTied(first: Token, second: Token): boolean {
  return first.tie !== '' && first.end + 1 === second.start;
}

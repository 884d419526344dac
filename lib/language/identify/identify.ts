/** Tells which language each passage is in. docs/identification.md explains the rules. */
import { evidenceFor, scriptOfLanguage, weigh, type Evidence } from './evidence';

/** An ISO 639-1 code, or undefined for a text without letters or in a language without a profile. */
type Code = string | undefined;

/** The lead that a language needs over the one presumed. Hints alone never reach it. */
const MARGIN = 3;
/** With nothing to go by, a script's most used language on the web is presumed, by a smaller margin. */
const USUAL: Record<string, string> = { Latin: 'en', Han: 'zh', Cyrillic: 'ru', Arabic: 'ar' };
const USUAL_MARGIN = 1.5;
/** What a language without a profile scores for each short word. The right profile scores about twice as much. */
const UNKNOWN_PER_SHORT_WORD = 1;
const DECLARED_PER_SHORT_WORD = 1.5;
/** Abbreviations are short words too, so it takes several to suggest an unknown language. */
const UNKNOWN_HANDICAP = 4;
/** Latin letters write names and code in every language, so they need common words to outweigh another script. */
const LATIN_PROOF = 3;

/** The language that the evidence speaks for, which is `presumed` unless another is clearly ahead. */
function choose(evidence: Evidence, presumed: Code): Code {
  const { codes, script, shortWords } = evidence;
  if (codes.length < 2) return codes[0];
  const scores = evidence.scores();
  const best = Math.max(...scores);
  const unknown = shortWords * UNKNOWN_PER_SHORT_WORD - UNKNOWN_HANDICAP;
  const leader = script === 'Latin' && unknown > best ? undefined : codes[scores.indexOf(best)];
  const lead = leader === undefined ? unknown : evidence.shows(leader) ? best : -Infinity;

  if (presumed && codes.includes(presumed)) return lead - scores[codes.indexOf(presumed)]! < MARGIN ? presumed : leader;
  if (presumed && script === 'Latin' && !scriptOfLanguage(presumed)) {
    return lead - shortWords * DECLARED_PER_SHORT_WORD < MARGIN ? presumed : leader;
  }
  return lead - scores[codes.indexOf(USUAL[script]!)]! < USUAL_MARGIN ? USUAL[script] : leader;
}

/** The script that carries the text, if any does. */
function mainScript(all: Evidence[], presumed: Code): Evidence | undefined {
  const home = scriptOfLanguage(presumed) ?? 'Latin';
  const size = (evidence: Evidence): number => {
    if (evidence.script !== 'Latin') return evidence.units;
    const isProse = Math.max(...evidence.scores()) >= LATIN_PROOF;
    // Chinese names its brands in Latin letters far more often than English quotes Chinese.
    if (!isProse && presumed === undefined) return evidence.units / 2;
    return isProse || home === 'Latin' ? evidence.units : 0;
  };
  if (all.length === 1 && all[0]!.script === home) return all[0];
  const sizes = all.map(size);
  const largest = Math.max(...sizes);
  return largest > 0 ? all[sizes.indexOf(largest)] : undefined;
}

function pool(passages: Evidence[][]): Evidence[] {
  const pooled: Evidence[] = [];
  for (const evidence of passages.flat()) evidenceFor(evidence.script, pooled).add(evidence);
  return pooled;
}

/**
 * `passages` are in reading order. `expected` is the dominant language of the page so far, or else the one that it
 * declares.
 */
export function identifyPassages(passages: string[], expected: Code): { dominant: Code; languages: Code[] } {
  const weighed = passages.map(weigh);
  const pooled = pool(weighed);
  const main = mainScript(pooled, expected);
  const dominant = main ? choose(main, expected) : expected;
  // A Japanese quotation decides for the kanji beside it, even on an English page.
  const presumed = new Map(pooled.map((all) => [all.script, all === main ? dominant : choose(all, dominant)]));

  const carriers = weighed.map((all) => mainScript(all, dominant));
  const alone = carriers.map((evidence) => {
    if (!evidence) return undefined;
    const usual = presumed.get(evidence.script);
    // Where the page as a whole is in an unknown language, a few words that look like a known one prove little.
    return usual === undefined && evidence.units < 20 ? undefined : choose(evidence, usual);
  });
  return { dominant, languages: followSurroundings(carriers, alone, dominant) };
}

/** A passage that merely kept the dominant language takes that of a foreign section around or after it. */
function followSurroundings(carriers: (Evidence | undefined)[], alone: Code[], dominant: Code): Code[] {
  const languages = [...alone];
  let previous: Code;
  let sectionStart = 0;
  alone.forEach((language, place) => {
    if (language === undefined || language === dominant) return;
    const between = carriers.slice(sectionStart, place);
    const fits = (evidence: Evidence | undefined): boolean =>
      !evidence || (evidence.codes.includes(language) && choose(evidence, language) === language);
    if (language === previous && between.every(fits)) {
      between.forEach((evidence, offset) => {
        if (evidence && !favours(evidence, dominant, language, 1)) languages[sectionStart + offset] = language;
      });
    } else if (between.at(-1) && favours(between.at(-1)!, language, dominant, 0.5)) {
      languages[place - 1] = language;
    }
    previous = language;
    sectionStart = place + 1;
  });
  return languages;
}

function favours(evidence: Evidence, language: Code, rival: Code, margin: number): boolean {
  const scores = evidence.scores();
  const scoreOf = (code: Code): number => scores[evidence.codes.indexOf(code!)] ?? -Infinity;
  return scoreOf(language) - scoreOf(rival) > margin;
}

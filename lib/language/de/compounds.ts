/** Splits German compounds into words that the list has. */
import { capitalised, type Reading } from '../alphabetic/form-record';

export interface KnownWords {
  readingsOf(form: string): Reading[];
  isName(form: string): boolean;
  /** Lower for likelier members. */
  cost(lemma: string): number;
}

const SHORTEST_MEMBER = 3;
const LONGEST_MEMBER = 18;
const MOST_MEMBERS = 4;
const LONGEST_COMPOUND = 48;
/** Each further member has to be this much likelier to be worth the cut. */
const COST_OF_CUT = 4;
/** Endings of places and surnames, and suffixes that happen to spell a word. */
const NOT_A_HEAD =
  /^(?:berg|burg|dorf|bach|heim|hausen|hofen|haven|kirchen|busch|allee|stein|feld|mann|mey?i?er|bau?er|schaft|ion|ner|ler|ger|ern|ling|ten|gen|ist|sten|ende?[mnrs]?|innen|bar|los|sam|haft)s?$/;

/** The likeliest members, with the last one's reading. */
export function splitCompound(form: string, known: KnownWords): { members: string[]; reading: Reading } | undefined {
  if (form.length > LONGEST_COMPOUND) return undefined;
  // The cheapest way to read each beginning of the form as members that lead into another.
  const beginnings = new Map([[0, { members: [] as string[], cost: 0 }]]);
  let best: { members: string[]; cost: number; reading: Reading } | undefined;

  for (let start = 0; start <= form.length - SHORTEST_MEMBER; start++) {
    const before = beginnings.get(start);
    if (!before || before.members.length === MOST_MEMBERS) continue;
    const extended = (lemma: string): typeof before => ({
      members: [...before.members, lemma],
      cost: before.cost + known.cost(lemma) + COST_OF_CUT,
    });
    for (
      let end = start + SHORTEST_MEMBER;
      end <= Math.min(start + LONGEST_MEMBER, form.length - SHORTEST_MEMBER);
      end++
    ) {
      for (const lemma of modifiers(form.slice(start, end), known)) {
        const path = extended(lemma);
        if (path.cost < (beginnings.get(end)?.cost ?? Infinity)) beginnings.set(end, path);
      }
    }
    const rest = form.slice(start);
    const readings = start === 0 || NOT_A_HEAD.test(rest) ? [] : known.readingsOf(rest);
    const head = readings.find(({ pos }) => pos === 'noun') ?? readings.find(({ pos }) => pos === 'adjective');
    if (!head || extended(head.lemma).cost >= (best?.cost ?? Infinity)) continue;
    const lemma = form.slice(0, start) + head.lemma.toLowerCase();
    best = {
      ...extended(head.lemma),
      reading: { lemma: head.pos === 'noun' ? capitalised(lemma) : lemma, pos: head.pos },
    };
  }
  return best;
}

export function membersOf(lemma: string, known: KnownWords): string[] {
  const split = splitCompound(lemma.toLowerCase(), known);
  return split?.reading.lemma === lemma ? split.members : [];
}

/** What a leading member can be: `Arbeits-`, `Schul-`, `Wohn-`, `Groß-`. */
function modifiers(text: string, known: KnownWords): string[] {
  const lemmas = (form: string, ...kinds: string[]): string[] =>
    known.readingsOf(form).flatMap(({ lemma, pos }) => (kinds.includes(pos) ? lemma : []));
  const found = lemmas(text, 'noun', 'adjective', 'adverb');
  if (found.length === 0 && text.endsWith('s')) found.push(...lemmas(text.slice(0, -1), 'noun'));
  if (found.length === 0 && text.length > 3) found.push(...lemmas(`${text}e`, 'noun'), ...lemmas(`${text}en`, 'verb'));
  return found;
}

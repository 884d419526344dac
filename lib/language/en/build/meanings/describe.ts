import type { Synset, WordNet } from '../../../../../scripts/packs/meanings/synsets';
import { readRows } from '../../../../../scripts/packs/sources';
import { wordSet } from '../../../alphabetic/grammar';
import { stemsOf } from '../../meanings/context';
import type { Meaning } from '../../meanings/records';
import { americanSpelling } from '../spelling';
import { picturesOf } from './pictures';

/** Zipf frequencies. No learner knows a synonym below the first, and a stem above the second says nothing. */
const RAREST_PLAIN = 3.2;
const COMMONEST_TELLING = 5.3;
const MOST = { examples: 2, close: 4, related: 6 };
/** Subject, derivation, kind, whole, part and likeness, in the order in which they tell senses apart. */
const TELLING_LINKS = [';c', '+', '\\', '@', '#p', '#m', '%p', '&', '=', '~', '-c'];

/** Animals, artifacts, the body, communication, feelings, food, nature, people, plants, states and substances. */
const CONCRETE_FIELDS = [5, 6, 8, 10, 12, 13, 17, 18, 20, 26, 27];
const VAGUE =
  wordSet(`be have do make get go act change alter modify cause move thing object part unit state condition matter
  person individual someone somebody adult structure material stuff substance message content communication`);

export interface SenseFacts {
  spread: number;
  close: string[];
}

export function readSenseFacts(): Map<string, SenseFacts> {
  const rows = readRows('en/meanings/senses.tsv.gz');
  return new Map(rows.map(([id, spread, ...close]) => [id, { spread: Number(spread), close }]));
}

export function describer(
  wordNet: WordNet,
  facts: Map<string, SenseFacts>,
  zipf: (word: string) => number,
): (synset: Synset) => Meaning {
  const pictures = picturesOf(wordNet);
  const paraphrases = new Map(readRows('en/meanings/paraphrases.tsv.gz').map(([id, text]) => [id, plainer(text!)]));

  /** Of two synonyms the commoner is enough: "difficult to comprehend or understand". */
  function plainer(text: string): string {
    return text.replace(/(\w+) or (\w+)$/, (both, one: string, other: string) => {
      const alike = wordNet.senses.get(one)?.some(({ synset }) => {
        return [synset, ...broaderThan(synset)].some(({ members }) => members.includes(other));
      });
      return alike ? (zipf(one) > zipf(other) ? one : other) : both;
    });
  }

  /** Whether someone who knows the word will think of this meaning. */
  function usuallyMeans(word: string, synset: Synset): boolean {
    const senses = wordNet.senses.get(word) ?? [];
    const weigh = (sense: (typeof senses)[0]): number =>
      sense.count + 0.3 + (facts.get(sense.synset.id)?.spread ?? 0) / 10;
    const total = (list: typeof senses): number => list.reduce((sum, sense) => sum + weigh(sense), 0);
    const own = total(senses.filter((sense) => sense.synset === synset));
    return (
      own >= 0.15 * total(senses.filter((sense) => sense.synset.pos === synset.pos)) && own >= 0.06 * total(senses)
    );
  }

  /** Fit to offer as a synonym. `defence` is not, beside `defense`. */
  function isPlain(word: string, synset: Synset): boolean {
    const isOtherMember = (spelling: string): boolean => spelling !== word && synset.members.includes(spelling);
    return (
      zipf(word) >= RAREST_PLAIN && usuallyMeans(word, synset) && !isOtherMember(americanSpelling(word, isOtherMember))
    );
  }

  /** Its parents and, for a noun, theirs. */
  function broaderThan(synset: Synset): Synset[] {
    const parentsOf = ({ links }: Synset): Synset[] =>
      links.filter(([symbol]) => symbol === '@').map(([, to]) => wordNet.synsets.get(to)!);
    const parents = parentsOf(synset);
    return synset.pos === 'noun' ? [...parents, ...parents.flatMap(parentsOf)] : parents;
  }

  return (synset) => {
    const { id, pos, gloss, examples, members, links } = synset;
    const linked = (...symbols: string[]): Synset[] =>
      symbols.flatMap((wanted) =>
        links.filter(([symbol]) => symbol === wanted).map(([, to]) => wordNet.synsets.get(to)!),
      );
    const plainWords = (other: Synset): string[] =>
      other.members.filter((word) => isPlain(word, other) && !members.includes(word));
    const [head, ...similar] = linked('&');
    const close = [
      ...(facts.get(id)?.close ?? []).map((other) => wordNet.synsets.get(other)!),
      ...(head && !similar[0] ? [head] : []),
    ];
    const ambiguous = members.some((word) => zipf(word) > 2 && wordNet.senses.get(word)![1]);
    const paraphrase = [paraphrases.get(id) ?? ''].filter(
      (text) => text && !gloss.includes(text) && (pos !== 'noun' || text.split(' ')[2]),
    );
    const spreadOf = (one: Synset): number => facts.get(one.id)?.spread ?? 0;
    const own = stemsOf([gloss, ...examples.slice(0, MOST.examples), ...members].join(' '));
    const related = (ambiguous ? linked(...TELLING_LINKS) : [])
      .flatMap((other) => other.members.slice(0, 2).flatMap((member) => member.toLowerCase().split(' ')))
      .filter((word) => zipf(word) > 2.5 && zipf(word) < COMMONEST_TELLING)
      .flatMap(stemsOf);
    return {
      pos,
      gloss,
      examples: examples.slice(0, MOST.examples),
      members: members
        .filter((word, at) => (at === 0 ? ambiguous : false) || zipf(word) >= RAREST_PLAIN)
        .map((word) => (isPlain(word, synset) ? word : `${word}*`)),
      close: [...[...new Set(close.flatMap(plainWords))].slice(0, MOST.close), ...paraphrase],
      broader:
        ((pos === 'verb' || CONCRETE_FIELDS.includes(synset.field)) &&
          broaderThan(synset)
            .flatMap(plainWords)
            .find((word) => !VAGUE.has(word))) ||
        '',
      related: [...new Set(related)].filter((stem) => !own.includes(stem)).slice(0, MOST.related),
      // `traversal` is likelier to mean what `traverse` usually does.
      spread: spreadOf(synset) + Math.ceil(Math.max(0, ...linked('+', '\\').map(spreadOf)) / 3),
      picture: pictures.get(synset) ?? '',
    };
  };
}

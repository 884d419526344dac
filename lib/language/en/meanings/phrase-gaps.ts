import { wordSet } from '../../alphabetic/grammar';
import type { Occurrence } from '../../contract';

const PARTICLES = wordSet('up out off down away back aside apart together');
/** These open a phrase of their own (`put it on the table`), so they count only where nothing follows. */
const PREPOSITIONS = wordSet('in on over through around along about');
const OBJECTS = wordSet(
  'it them him her me you us this that these those everything something himself herself itself themselves',
);
const DETERMINERS = wordSet('a an the this that these those my your his her its our their some all');
const LONGEST_OBJECT = 3;

/** A verb's object may stand before its particle: `look it up`, `take the cost into account`. */
export function allowsGap(between: Occurrence[], rest: string[], endsClause: boolean): boolean {
  const [first, ...others] = between;
  const isObject = others[0]
    ? DETERMINERS.has(first!.form) && others.every(({ pos }) => pos === 'noun' || pos === 'adjective')
    : OBJECTS.has(first!.form) || first!.name;
  if (!isObject || between.length > LONGEST_OBJECT) return false;
  if (rest[1]) return /^(?:into account|for granted)$/.test(rest.join(' '));
  return PARTICLES.has(rest[0]!) || (endsClause && PREPOSITIONS.has(rest[0]!));
}

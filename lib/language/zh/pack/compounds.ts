/** Finds the plain compounds: those whose meaning follows from their two parts. */
import { NUMERALS } from '../numbers';
import { isCapitalised } from './proper-nouns';
import type { Headword, Vocabulary } from './vocabulary';

const COUNTER = new RegExp(`^(?:[${NUMERALS}]+|[这那哪每几各某该本此半整首第])$`);
const COUNTED = /^(?:[个些种次样边里儿位件条天年月日周岁点时人国家]|星期)$/;
const DAY_OR_MONTH = new RegExp(
  `^(?:(星期|礼拜|周)[一二三四五六日天]|([${NUMERALS}]+)月份?|([今明去昨前后])[天年晚])$`,
);
/** These change the word beside them in a regular way, so a gloss need not mention them. */
const PREFIXES = new Set('不没很最更太好大小老全多可非无未再已');
const SUFFIXES = new Set([
  ...'们子儿的地着了过到完好出来去进回走开边上下里中内外前后在给成住起于者性化人员家品率量',
  '起来',
  '出来',
  '下来',
  '主义',
]);
const PERSON_SUFFIXES = ['员', '者', '家', '人'];
const EMPTY_WORDS = new Set(
  'the and for with from sth one oneself etc out used that into also form bound variant classifier abbr coll lit fig idiom something someone who has have make get see'.split(
    ' ',
  ),
);

const stemCache = new Map<Headword, Set<string>>();

/** The beginnings of the English words in its senses. */
function stemsOf(word: Headword, senseLimit = Infinity): Set<string> {
  const plain = word.entries.filter((entry) => word.name || word.entries.length === 1 || !isCapitalised(entry));
  const senses = plain
    .flatMap((entry) => entry.english.slice(0, senseLimit))
    .filter((sense) => !sense.startsWith('CL:'));
  const words =
    senses
      .join(' ')
      .replace(/\[.*?\]|\(.*?\)/g, '')
      .toLowerCase()
      .match(/[a-z]{3,}/g) ?? [];
  return new Set(
    words
      .filter((each) => !EMPTY_WORDS.has(each))
      .map((each) => each.replace(/(?<=...)(?:ing|ed|ly|e?s|e)$/, '').slice(0, 5)),
  );
}

const isElementary = (word: Headword): boolean => word.hsk !== undefined && word.hsk <= 3;

function isMeasureWord(word: Headword): boolean {
  return word.entries.some((entry) => entry.english.some((sense) => sense.includes('classifier for')));
}

function explains(part: Headword, stems: Set<string>): boolean {
  if (!stemCache.has(part)) stemCache.set(part, stemsOf(part, 6));
  return [...stems].some((stem) => stemCache.get(part)!.has(stem));
}

/** Where the word divides, or 0. The evidence is a regular pattern, or English senses that repeat those of the parts. */
export function jointOf(word: Headword, vocabulary: Vocabulary): number {
  const key = word.keys[0]!;
  // The exam lists a word because it has to be learned.
  if (word.name || word.hsk || key.length < 2) return 0;
  // Only its characters explain a pair that the dictionary lacks.
  if (!word.entries.length) return key.length === 2 ? 1 : 0;
  const date = DAY_OR_MONTH.exec(key);
  if (date) return (date[1] ?? date[2] ?? date[3]!).length;
  const senses = word.entries.map((entry) => entry.english[0]).join(' ');
  if (/\((?:idiom|loanword|slang|literary)|\bfig\./.test(senses)) return 0;

  const stems = stemsOf(word, 2);
  for (let joint = key.length - 1; joint > 0; joint--) {
    const [head, tail] = [key.slice(0, joint), key.slice(joint)];
    const [left, right] = [vocabulary.get(head), vocabulary.get(tail)];
    if (!right) continue;
    if (COUNTER.test(head) && (COUNTED.test(tail) || isMeasureWord(right))) return joint;
    if (!left || (left.name && right.name)) continue;
    if (tail === '们' || (head.length > 1 && PERSON_SUFFIXES.includes(tail))) return joint;
    const [leftFits, rightFits] = [explains(left, stems), explains(right, stems)];
    if (leftFits && rightFits) return joint;
    // 下车, 喝酒: beginners' words have many senses, so a gloss seldom repeats both.
    if ((leftFits || rightFits) && isElementary(left) && isElementary(right)) return joint;
    if ((leftFits && SUFFIXES.has(tail)) || (rightFits && (PREFIXES.has(head) || COUNTER.test(head)))) return joint;
    // Words of two characters or more are seldom ambiguous, so one that fits is enough.
    if (
      (leftFits && head.length > 1 && (tail.length > 1 || right.zipf > 5)) ||
      (rightFits && head.length > 1 && tail.length > 1)
    ) {
      return joint;
    }
  }
  return 0;
}

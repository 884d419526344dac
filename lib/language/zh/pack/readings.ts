/** Turns CC-CEDICT's entries for a word into readings that a learner can read, the likeliest first. */
import { markTone, markTones } from '../pinyin';
import type { Reading } from '../reading';
import { isCapitalised } from './proper-nouns';
import { readReadingCounts, type CedictEntry } from './sources';
import type { Headword } from './vocabulary';

/** Senses that say something about the spelling, or that a learner will hardly meet. */
const SIDE_SENSE =
  /^(?:\(?\w+\)? )?variant of|^surname|\(surname\)|^(?:see|used in|also written|(?:also|Taiwan) pr\.) |^\((?:archaic|old|classical)\)/;
/** The usual reading of common words where neither counts of syllables nor of senses find it. */
const USUAL_READINGS = new Set([
  '东西 dong1 xi5',
  '地方 di4 fang5',
  '起来 qi3 lai5',
  '告诉 gao4 su5',
  '故事 gu4 shi5',
  '多少 duo1 shao5',
  '妻子 qi1 zi5',
  '精神 jing1 shen2',
  '结果 jie2 guo3',
  '教学 jiao4 xue2',
  '教会 jiao4 hui4',
  '便宜 pian2 yi5',
  '尽量 jin3 liang4',
  '生意 sheng1 yi5',
  '大夫 dai4 fu5',
  '好处 hao3 chu5',
  '老公 lao3 gong1',
  '人家 ren2 jia5',
  '恶心 e3 xin1',
  '本事 ben3 shi5',
  '所长 suo3 zhang3',
  '得罪 de2 zui5',
  '大方 da4 fang5',
  '地道 di4 dao5',
  '下调 xia4 tiao2',
  '口音 kou3 yin1',
  '出息 chu1 xi5',
  '较差 jiao4 cha4',
  '落空 luo4 kong1',
  '盛装 sheng4 zhuang1',
  '憎恶 zeng1 wu4',
  '得 de5',
  '地 di4',
  '长 chang2',
  '只 zhi3',
  '干 gan4',
  '教 jiao1',
  '为 wei2',
  '着 zhe5',
  '么 me5',
  '切 qie1',
  '週 zhou1',
  '裡 li3',
  '後 hou4',
]);

const counts = readReadingCounts();

/** Writes "個|个[ge4]" as "个 (gè)", and spells out the dictionary's abbreviations. */
function cleanSense(sense: string): string {
  return sense
    .replace(/[^\s|,(:;]+\|/g, '')
    .replace(/ ?\[([a-z:]+[1-5]?(?:[ ,·-]+[a-z:]+[1-5]?)*)\]/gi, (_, pinyin: string) => ` (${markTones(pinyin)})`)
    .replace(/\bCL:/g, 'measure word ')
    .replace(/\bsb\b/g, 'somebody')
    .replace(/\bsth\b/g, 'something')
    .replace(/\bpr\./g, 'pronunciation')
    .replace(/\(Tw\)/g, '(Taiwan)');
}

function likelihood(entry: CedictEntry, word: Headword): number {
  const senses = entry.english.filter((sense) => !SIDE_SENSE.test(sense));
  if (!senses.length) return -20;
  if (isCapitalised(entry) !== word.name) return -10;
  const syllables = entry.pinyin.toLowerCase().split(' ');
  const uses = [...entry.simplified].map((character, i) =>
    Number(counts[character + markTone(syllables[i] ?? '')] ?? 0),
  );
  const bySyllables = uses.reduce((sum, count) => sum + Math.log10(count + 10), 0) / uses.length ** 2;
  const usual = [word.lemma, entry.traditional].some((form) => USUAL_READINGS.has(`${form} ${entry.pinyin}`));
  return (usual ? 10 : 0) + bySyllables + 0.5 * Math.log10(senses.join(';').split(';').length);
}

export function readingsOf(word: Headword): Reading[] {
  const scores = new Map(word.entries.map((entry) => [entry, word.entries.length > 1 ? likelihood(entry, word) : 0]));
  return word.entries
    .toSorted((a, b) => scores.get(b)! - scores.get(a)!)
    .flatMap((entry): Reading[] => {
      // "Variant of" the very word that is being looked up says nothing.
      const senses = entry.english.filter(
        (sense) =>
          !sense.startsWith('CL:') &&
          !(word.entries.length > 1 && /variant of/.test(sense) && cleanSense(sense).includes(`of ${word.lemma} (`)),
      );
      if (!senses.length) return [];
      const main = senses.filter((sense) => !SIDE_SENSE.test(sense)).map(cleanSense);
      const side = senses.filter((sense) => SIDE_SENSE.test(sense)).map(cleanSense);
      const measures = entry.english
        .filter((sense) => sense.startsWith('CL:'))
        .map((sense) => cleanSense(sense.slice(3)));
      const traditional = entry.traditional === word.lemma ? '' : entry.traditional;
      return [[entry.pinyin, traditional, main, side, measures.join(',').replaceAll(',', ', ')]];
    });
}

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { Converter } from 'opencc-js';
import { describe, expect, test } from 'vitest';
import { openLibrary, PACKS_FOLDER } from '../../../scripts/packs/library';
import { descriptor } from './index';
import { loadHskLevels } from './levels';

const { analyze, lemmaOf, lexicon } = await (await openLibrary()).language('zh');
const hsk = await loadHskLevels((file) => readFile(join(PACKS_FOLDER, 'zh', file)));

const lemmas = (text) => analyze(text).map((word) => word.lemma);
const names = (text) => analyze(text).flatMap((word) => (word.name ? [word.form] : []));
const spans = (text) => analyze(text).map((word) => text.slice(word.start, word.end));

function marked(text, level) {
  const known = (lemma) => lexicon.rank(lemma) <= descriptor.levels[level - 1].vocabularySize;
  const plain = (lemma) => lexicon.parts(lemma).length > 0 && lexicon.parts(lemma).every(known);
  return analyze(text).flatMap(({ lemma, name }) => (name || known(lemma) || plain(lemma) ? [] : [lemma]));
}

describe('words', () => {
  test.each([
    '我们 在 图书馆 学习 汉语',
    '研究 生命 的 起源',
    '结婚 的 和 尚未 结婚 的',
    '你 千万 别 忘记',
    '他 的 话 让 人 莫名其妙',
    '她 一 个 人 住',
    '这 是 个人 问题',
  ])('%s', (cut) => {
    expect(spans(cut.replaceAll(' ', ''))).toEqual(cut.split(' '));
  });

  test('numbers, Latin letters and punctuation are not words', () => {
    expect(lemmas('二〇二四年，iPhone卖了3.5万台、两千三百个。')).toEqual(['年', '卖', '了', '台', '个']);
  });

  test.each([
    ['记者王晓萌采访了欧阳文静', ['王晓萌', '欧阳文静']],
    ['老张从北京搬到了青龙镇', ['老张', '北京', '青龙镇']],
    ['玛丽娜·科瓦连科住在乌克兰', ['玛丽娜', '科瓦连科', '乌克兰']],
    ['朱赟见到了路易二世和慕容垂', ['朱赟', '路易二世', '慕容垂']],
    ['总统泽连斯基看红枫', ['泽连斯基']],
    ['陳先生去過臺灣', ['陳', '臺灣']],
    ['星期一他在河里看见小鱼，春节学英语', []],
  ])('the names in %s', (text, expected) => {
    expect(names(text)).toEqual(expected);
  });
});

describe('scripts', () => {
  test.each([
    ['頭髮', '头发'],
    ['著名', '著名'],
    ['看著', '看着'],
    ['乾淨', '干净'],
    ['乾隆', '乾隆'],
    ['甚麼', '什么'],
    ['想像', '想象'],
    ['這裏', '这里'],
    ['寧可', '宁可'],
    ['妳', '你'],
    ['⼤⼈', '大人'],
  ])('%s is %s', (written, lemma) => {
    expect(lemmaOf(written)).toBe(lemma);
    expect(lemmaOf(lemma)).toBe(lemma);
    expect(lemmas(written).join('')).toBe(lemma);
  });

  test.each(['tw', 'hk'])('every HSK word has one lemma in the characters of %s', (to) => {
    const convert = Converter({ from: 'cn', to });
    expect([...hsk.keys()].filter((word) => lemmaOf(convert(word)) !== word)).toEqual([]);
  });
});

describe('offsets', () => {
  test('a word reaches over line ends, invisible characters and letter spacing', () => {
    expect(spans('😀图书\n馆，学\u200b习，汉 语，𠮷')).toEqual(['图书\n馆', '学\u200b习', '汉 语', '𠮷']);
    expect(analyze('圖 書 館')).toMatchObject([{ form: '圖書館', lemma: '图书馆' }]);
  });

  test('spaces part the items of a menu', () => {
    expect(spans('中国 人民 体育 场地')).toEqual(['中国', '人民', '体育', '场地']);
  });

  const piece = fc.constantFrom(
    ...'我们 學習 王 斯 图书馆 三 万 𠮷 😀 a 7 · ， \u200b \n \ud800 \ufe00'.split(' '),
    ' ',
  );
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));

  test('words are in order, and hold every character that is not a numeral, exactly', () => {
    fc.assert(
      fc.property(text, (passage) => {
        let [end, between] = [0, ''];
        for (const word of analyze(passage)) {
          expect(word.start).toBeGreaterThanOrEqual(end);
          const span = passage.slice(word.start, word.end);
          expect(span).toMatch(/^\p{Script=Han}(?:.*\p{Script=Han})?$/su);
          expect(span.replace(/\P{Script=Han}/gu, '')).toBe(word.form);
          between += passage.slice(end, word.start);
          end = word.end;
        }
        expect((between + passage.slice(end)).replace(/[三万]/g, '')).not.toMatch(/\p{Script=Han}/u);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('an invisible character or a line end between any two characters changes no word', () => {
    const sentence = '记者王晓萌在图书馆里采访了两千名学生';
    const cut = fc.integer({ min: 1, max: sentence.length - 1 });
    fc.assert(
      fc.property(cut, fc.constantFrom('\u200b', '\u00ad', '\n', '\r\n'), (at, gap) => {
        expect(lemmas(sentence.slice(0, at) + gap + sentence.slice(at))).toEqual(lemmas(sentence));
      }),
      { seed: 1 },
    );
  });
});

describe('levels', () => {
  test('each HSK word is first known at its own level', () => {
    const levelOf = (word) => descriptor.levels.findIndex((level) => lexicon.rank(word) <= level.vocabularySize) + 1;
    const misplaced = [...hsk].filter(([word, level]) => levelOf(word) !== level && names(word).length === 0);
    expect(misplaced).toEqual([]);
  });

  test('everyday words and plain compounds are known, though no list has them', () => {
    expect(marked('他们今年每天都在这个书店看书，星期三买了两本。', 2)).toEqual([]);
    expect(marked('运动员们冬天也去河边弹琴，钢琴声很好听。', 4)).not.toContain('钢琴');
    expect(marked('小路蜿蜒，树影斑驳。', 6)).toEqual(expect.arrayContaining(['蜿蜒', '斑驳']));
  });

  test('only a plain compound has parts', () => {
    expect(lexicon.parts('车门')).toEqual(['车', '门']);
    expect(lexicon.parts('十二月')).toEqual(['月']);
    for (const opaque of ['东西', '马虎', '吃醋', '画蛇添足']) expect(lexicon.parts(opaque)).toEqual([]);
  });
});

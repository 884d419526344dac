/** Tells CC-CEDICT's names from the other words that it writes with a capital, such as 英语, 春节 and 星期一. */
import type { CedictEntry } from './sources';

const VOCABULARY_SHAPE =
  /^(?:星期|礼拜|周.$|.{1,2}[部党军会院社]$)|(?:[语文话字节教徒元币镑金月剧菜式裔侨方历病症奖]|主义|[^大中小]学|联网)$/;
const NAME_GLOSS = /\((?:c\. )?\d{3,4}|\bname\b|\b(?:county|district|city|town|township|capital|province)\b/i;
/** Capitalised words that no rule tells from names. */
const VOCABULARY = new Set(
  '上帝 别提 大雪 北半球 南半球 山下 中国画 西方人 二战 一战 华人 穆斯林 奥运 圣经 圣诞 国庆 元旦 联合国 世界杯 人大 政协 摄氏 银河 天皇 大桥 时报 邮报'.split(
    ' ',
  ),
);
/** Words that also have a plain sense, which is much the rarer. */
const NAMES = new Set(
  '三星 马克 卡拉 麦克 波音 阿拉 地中海 京都 波特 大理 牛顿 贝克 海口 开封 包头 成龙 特斯拉 玛格丽特 歌德 庄子 韦伯 高斯 故宫 红海 福田 宝马 明朝'.split(
    ' ',
  ),
);
/** Characters that stand alone as surnames or countries far more often than in their own senses. */
const LONE_NAMES =
  '李刘陈杨赵吴郑冯蒋沈韩朱秦吕孔曹魏姜谢邹苏潘葛范彭鲁韦袁唐薛贾邓郭徐宋卢蔡董萧杜崔姚谭廖孟侯邵汪俄欧澳英闽蜀粤沪浙赣鄂豫冀皖滇黔湘';

export const isCapitalised = (entry: CedictEntry): boolean => /^[A-Z]/.test(entry.pinyin);

export function isName(lemma: string, entries: CedictEntry[], tag: string | undefined, inHsk: boolean): boolean {
  if (lemma.length === 1) return !inHsk && LONE_NAMES.includes(lemma);
  if (NAMES.has(lemma)) return true;
  if (!entries.length || !entries.every(isCapitalised) || VOCABULARY.has(lemma)) return false;
  const gloss = entries[0]!.english[0]!;
  if (inHsk) return tag === 'ns';
  if (NAME_GLOSS.test(gloss)) return true;
  return (
    !VOCABULARY_SHAPE.test(lemma) &&
    !/^(?!the |abbr|see |\(|old |former|ancient|\w+ variant|variant)[a-z][^A-Z]*$/.test(gloss)
  );
}

/** Picks the reading of a word that fits its sentence. */

/** One way to say a word. `traditional` is empty where it is the lemma; `side` senses are surnames and the like. */
export type Reading = [pinyin: string, traditional: string, senses: string[], side: string[], measureWords: string];

/** A reading applies if the folded text before the word ends as `before` does, or the text after starts as `after`. */
interface Cue {
  pinyin: string;
  before?: RegExp;
  after?: RegExp;
}

const DEGREE = /(?:[很太最更真较越挺]|非常|这么|那么|多么|特别)$/;

/** For the common words with several readings. The first cue that fits decides, and with none the usual reading does. */
const CUES: Record<string, Cue[]> = {
  得: [
    { pinyin: 'de2', after: /^(?:了|[\d一二两三四五六七八九十]+[分票]|奖|病|第)/ },
    { pinyin: 'dei3', before: /(?:^|[我你他她们咱就还也都总可必，。！？])$/ },
  ],
  地: [
    { pinyin: 'di4', before: /[的在到块片各两此该等之一扫种满落]$|^$|[，。]$/, after: /^(?:[的上下里，。、！？]|$)/ },
    { pinyin: 'de5', before: /\p{Script=Han}{2}$/u },
  ],
  长: [
    { pinyin: 'chang2', before: DEGREE, after: /^[\d约达一二两三四五六七八九十]/ },
    { pinyin: 'zhang3', before: /[部局市县省村校院队组厅处科所站会长书理事官]$/, after: /^[得大出成满高胖着在]/ },
  ],
  还: [
    {
      pinyin: 'huan2',
      before: /(?:[归偿]|把[钱书]|有借有)$/,
      after: /^(?:[给钱书债款清]|了(?!解)|[我你他她]?[。！？，吧]|$)/u,
    },
  ],
  行: [{ pinyin: 'hang2', before: /[\d一二两三四五六七八九十几每这那各本该]\s?$/ }],
  只: [
    { pinyin: 'zhi1', before: /[\d一二两三四五六七八九十百千万几每哪]\s?$/, after: /^[小大]?[猫狗鸟鸡鸭羊手脚眼船]/ },
  ],
  为: [
    { pinyin: 'wei2', before: /(?:[称分改选定列变译名约多较最尤]|以\p{Script=Han}{1,10})$/u, after: /^\s?\d/ },
    {
      pinyin: 'wei4',
      before: /(?:[我你他她们在要来会能也都是]|能够|可以|正)$/,
      after: /^(?:[我你您他她此]|大家|自己|[^，。]{1,14}(?:而|服务|提供|做|准备|感到|带来|创造|作出|加油|担心|奠定))/,
    },
  ],
  了: [{ pinyin: 'liao3', before: /(?:\p{Script=Han}不|[受做吃管去走用办治救帮忍]得)$/u }],
  过: [{ pinyin: 'guo5', before: /[见看听去来吃喝说做学读写想有到用试玩住当生任]$/ }],
  儿: [{ pinyin: 'er2', before: /[无生养我]$/ }],
  着: [{ pinyin: 'zhao2', before: /(?:[睡猜]|[找买睡够点][得不])$/, after: /^[了火]/ }],
  种: [
    { pinyin: 'zhong3', before: /[\d一二两三四五六七八九十几这那每哪各多某]\s?$/ },
    { pinyin: 'zhong4', after: /^[了着过在下上花树菜地田]/ },
  ],
  干: [{ pinyin: 'gan1', before: /[很太晒擦吹烘风变喝口]$/, after: /^(?:[的透]|衣服|毛巾)/ }],
  重: [
    { pinyin: 'zhong4', before: DEGREE },
    { pinyin: 'chong2', after: /^[新写做来建修开回读看拍试发]/ },
  ],
  数: [{ pinyin: 'shu3', before: /数一?$/, after: /^(?:[了着到钱]|一[数下]|不[清过])/ }],
  倒: [
    { pinyin: 'dao4', after: /^(?:[是水茶酒入进也]|垃圾|一?杯|过来|觉得|不)/ },
    { pinyin: 'dao3', before: /./ },
  ],
  教: [{ pinyin: 'jiao4', before: /[信该此宗]$/ }],
  空: [{ pinyin: 'kong4', before: /[有没抽]$/, after: /^[出儿]/ }],
  弹: [{ pinyin: 'tan2', after: /^(?:[了着得起出琴]|钢琴|吉他)/ }],
  背: [{ pinyin: 'bei1', after: /^(?:[着起]|书包|行李)/ }],
  量: [{ pinyin: 'liang2', after: /^(?:了|一[下量]|体温|血压)/ }],
  调: [{ pinyin: 'tiao2', after: /^[高低好大小成至一]/ }],
  转: [{ pinyin: 'zhuan4', after: /^(?:了?[一两几][圈转]|圈|来转去)/ }],
  系: [{ pinyin: 'ji4', after: /^(?:[上好着紧]|领带|鞋带|安全带)/ }],
  发: [{ pinyin: 'fa4', before: /[白黑金长短卷秀]$/ }],
};

/** `readings` has the usual one first. `written` is the word as the text has it. */
export function readingInContext(
  readings: Reading[],
  lemma: string,
  written: string,
  before: string,
  after: string,
): Reading {
  // A traditional character that only some readings have settles much: 髮 or 發, 隻 or 只.
  const spelled = readings.filter(([, traditional]) => traditional === written);
  const candidates = spelled.length ? spelled : readings;
  for (const cue of Object.hasOwn(CUES, lemma) ? CUES[lemma]! : []) {
    const reading = candidates.find(([pinyin]) => pinyin === cue.pinyin);
    if (reading && (cue.before?.test(before) || cue.after?.test(after))) return reading;
  }
  return candidates[0]!;
}

/**
 * Names that no list holds, told by their characters and their neighbours. A cost is minus log10 of a chance, as a
 * word's is, so the segmenter takes a name only where that explains the text better than words do.
 */
import type { Characters } from './characters';
import type { Run } from './runs';

type Offer = (end: number, cost: number) => void;

/** What each kind of name costs before its characters. */
const PERSON_COSTS = [Infinity, 2.6, 1.7];
const FOREIGN_COST = 3.3;
const PLACE_COST = 3.9;
const SHORT_PLACE_COST = 2;
const TITLED_SURNAME_COST = 1.5;
const FAMILIAR_COST = 3.6;
const COMMON_SURNAME_COST = 2.1;
/** The list that surnames were counted in holds many false names, which flatten the counts. */
const SURNAME_SHARPNESS = 1.4;
/** Taken off for a word beside it that tends to stand beside names, and for the dot between parts of a foreign name. */
const CUE_BONUS = 0.8;
const DOT_BONUS = 3;
const LONGEST_FOREIGN_NAME = 9;

export const PLACE_ENDINGS = '省市县区镇乡村州郡街路河江湖山岛湾港寺站';
const DOTS = '·•‧・．';
export const DOUBLE_SURNAMES =
  /^(?:欧阳|司马|诸葛|上官|司徒|夏侯|皇甫|令狐|慕容|尉迟|长孙|公孙|宇文|南宫|端木|耶律|呼延|完颜|拓跋)/;
const TITLES = '先生|女士|小姐|太太|夫人|老师|教授|医生|大夫|博士|经理|主任|校长|师傅|阿姨|叔叔|同志|律师|老板|将军';
const TITLE_NEXT = new RegExp(`^(?:${TITLES}|[某氏姓])`);
const CUE_BEFORE = new RegExp(`(?:${TITLES}|记者|主席|总理|总统|书记|作者|编辑|导演|演员|作家|委员|[长叫、])$`);
const CUE_AFTER = new RegExp(`^(?:${TITLES}|表示|认为|介绍|指出|告诉|[说等摄、（(])`);

export function offerNames(run: Run, start: number, characters: Characters, offer: Offer): void {
  offerPeople(run, start, characters, offer);
  offerForeignNames(run, start, characters, offer);

  const { key } = run;
  let cost = PLACE_COST;
  for (let end = start + 1; end <= start + 3 && end < key.length; end++) {
    cost += characters.cost('place', key.charCodeAt(end - 1));
    if (PLACE_ENDINGS.includes(key[end]!)) offer(end + 1, end === start + 1 ? cost + SHORT_PLACE_COST : cost);
  }
}

function cueBonus({ key, before, after }: Run, start: number, end: number): number {
  const cuedBefore = CUE_BEFORE.test(start ? key.slice(Math.max(0, start - 2), start) : before);
  const cuedAfter = CUE_AFTER.test(end < key.length ? key.slice(end, end + 2) : after);
  return CUE_BONUS * (Number(cuedBefore) + Number(cuedAfter));
}

function offerPeople(run: Run, start: number, characters: Characters, offer: Offer): void {
  const { key } = run;
  // 小王 and 老张, with common surnames only: 小鱼 is a small fish.
  if (key[start] === '小' || key[start] === '老') {
    const surname = characters.cost('surname', key.charCodeAt(start + 1));
    if (surname < COMMON_SURNAME_COST) offer(start + 2, FAMILIAR_COST + surname);
  }
  let cost = characters.cost('surname', key.charCodeAt(start)) * SURNAME_SHARPNESS;
  if (cost === Infinity) return;
  let given = start + 1;
  if (TITLE_NEXT.test(key.slice(given, given + 2))) offer(given, TITLED_SURNAME_COST + cost);
  if (DOUBLE_SURNAMES.test(key.slice(start, start + 2))) given++;
  for (let end = given + 1; end <= given + 2 && end <= key.length; end++) {
    cost += characters.cost('given', key.charCodeAt(end - 1));
    if (cost < Infinity) offer(end, PERSON_COSTS[end - given]! + cost - cueBonus(run, start, end));
  }
}

function offerForeignNames(run: Run, start: number, characters: Characters, offer: Offer): void {
  const { key, before, after } = run;
  let cost = FOREIGN_COST - (start === 0 && before && DOTS.includes(before) ? DOT_BONUS : 0);
  for (let end = start + 1; end <= Math.min(key.length, start + LONGEST_FOREIGN_NAME); end++) {
    cost += characters.cost('foreign', key.charCodeAt(end - 1));
    if (cost === Infinity) return;
    if (end === start + 1) continue;
    offer(end, cost - (end === key.length && after && DOTS.includes(after) ? DOT_BONUS : 0));
  }
}

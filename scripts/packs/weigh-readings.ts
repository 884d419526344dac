/** Estimates, with no tagged text, how a form's frequency divides among its readings. */
import { encodeReading } from '../../lib/language/alphabetic/form-record';
import type { WeightedReading } from './word-list';

const ROUNDS = 12;
/** What a form that the frequency list lacks is taken to have, in a billion words. */
const UNSEEN_USES = 3;

/**
 * A reading's uses are modelled as its lemma's frequency times the share that its inflection usually takes, and both
 * are fitted by expectation maximisation. So `casa` is seldom from `casar`, because that verb's other forms are rare.
 */
export function weighReadings(readings: Map<string, WeightedReading[]>, frequencies: Map<string, number>): void {
  type Factor = { value: number; assigned: number; exposure: number };
  const factors = new Map<string, Factor>();
  const factor = (key: string): Factor =>
    factors.get(key) ?? factors.set(key, { value: 1, assigned: 0, exposure: 0 }).get(key)!;
  const forms = [...readings].map(([form, ofForm]) => ({
    uses: frequencies.has(form) ? 10 ** frequencies.get(form)! : UNSEEN_USES,
    cells: ofForm.map((reading) => ({
      reading,
      prior: reading.weight,
      lemma: factor(`${reading.pos} ${reading.lemma}`),
      inflection: factor(form.slice(form.length - cutBy(form, reading)) + encodeReading(form, reading)),
    })),
  }));

  for (let round = 0; round < ROUNDS * 2; round++) {
    const [fitted, fixed] = round % 2 ? (['inflection', 'lemma'] as const) : (['lemma', 'inflection'] as const);
    for (const { uses, cells } of forms) {
      let total = 0;
      for (const cell of cells) total += cell.reading.weight = cell.prior * cell.lemma.value * cell.inflection.value;
      for (const cell of cells) {
        // Inflections are fitted with every lemma counting alike, or the few commonest would decide them.
        const scale = fitted === 'inflection' ? 1 / cell.lemma.value : 1;
        cell[fitted].assigned += (scale * uses * cell.reading.weight) / total;
        cell[fitted].exposure += scale * cell[fixed].value;
      }
    }
    for (const one of factors.values()) {
      if (one.exposure) one.value = one.assigned / one.exposure + 1e-9;
      one.assigned = one.exposure = 0;
    }
  }
  // The fit soon makes up for a prior, which matters most where frequencies cannot decide.
  for (const { cells } of forms) for (const { reading, prior } of cells) reading.weight *= prior;
}

function cutBy(form: string, reading: WeightedReading): number {
  return parseInt(encodeReading(form, reading).slice(1)) || 0;
}

/** Facts about single characters, as flat arrays that are used straight from their bytes. */

export const NAME_ROLES = ['surname', 'given', 'foreign', 'place'] as const;
export type NameRole = (typeof NAME_ROLES)[number];

/** From the radicals, which PDFs often give in place of characters, to the end of the compatibility ideographs. */
export const FIRST_UNIT = 0x2e80;
export const UNIT_COUNT = 0xfb00 - FIRST_UNIT;
const COST_STEPS = 25;

export class Characters {
  private readonly folds: Uint16Array;
  private readonly costs: Record<NameRole, Uint8Array>;

  constructor(buffer: ArrayBuffer) {
    this.folds = new Uint16Array(buffer, 0, UNIT_COUNT);
    const column = (role: NameRole): Uint8Array =>
      new Uint8Array(buffer, UNIT_COUNT * (2 + NAME_ROLES.indexOf(role)), UNIT_COUNT);
    this.costs = {
      surname: column('surname'),
      given: column('given'),
      foreign: column('foreign'),
      place: column('place'),
    };
  }

  static encode(folds: Map<string, string>, costs: Record<NameRole, Map<string, number>>): Uint8Array {
    const buffer = new ArrayBuffer(UNIT_COUNT * (2 + NAME_ROLES.length));
    const characters = new Characters(buffer);
    for (const [from, to] of folds) characters.folds[from.charCodeAt(0) - FIRST_UNIT] = to.charCodeAt(0);
    for (const role of NAME_ROLES) {
      for (const [character, cost] of costs[role]) {
        characters.costs[role][character.charCodeAt(0) - FIRST_UNIT] = Math.round(cost * COST_STEPS);
      }
    }
    return new Uint8Array(buffer);
  }

  /**
   * One code unit for all the ways to write a character, nearly always the simplified one. Words are looked up by their
   * folded spelling, their key, so a text is cut in the same places in either script.
   */
  foldUnit(unit: number): number {
    return unit >= FIRST_UNIT && unit < FIRST_UNIT + UNIT_COUNT ? this.folds[unit - FIRST_UNIT] || unit : unit;
  }

  fold(text: string): string {
    let key = '';
    for (let i = 0; i < text.length; i++) key += String.fromCharCode(this.foldUnit(text.charCodeAt(i)));
    return key;
  }

  /** Minus log10 of the chance that a name has this folded character in this role. */
  cost(role: NameRole, unit: number): number {
    return unit >= FIRST_UNIT && unit < FIRST_UNIT + UNIT_COUNT
      ? this.costs[role][unit - FIRST_UNIT]! / COST_STEPS || Infinity
      : Infinity;
  }
}

/** What a pack says about one written form, and how that is stored as a table's value. */
import { PARTS_OF_SPEECH, type PartOfSpeech } from '../contract';

export interface Reading {
  lemma: string;
  pos: PartOfSpeech;
}

const NAME_USES = [undefined, 'sometimes', 'mostly'] as const;

export interface FormRecord {
  zipf: number;
  /** How often it is a name, as opposed to a word: `Mark` sometimes, `Smith` and `Paris` mostly. */
  name: (typeof NAME_USES)[number];
  /** The likeliest first. None for a name, or for a string that only the frequency list has. */
  readings: Reading[];
}

const POS_LETTERS = 'NVJRX';
/** In place of N, for a noun whose lemma has a capital. */
const CAPITAL_NOUN = 'C';

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A part of speech, how many characters to cut from the form's end, and what to add: `V3y` for `tried`. */
export function encodeReading(form: string, reading: Reading): string {
  const lemma = reading.lemma.toLowerCase();
  const letter = lemma === reading.lemma ? POS_LETTERS[PARTS_OF_SPEECH.indexOf(reading.pos)] : CAPITAL_NOUN;
  let shared = 0;
  while (shared < form.length && form[shared] === lemma[shared]) shared++;
  return `${letter}${form.length - shared || ''}${lemma.slice(shared)}`;
}

export function decodeReadings(form: string, encoded: string): Reading[] {
  const readings: Reading[] = [];
  const pattern = /([A-Z])(\d*)([^A-Z]*)/g;
  for (let match; (match = pattern.exec(encoded));) {
    const lemma = form.slice(0, form.length - Number(match[2])) + match[3];
    if (match[1] === CAPITAL_NOUN) readings.push({ lemma: capitalised(lemma), pos: 'noun' });
    else readings.push({ lemma, pos: PARTS_OF_SPEECH[POS_LETTERS.indexOf(match[1]!)]! });
  }
  return readings;
}

/** Three digits of frequency, a star for a name or two if it mostly is, then the readings. */
export function encodeRecord(form: string, { zipf, name, readings }: FormRecord): string {
  const frequency = String(Math.round(zipf * 100)).padStart(3, '0');
  return (
    frequency + '*'.repeat(NAME_USES.indexOf(name)) + readings.map((reading) => encodeReading(form, reading)).join('')
  );
}

export function decodeRecord(form: string, encoded: string): FormRecord {
  const name = NAME_USES[Number(encoded[3] === '*') + Number(encoded[4] === '*')];
  return { zipf: Number(encoded.slice(0, 3)) / 100, name, readings: decodeReadings(form, encoded) };
}

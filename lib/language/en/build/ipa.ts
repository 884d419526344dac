/** ARPAbet sounds that IPA does not write with the same letter in lower case. */
const IPA = new Map(
  `AA:ɑ AE:æ AH:ʌ AH0:ə AO:ɔ AW:aʊ AY:aɪ EH:ɛ ER:ɝ ER0:ɚ EY:eɪ IH:ɪ IY:i OW:oʊ OY:ɔɪ UH:ʊ UW:u
  CH:tʃ DH:ð G:ɡ HH:h JH:dʒ NG:ŋ SH:ʃ TH:θ Y:j ZH:ʒ`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
/** The consonants that can open a syllable together. ARPAbet marks stress on the vowel, IPA before these. */
const ONSET = /(?:s[ptk]r|s[pk][ljw]|s[ptkmnlwf]|[pbkɡf][lrj]|[tdθʃ]r|[tdkɡ]w|[mvh]j|tʃ|dʒ|[^ŋ])?$/;

export function toIpa(arpabet: string): string {
  const sounds = arpabet.replace(/ #.*/, '').split(' ');
  const syllables = sounds.filter((sound) => /\d/.test(sound)).length;
  let written = '';
  let consonants = '';
  for (const sound of sounds) {
    const [, name = '', stress] = /^(\D+)(\d)?/.exec(sound)!;
    const symbol = IPA.get(sound) ?? IPA.get(name) ?? name.toLowerCase();
    if (!stress) {
      consonants += symbol;
      continue;
    }
    const mark = syllables > 1 ? ['', 'ˈ', 'ˌ'][Number(stress)] : '';
    const onset = written ? consonants.search(ONSET) : 0;
    written += consonants.slice(0, onset) + mark + consonants.slice(onset) + symbol;
    consonants = '';
  }
  return written + consonants;
}

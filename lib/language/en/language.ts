import { AlphabeticLanguage } from '../alphabetic/analyser';
import { WordList } from '../alphabetic/word-list';
import type { Language, ReadPack } from '../contract';

export async function loadEnglish(read: ReadPack): Promise<Language> {
  return new AlphabeticLanguage(await WordList.open(read), { clitics: new Set(['s', 're', 've', 'll', 'd', 'm']) });
}

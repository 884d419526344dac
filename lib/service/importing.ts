/** The part of an import that needs the languages or the database. The dashboard reads the file. */
import { lemmasOf, likeliestLanguage } from '../exchange/import/lemmas';
import type { Language } from '../language/contract';
import type { exchangeMessages } from '../platform/messages/exchange';
import { loadCorrections } from '../store/corrections';
import { loadLanguageSettings } from '../store/settings';
import { readAllRows } from '../store/word-rows';
import { saveImport } from '../store/words';
import type { Handlers } from './dispatch';
import { library } from './studies';
import { announce } from './words';

type ImportMessages = Record<Extract<keyof typeof exchangeMessages, `import.${string}`>, unknown>;

export const importHandlers: Handlers<ImportMessages> = {
  async 'import.language'({ words }) {
    const [all, learned] = [new Map<string, Language>(), new Set<string>()];
    for (const descriptor of library.descriptors) {
      all.set(descriptor.code, await library.language(descriptor.code));
      if ((await loadLanguageSettings(descriptor)).learning) learned.add(descriptor.code);
    }
    return (
      likeliestLanguage(words, all) ?? likeliestLanguage(words, new Map([...all].filter(([code]) => learned.has(code))))
    );
  },

  async 'import.lemmas'({ language, words }) {
    const [loaded, corrections] = await Promise.all([library.language(language), loadCorrections(language)]);
    return lemmasOf(words, library.descriptor(language), loaded, corrections);
  },

  async 'import.stored'({ language }) {
    const rows = await readAllRows(library.descriptor(language).code);
    return rows.map(({ lemma, status, editedAt, imported, meaning, encounter }) => [
      lemma,
      { status, editedAt, imported, meaning, encounter: encounter && true },
    ]);
  },

  async 'import.apply'({ words, overrule }) {
    for (const code of new Set(words.map(({ language }) => language))) library.descriptor(code);
    const { edit, saved } = await saveImport(words, overrule);
    await announce(saved);
    return { edit, count: saved.length };
  },
};

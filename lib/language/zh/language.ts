import type { Language, Lexicon, Occurrence, ReadPack } from '../contract';
import { Table } from '../table';
import { Characters } from './characters';
import { mendNames } from './mend-names';
import { findRuns, NOT_WRITTEN } from './runs';
import { NUMBER, segment, UNLISTED_NAME } from './segment';
import { WordTree, type Word } from './word-tree';

export async function loadLanguage(read: ReadPack): Promise<Language> {
  const [words, characterFacts, spellings, ranked] = await Promise.all([
    read('words.bin'),
    read('characters.bin'),
    read('lemmas.bin'),
    read('ranked.txt'),
  ]);
  const tree = new WordTree(words);
  const characters = new Characters(characterFacts);
  const lemmasByKey = new Table(spellings);

  const find = (form: string): Word | undefined => tree.find(characters.fold(form));
  const lemmaOfKey = (key: string, word: Word | undefined): string => (word?.respelled ? lemmasByKey.get(key)! : key);

  function lemmaOf(typed: string): string {
    const key = characters.fold(typed.normalize('NFKC').replace(NOT_WRITTEN, '').toLowerCase());
    return lemmaOfKey(key, tree.find(key));
  }

  function analyze(passage: string): Occurrence[] {
    const occurrences: Occurrence[] = [];
    for (const run of findRuns(passage, characters)) {
      for (const { start, end, kind } of mendNames(segment(run, tree, characters), run.key, tree, characters)) {
        if (kind === NUMBER) continue;
        const word = kind > 0 ? tree.word(kind) : undefined;
        occurrences.push({
          start: run.offsets[start]!,
          end: run.offsets[end - 1]! + 1,
          form: run.written.slice(start, end).normalize('NFKC'),
          lemma: lemmaOfKey(run.key.slice(start, end), word),
          pos: word?.pos ?? 'noun',
          name: word?.name ?? kind === UNLISTED_NAME,
        });
      }
    }
    return occurrences;
  }

  const lexicon: Lexicon = {
    rank: (lemma) => find(lemma)?.rank || Infinity,
    lemmas: () => new TextDecoder().decode(ranked).split('\n'),
    frequency: (form) => find(form)?.zipf ?? 0,
    isWord: (form) => find(form) !== undefined,
    parts(lemma) {
      const joint = find(lemma)?.joint;
      if (!joint) return [];
      // A part that is a name or a number needs no learning.
      const parts = [lemma.slice(0, joint), lemma.slice(joint)].filter((part) => find(part)?.name === false);
      return [...new Set(parts.map(lemmaOf))];
    },
  };
  return { lexicon, analyze, lemmaOf };
}

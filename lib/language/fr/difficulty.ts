import { byAffixes, type DifficultySource } from '../../../scripts/packs/traits/measures';

export function difficultySource(): DifficultySource {
  return {
    bases: byAffixes([
      [/(?<=.{4})ement$/, 'e', '', 'er'],
      [/(?<=.{4})(?:ation|age|able|eur|ant|é)$/, 'er'],
      [/(?<=.{4})(?:ité|isme|iste|esse)$/, '', 'e'],
      [/^(?:dés|dé|in|im|anti)(?=.{6})/, ''],
    ]),
  };
}

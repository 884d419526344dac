export const dictionariesStores = {
  notes: '[language+lemma]',
  dictionaries: '++id, language',
  dictionaryBuckets: '[dictionary+bucket]',
  onlineReplies: '[service+language+word], fetchedAt',
};

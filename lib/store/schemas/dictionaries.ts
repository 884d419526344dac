export const dictionariesStores = {};

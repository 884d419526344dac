export const readingListStores = { texts: '[language+url], url' };

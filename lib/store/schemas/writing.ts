export const writingStores = {};

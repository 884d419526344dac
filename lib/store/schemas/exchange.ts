export const exchangeStores = {};

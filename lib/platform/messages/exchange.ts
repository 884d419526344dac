export const exchangeMessages = {};

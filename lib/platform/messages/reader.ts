export const readerMessages = {};

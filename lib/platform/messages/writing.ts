export const writingMessages = {};

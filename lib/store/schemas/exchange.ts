export const exchangeStores = {
  wordBlocks: '[language+block]',
  /** Holds one row from the first opening on, so a database without it is new or has been lost. */
  opened: '',
};

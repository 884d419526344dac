/** The reader holds a whole file in memory, twice while it downloads. */
export const MAX_PDF_BYTES = 500_000_000;

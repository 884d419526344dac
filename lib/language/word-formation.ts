/** What a lexicon may know of how its words are formed. The model uses it to reason from the user's own words. */
export interface WordFormation {
  /** The lemmas that this one is formed from by one affix that keeps their meaning. */
  bases?(lemma: string): string[];
  /** The antonym that a verb or adjective shows in its spelling: `specific` for `nonspecific`, nothing for `obtuse`. */
  opposite?(lemma: string): string | undefined;
}

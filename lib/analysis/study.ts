import type { Language } from '../language/contract';
import type { Learner } from '../learner/learner';
import type { Corrections } from './corrections';

/** One language as one user learns it. */
export interface Study {
  code: string;
  language: Language;
  corrections: Corrections;
  learner: Learner;
}

/** Resolves to nothing for a language that the user is not learning, and loads nothing for it. */
export type Studies = (code: string) => Promise<Study | undefined>;

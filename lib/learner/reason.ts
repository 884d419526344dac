import type { Status } from './status';
import type { Kin } from './writing/kin';

/** Why a word is or is not marked. `describeReason` in lib/ui/reasons.ts puts it into words. */
export type Reason =
  /** `at` is filled in from the store, by `reasonFor` in lib/service/model.ts. */
  | { kind: 'stated'; status: Status; at?: number }
  | { kind: 'name' }
  | { kind: 'written'; count: number }
  | { kind: 'written-level' }
  | Kin
  | { kind: 'answered' | 'left-alone'; known: boolean }
  /** The plain model: within the chosen level, or beyond it. */
  | { kind: 'level'; known: boolean }
  | { kind: 'common' | 'familiar'; known: boolean }
  | { kind: 'listed'; known: boolean }
  | { kind: 'unlisted' }
  | { kind: 'parts'; parts: string[] }
  | { kind: 'family'; base: string; known: boolean }
  | { kind: 'cognate'; word: string; language: string }
  | { kind: 'irregular'; lemma: string };

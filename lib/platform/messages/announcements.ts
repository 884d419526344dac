/** What the background and the popup send to tabs and to the offscreen document. */
import type { MainText, Measurement } from '../../analysis/measure';
import type { Problem } from '../../analysis/problem';
import type { Mark } from '../../learner/status';
import type { FrameArea } from '../../sources/dom/screen-scan';
import type { FrameIdentity, ParentRequest } from './frames';

export interface MarkChange {
  language: string;
  lemma: string;
  mark: Mark;
}

export type Shortcut = 'next-word' | 'previous-word' | 'toggle-word' | 'know-the-rest';

/** Every frame of the tab hears these. One that has nothing to say returns undefined, and lets another reply. */
export interface TabMessages {
  'marks.changed'(body: { changes: MarkChange[] }): void;
  /** Settings, corrections or many words have changed, so verdicts that the tab holds are out of date. */
  'marks.outdated'(body: object): void;
  /** The user has acted, and passages that were held back can be asked for again. */
  'marks.released'(body: object): void;
  shortcut(body: { name: Shortcut }): void;
  /** From the popup, which has the keyboard. It is sent to the frame with the main text, or else meant for the reader. */
  'marks.knowTheRest'(body: { inReader: boolean }): void;
  'marks.held'(body: object): void;
  'parent.moved'(body: object): void;
  'child.asksArea'(body: FrameIdentity): FrameArea;
  'child.asksOverlay'(body: ParentRequest): boolean;
  /** Answered by the PDF reader. A web page is measured from its HTML instead. */
  'text.measure'(body: object): Measurement;
  /** The PDF reader's whole text. */
  'text.read'(body: object): Extraction;
}

export type Extraction = MainText | { problem: Problem };

export interface OffscreenMessages {
  'page.extract'(body: {
    source: string;
    isPlainText: boolean;
    showsPassword?: boolean;
  }): Extraction & { walled?: boolean };
  'url.extract'(body: { url: string; redirect: 'follow' | 'manual' }): Extraction;
}

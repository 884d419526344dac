import { dayOf } from '../i18n/formats';
import type { Reason } from '../learner/reason';
import type { Status } from '../learner/status';
import { counted } from './wording';

const STATEMENTS: Record<Status, string> = {
  known: 'You marked it as known',
  learning: 'You started learning it',
  ignored: 'You chose to ignore it',
  name: 'You marked it as a name',
};

/** The one place where the reason for a verdict is put into words. */
export function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'stated':
      return STATEMENTS[reason.status] + (reason.at ? ` on ${dayOf(reason.at)}` : '');
    case 'name':
      return 'It looks like a name';
    case 'written':
      return `You used it ${reason.count === 1 ? 'once' : counted(reason.count, 'time')} in your own writing`;
    case 'written-level':
      return 'Within the level of your own writing';
    case 'written-relative':
      return `Related to “${reason.word}”, which you used in your own writing`;
    case 'written-piece':
      return `It looks like a piece of “${reason.word}”, which you used in your own writing`;
    case 'opposite':
      return `The opposite of “${reason.word}”, which you know`;
    case 'answered':
      return `You ${reason.known ? 'knew' : 'did not know'} it in the placement test`;
    case 'left-alone':
      return reason.known ? 'You have read past it without a click' : 'You have left its mark in place before';
    case 'level':
      return `${reason.known ? 'Within' : 'Beyond'} the level that you chose`;
    case 'common':
      return reason.known ? 'As common as other words you know' : 'Rarer than most words you know';
    case 'familiar':
      return reason.known ? 'Not frequent, but learners meet it early' : 'Fairly frequent, but learners find it hard';
    case 'listed':
      return reason.known ? 'In the word lists up to your level' : 'In the word list of a higher level';
    case 'unlisted':
      return 'Too rare or too new for the word lists';
    case 'parts':
      return `Made of words you know: ${reason.parts.join(' + ')}`;
    case 'family':
      return `It comes from “${reason.base}”, which you ${reason.known ? 'know' : 'are learning'}`;
    case 'cognate':
      return `Close to ${new Intl.DisplayNames('en', { type: 'language' }).of(reason.language)} “${reason.word}”`;
    case 'irregular':
      return `An irregular form of “${reason.lemma}”`;
  }
}

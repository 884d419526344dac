import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import '../../ui/card/word-card.css';
import { Pending } from '../../ui/kit/states';
import { useReply } from '../../ui/kit/use-reply';
import type { Reading } from '../reading';
import type { Choice } from '../words/occurrences';
import { countBefore } from '../words/tally';
import { IconButton } from './icon-button';

/** The card of the word that was chosen in the list, and the stepping through its occurrences. */
export function Chosen({ choice, reading: { words, attempt } }: { choice: Choice; reading: Reading }): VNode {
  const { chosen, notify } = words;
  const card = useReply(() => import('../../ui/card/word-card'), []);
  const { word, nth, page, sighting } = choice;
  return (
    <section class="chosen" aria-label={t('reader.chosen.title')}>
      <div class="stepper">
        <output>{t('reader.chosen.position', { nth: nth + 1, total: countBefore(word, Infinity), page })}</output>
        <IconButton icon="up" label={t('reader.chosen.previous')} onClick={() => attempt(chosen.step(-1))} />
        <IconButton icon="down" label={t('reader.chosen.next')} onClick={() => attempt(chosen.step(1))} />
        <IconButton icon="close" label={t('reader.chosen.close')} onClick={() => chosen.clear()} />
      </div>
      {card.value ? (
        <card.value.WordCard
          key={word.lemma}
          word={sighting}
          onDone={(notice) => {
            chosen.clear();
            notify(notice);
          }}
        />
      ) : (
        <Pending reply={card} />
      )}
    </section>
  );
}

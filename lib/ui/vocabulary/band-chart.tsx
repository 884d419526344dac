import type { VNode } from 'preact';
import { percent } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { Band } from '../../learner/vocabulary';

/** The share known in each band, as bars in a table that a screen reader can read. */
export function BandChart({ title, bands }: { title: string; bands: (Band & { label: string })[] }): VNode {
  return (
    <section class="panel">
      <h2>{title}</h2>
      <table class="bands">
        {bands.map(({ label, words, stated, predicted }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class="bar" title={t('vocabulary.bands.detail', { stated, predicted: Math.round(predicted), words })}>
              <div>
                <span class="stated" style={{ width: `${(100 * stated) / words}%` }} />
                <span class="predicted" style={{ width: `${(100 * predicted) / words}%` }} />
              </div>
            </td>
            <td>{percent((stated + predicted) / words, 0)}</td>
          </tr>
        ))}
      </table>
      <p class="key muted">
        <span class="stated" /> {t('vocabulary.bands.stated')} <span class="predicted" />{' '}
        {t('vocabulary.bands.predicted')}
      </p>
    </section>
  );
}

import type { VNode } from 'preact';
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
            <td
              class="bar"
              title={`${stated.toLocaleString()} marked by you and about ${Math.round(predicted).toLocaleString()} predicted, of ${words.toLocaleString()}`}
            >
              <div>
                <span class="stated" style={{ width: `${(100 * stated) / words}%` }} />
                <span class="predicted" style={{ width: `${(100 * predicted) / words}%` }} />
              </div>
            </td>
            <td>{Math.round((100 * (stated + predicted)) / words)}%</td>
          </tr>
        ))}
      </table>
      <p class="key muted">
        <span class="stated" /> Marked by you <span class="predicted" /> Predicted
      </p>
    </section>
  );
}

import type { VNode } from 'preact';
import { locale, number, t } from '../../i18n/messages';
import type { Overview } from '../../platform/messages/model';

const GRID_LINES = 4;

const dateOf = (day: number): string =>
  new Date(day).toLocaleDateString(locale(), { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });

/** The least round step at which the grid reaches `most`. */
function stepFor(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, GRID_LINES) / GRID_LINES));
  return [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].find((factor) => factor * unit * GRID_LINES >= most)! * unit;
}

/** Positions are percentages, so that the chart fills any width and its text keeps its size. */
export function GrowthChart({ history }: Pick<Overview, 'history'>): VNode {
  const [first, last] = [history[0]!, history.at(-1)!];
  const step = stepFor(Math.max(...history.map(({ size }) => size)));
  const x = (day: number): number => (first === last ? 50 : (100 * (day - first.day)) / (last.day - first.day));
  const y = (size: number): number => 100 - (100 * size) / (step * GRID_LINES);
  const line = history.map(({ day, size }) => `${x(day)},${y(size)}`).join(' ');
  const describe = ({ day, size }: typeof first): string => t('vocabulary.growth.point', { size, day: dateOf(day) });
  return (
    <section class="panel">
      <h2>{t('vocabulary.growth.title')}</h2>
      <svg
        class="growth"
        role="img"
        aria-label={
          first === last
            ? describe(last)
            : t('vocabulary.growth.span', { first: describe(first), last: describe(last) })
        }
      >
        {Array.from({ length: GRID_LINES + 1 }, (_, n) => (
          <g key={n}>
            <line x2="100%" y1={`${y(n * step)}%`} y2={`${y(n * step)}%`} />
            <text x="-8" y={`${y(n * step)}%`} dy="4" text-anchor="end">
              {number(n * step)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`${x(first.day)},100 ${line} ${x(last.day)},100`} />
          <polyline points={line} />
        </svg>
        {history.map((point) => (
          <circle
            key={point.day}
            cx={`${x(point.day)}%`}
            cy={`${y(point.size)}%`}
            r="4"
            opacity={Number(point === last)}
          >
            <title>{describe(point)}</title>
          </circle>
        ))}
        {[...new Set([first, last])].map(({ day }, n) => (
          <text
            key={day}
            x={`${x(day)}%`}
            y="100%"
            dy="20"
            text-anchor={first === last ? 'middle' : n ? 'end' : 'start'}
          >
            {dateOf(day)}
          </text>
        ))}
      </svg>
      <p class="key muted">{t(first === last ? 'vocabulary.growth.starts' : 'vocabulary.growth.key')}</p>
    </section>
  );
}

import { elementAt } from '../../sources/dom/flat-tree';
import { primaryLanguage } from '../../sources/language-tag';
import { scrollersOf } from '../scrolling';
import type { Surface } from '../surface';
import { watchFrameAreas } from './frame-areas';
import { PageWatch } from './page-watch';

export const pageSurface: Surface = {
  watch(show, signal, isIdle) {
    const watch = new PageWatch(show, isIdle, signal);
    watchFrameAreas(() => watch.request('movement'), signal);
  },

  advance(direction) {
    return scrollersOf(elementAt(innerWidth / 2, innerHeight / 2)).some((scroller) => {
      const before = scroller.scrollTop;
      scroller.scrollBy({ top: direction * scroller.clientHeight, behavior: 'instant' });
      return scroller.scrollTop !== before;
    });
  },

  source: () => ({ url: location.href, title: document.title }),
  declaredLanguage: () => primaryLanguage(document.documentElement?.lang),
};

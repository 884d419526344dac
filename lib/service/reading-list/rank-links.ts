/** "Rank the links on this page". The last page's results are held in memory until the browser closes. */
import { browser } from 'wxt/browser';
import type { Measurement } from '../../analysis/measure';
import { rankTexts } from '../../analysis/ranking';
import { t } from '../../i18n/messages';
import type { FailedText, RankedLinks, RankedText } from '../../platform/messages/texts';
import { articleLinks, type PageLink } from '../../sources/article-links';
import { saveText } from '../../store/texts';
import { forgetShelf, loadShelf } from '../bookmarks';
import { fetchPolitely } from './polite-fetch';
import { goalIn, rowOf } from './readings';
import { isFetchable, textUrl } from './text-url';

interface Survey {
  pageUrl: string;
  articles: (PageLink & { measurement?: Measurement })[];
  elsewhere: number;
}

const KEY = 'ranked-links';
let current: Survey | undefined;

export function forgetRankedLinks(): void {
  current = undefined;
}

/** Runs in the tab, so it uses nothing from this module. */
function visibleLinks(): PageLink[] {
  return [...document.querySelectorAll<HTMLAnchorElement>('a[href]:not([download], nav a, [role=navigation] a)')]
    .slice(0, 5000)
    .filter((link) => link instanceof HTMLAnchorElement && link.href.length < 2000 && link.checkVisibility())
    .map((link) => {
      // A card's link may wrap its summary too, or lie over the card with no text of its own.
      const title = (link.querySelector<HTMLElement>('h1, h2, h3, h4') ?? link).innerText.trim() || link.ariaLabel;
      return { url: link.href, title: (title ?? '').replace(/\s+/g, ' ').slice(0, 200) };
    });
}

function carryOut(survey: Survey): void {
  current = survey;
  const isCurrent = (): boolean => current === survey;
  for (const article of survey.articles.filter(({ measurement }) => !measurement)) {
    void fetchPolitely({ url: article.url, redirect: 'manual', priority: 1, begin: isCurrent }).then((measurement) => {
      article.measurement = measurement;
      return isCurrent() ? browser.storage.session.set({ [KEY]: survey }) : undefined;
    });
  }
}

async function lastSurvey(): Promise<Survey | undefined> {
  const held = current ?? ((await browser.storage.session.get(KEY))[KEY] as Survey | undefined);
  if (held && !current) carryOut(held);
  return current;
}

export async function fetchLinks(tabId: number): Promise<void> {
  const { url = '', incognito } = await browser.tabs.get(tabId);
  // The requests would leave by the ordinary window's connections and proxy.
  if (incognito) throw new Error(t('refusal.privateLinks'));
  if (!isFetchable(url)) throw new Error(t('refusal.linksOffWeb'));
  const [frame] = await browser.scripting.executeScript({ target: { tabId }, func: visibleLinks });
  const survey = { pageUrl: textUrl(url), ...articleLinks(frame?.result ?? [], url) };
  await browser.storage.session.set({ [KEY]: survey });
  carryOut(survey);
}

export async function rankLinks(tabId: number): Promise<RankedLinks | null> {
  const [{ url = '' }, survey] = await Promise.all([browser.tabs.get(tabId), lastSurvey()]);
  if (survey?.pageUrl !== textUrl(url)) return null;
  const { bookmarks } = await loadShelf();
  const [rows, failed]: [RankedText[], FailedText[]] = [[], []];
  for (const { measurement, ...link } of survey.articles) {
    if (!measurement) continue;
    const listed = { ...link, ticked: bookmarks.has(link.url) };
    if ('problem' in measurement) failed.push({ ...listed, problem: measurement.problem });
    else {
      const { language } = measurement.profile;
      const goal = await goalIn(language);
      if (goal) rows.push(rowOf(listed, measurement.profile, goal));
      else failed.push({ ...listed, problem: { kind: 'other-language', language } });
    }
  }
  const progress = { done: rows.length + failed.length, total: survey.articles.length };
  const fetching = progress.done < progress.total ? progress : null;
  return { ...rankTexts(rows), failed, failedCount: failed.length, fetching, elsewhere: survey.elsewhere };
}

/** What was measured goes into the reading list with the bookmark, so nothing is fetched again. */
export async function bookmarkLink(url: string, bookmarked: boolean): Promise<void> {
  const article = (await lastSurvey())?.articles.find((link) => link.url === url);
  if (!article) throw new Error(t('refusal.linksForgotten'));
  const existing = (await loadShelf()).bookmarks.get(url);
  if (bookmarked && !existing) await browser.bookmarks.create({ url, title: article.title });
  if (!bookmarked && existing) {
    for (const { id } of await browser.bookmarks.search({ url: existing.url })) await browser.bookmarks.remove(id);
  }
  forgetShelf();
  if (bookmarked && article.measurement) await saveText(url, article.measurement);
}

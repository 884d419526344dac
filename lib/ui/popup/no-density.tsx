import type { VNode } from 'preact';
import { type Browser, browser } from 'wxt/browser';
import type { Problem } from '../../analysis/problem';
import { languageName } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import type { LanguageChoice } from '../../platform/messages/settings';
import { readerUrl } from '../../platform/reader-url';
import { SiteAccess } from '../kit/site-access';
import { TaskButton } from '../kit/task-button';
import type { Task } from '../kit/use-task';
import { describeProblem } from '../wording';

interface Props {
  problem: Problem;
  tab: Browser.tabs.Tab;
  languages: LanguageChoice[];
  task: Task;
  onStart(language: string): Promise<void>;
}

/** What the user can do about a problem, if anything. */
function Remedy({ problem, tab, languages, task, onStart }: Props): VNode | null {
  if (problem.kind === 'pdf-elsewhere' || (problem.kind === 'closed-page' && /\.pdf($|[?#])/i.test(tab.url ?? ''))) {
    // The browser shows no extension's page in a private tab.
    if (tab.incognito) return null;
    const open = (): Promise<void> =>
      browser.tabs.update(tab.id!, { url: readerUrl({ url: tab.url! }) }).then(() => close());
    return (
      <TaskButton task={task} class="primary" job={open}>
        {t('popup.open-in-reader')}
      </TaskButton>
    );
  }
  if (problem.kind === 'closed-page') return <SiteAccess onAsked={() => close()} />;
  const offered = languages.find(({ code }) => problem.kind === 'other-language' && code === problem.language);
  if (!offered) return null;
  return (
    <TaskButton task={task} class="primary" job={() => onStart(offered.code)}>
      {t('popup.start-learning', { language: languageName(offered.code) })}
    </TaskButton>
  );
}

export function NoDensity(props: Props): VNode {
  const { problem, tab } = props;
  // On a new tab or the welcome page, where most people first open the popup, nothing has gone wrong.
  const isIdle = problem.kind === 'closed-page' && !/^(https?|file):/.test(tab.url ?? '');
  return (
    <>
      <p role="status">{isIdle ? t('popup.no-page') : describeProblem(problem)}</p>
      <Remedy {...props} />
    </>
  );
}

import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { send } from '../../platform/send';
import { Empty, Pending, TaskStatus } from '../kit/states';
import { useReply } from '../kit/use-reply';
import { useTask } from '../kit/use-task';
import { AddWriting } from './add-writing';
import { progress } from './intake';
import { OwnTexts } from './own-texts';
import { Portrait } from './portrait';

export function WritingPage(): VNode {
  const running = progress.value?.state === 'running';
  const overviews = useReply(() => send('writing.overview', {}), [!running && progress.value]);
  const removal = useTask();
  const intro = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // A language's last text takes its panel, and the focus, with it.
    if (removal.outcome && document.activeElement === document.body) intro.current!.focus();
  }, [overviews.value?.length]);

  const remove = (language: string, ids: string[]): Promise<void> =>
    removal.run(async () => {
      await send('writing.remove', { documents: ids.map((id) => ({ language, id })) }).finally(overviews.reload);
      return t('writing.texts.removed', { count: ids.length });
    });
  return (
    <>
      <section class="panel">
        <p tabIndex={-1} ref={intro}>
          {t('writing.intro')}
        </p>
        <AddWriting />
      </section>
      {!overviews.value && <Pending reply={overviews} />}
      {overviews.value?.length === 0 && !running && (
        <Empty title={t('writing.empty')}>
          <p>{t('writing.empty-hint')}</p>
        </Empty>
      )}
      {overviews.value?.map((overview) => (
        <Fragment key={overview.language}>
          <Portrait overview={overview} />
          <OwnTexts overview={overview} onRemove={(ids) => remove(overview.language, ids)} />
        </Fragment>
      ))}
      <TaskStatus task={removal} />
    </>
  );
}

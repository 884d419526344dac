import type { VNode } from 'preact';
import { t } from '../../i18n/messages';
import { Switch } from '../kit/fields';
import { Choices } from './choices';
import './settings.css';
import { Shortcuts } from './shortcuts';
import { StudySettings } from './study-settings';
import { TargetInput } from './target-input';
import { useSettings } from './use-settings';

const MARK_STYLES = ['tint', 'underline', 'strong'] as const;
const CLICK_ACTIONS = ['toggle', 'card'] as const;

export function SettingsPage(): VNode {
  const form = useSettings();
  const { settings, setGeneral } = form;
  return (
    <>
      <StudySettings form={form}>
        {(language) => <TargetInput language={language} label={t('settings.target.label')} onSaved={form.reload} />}
      </StudySettings>
      {settings && (
        <>
          <section class="panel">
            <Choices
              legend={t('settings.marks.legend')}
              options={MARK_STYLES.map((id) => ({
                id,
                label: t(`settings.marks.${id}.label`),
                description: t(`settings.marks.${id}.hint`),
              }))}
              chosen={settings.general.markStyle}
              onChoose={(markStyle) => setGeneral({ markStyle })}
            />
            <Choices
              legend={t('settings.click.legend')}
              options={CLICK_ACTIONS.map((id) => ({
                id,
                label: t(`settings.click.${id}.label`),
                description: t(`settings.click.${id}.hint`),
              }))}
              chosen={settings.general.clickAction}
              onChoose={(clickAction) => setGeneral({ clickAction })}
            />
            <div>
              <Switch
                label={t('settings.predict.label')}
                checked={settings.general.predict}
                onCheck={(predict) => setGeneral({ predict })}
              />
              <p class="switch-hint muted small">{t('settings.predict.hint')}</p>
            </div>
            <Switch
              label={t('settings.takeOverPdfs')}
              checked={settings.general.takeOverPdfs}
              onCheck={(takeOverPdfs) => setGeneral({ takeOverPdfs })}
            />
          </section>
          <Shortcuts />
        </>
      )}
    </>
  );
}

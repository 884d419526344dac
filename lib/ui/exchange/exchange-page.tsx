import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Pending } from '../kit/states';
import { useSettings } from '../settings/use-settings';
import { AnkiPanel } from './anki-panel';
import { BackupPanel } from './backup-panel';
import './exchange.css';
import { ExportPanel } from './export-panel';
import { ImportPanel, type Source } from './import-panel';

export function ExchangePage(): VNode {
  const { settings, error, reload } = useSettings();
  const [source, setSource] = useState<Source>();
  // Counts the changes to what is stored, after which each panel asks again.
  const [version, setVersion] = useState(0);
  function onChange(): void {
    setVersion((last) => last + 1);
    reload();
  }
  if (!settings) return <Pending reply={{ error, reload }} />;

  const { languages } = settings;
  return (
    <>
      <ImportPanel languages={languages} source={source} onSource={setSource} onChange={onChange} />
      <BackupPanel version={version} onRestore={(file) => setSource({ file })} onChange={onChange} />
      <ExportPanel languages={languages} version={version} />
      <AnkiPanel languages={languages.filter(({ learning }) => learning)} version={version} onCards={setSource} />
    </>
  );
}

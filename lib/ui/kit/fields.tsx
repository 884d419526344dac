/** Labelled form controls. */
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';

interface SelectProps {
  label: string;
  options: (readonly [value: string, label: string])[];
  /** Without one the field is a question, and stands out. */
  value: string | undefined;
  onChoose(value: string): void;
}

/** For a row of filters, whose options say what they are. Only a screen reader gets the label. */
export function BareSelect({ label, options, value, onChoose }: SelectProps): VNode {
  return (
    <select aria-label={label} value={value ?? ''} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      {value === undefined && <option value="">{t('common.choose')}</option>}
      {options.map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Select(props: SelectProps): VNode {
  return (
    <label class={`field ${props.value === undefined ? 'unanswered' : ''}`}>
      <span>{props.label}</span>
      <BareSelect {...props} />
    </label>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  onCheck(checked: boolean): void;
}

export function Check({ label, checked, onCheck, role }: CheckProps & { role?: 'switch' }): VNode {
  return (
    <label class={role ?? 'check'}>
      <input
        type="checkbox"
        role={role}
        checked={checked}
        onChange={({ currentTarget }) => onCheck(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Switch(props: CheckProps): VNode {
  return <Check {...props} role="switch" />;
}

interface FileButtonProps {
  label: string;
  class?: string;
  accept?: string;
  multiple?: boolean;
  /** Picks every file under a folder. */
  folder?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

export function FileButton({ label, accept, multiple, folder = false, onFiles, ...look }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (input.current!.webkitdirectory = folder), []);
  function take(): void {
    const [file, ...others] = input.current!.files!;
    if (file) onFiles([file, ...others]);
    // So that the same file can be chosen again.
    input.current!.value = '';
  }
  return (
    <>
      <button type="button" {...look} onClick={() => input.current!.click()}>
        {label}
      </button>
      <input type="file" hidden accept={accept} multiple={multiple} ref={input} onChange={take} />
    </>
  );
}

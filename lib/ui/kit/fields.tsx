/** Labelled form controls. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../i18n/messages';

interface SelectProps {
  label: string;
  options: [value: string, label: string][];
  /** Without one the field is a question, and stands out. */
  value: string | undefined;
  onChoose(value: string): void;
}

export function Select({ label, options, value, onChoose }: SelectProps): VNode {
  return (
    <label class={`field ${value === undefined ? 'unanswered' : ''}`}>
      <span>{label}</span>
      <select aria-label={label} value={value ?? ''} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {value === undefined && <option value="">{t('common.choose')}</option>}
        {options.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check(props: { label: string; checked: boolean; onCheck(checked: boolean): void }): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onCheck(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function Switch(props: { label: string; checked: boolean; onCheck(checked: boolean): void }): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onCheck(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface FileButtonProps {
  label: string;
  class?: string;
  multiple?: boolean;
  onFile(file: File, ...others: File[]): void;
}

export function FileButton({ label, multiple, onFile, ...look }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    const [file, ...others] = input.current!.files!;
    if (file) onFile(file, ...others);
    // So that the same file can be chosen again.
    input.current!.value = '';
  }
  return (
    <>
      <button type="button" {...look} onClick={() => input.current!.click()}>
        {label}
      </button>
      <input type="file" hidden multiple={multiple} ref={input} onChange={take} />
    </>
  );
}

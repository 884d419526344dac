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

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    const [file] = input.current!.files!;
    if (file) onFile(file);
    // So that the same file can be chosen again.
    input.current!.value = '';
  }
  return (
    <>
      <button onClick={() => input.current!.click()}>{label}</button>
      <input type="file" hidden ref={input} onChange={take} />
    </>
  );
}

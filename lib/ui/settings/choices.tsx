import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Id> {
  legend: string;
  options: { id: Id; label: string; description: string }[];
  chosen: Id;
  onChoose(id: Id): void;
}

/** Radio buttons drawn as tiles. */
export function Choices<Id extends string>({ legend, options, chosen, onChoose }: Props<Id>): VNode {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {options.map(({ id, label, description }) => (
        <label key={id}>
          <input type="radio" name={name} checked={id === chosen} onChange={() => onChoose(id)} />
          <b>{label}</b>
          <span class="muted">{description}</span>
        </label>
      ))}
    </fieldset>
  );
}

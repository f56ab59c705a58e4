import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  label: string;
  /** By what each is called. */
  options: Record<string, Value>;
  value: Value;
  onChange: (value: Value) => void;
  kind?: 'segments' | 'tabs';
}

/** One of a few. They are radio buttons underneath, so the arrow keys work. */
export function Choice<Value>({
  label,
  options,
  value,
  onChange,
  kind = 'segments',
}: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <div class={`choice ${kind}`} role="radiogroup" aria-label={label}>
      {Object.entries(options).map(([text, option]) => (
        <label key={text}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}

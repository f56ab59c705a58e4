import type { JSX } from 'preact';

interface Props<Value> {
  label: string;
  /** By what each is called. */
  options: Record<string, Value>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, options, value, onChange }: Props<Value>): JSX.Element {
  const texts = Object.keys(options);
  return (
    <label class="field">
      {label}
      <select
        value={texts.find((text) => options[text] === value)}
        onChange={(event) => onChange(options[event.currentTarget.value])}
      >
        {texts.map((text) => (
          <option key={text} value={text}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  /** Only with a valid value, once it is complete. */
  onChange: (value: string) => void;
  attributes: Record<string, string | boolean>;
}

/** It takes `value` only when that changes, so that a refresh of the page's data never undoes typing. */
export function Input({ label, value, onChange, attributes }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current!.value !== value) input.current!.value = value;
  }, [value]);
  return (
    <label class="field">
      {label}
      <input
        {...attributes}
        ref={input}
        onChange={({ currentTarget: field }) => field.validity.valid && onChange(field.value)}
      />
    </label>
  );
}

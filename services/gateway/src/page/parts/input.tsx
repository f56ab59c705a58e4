import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  /** Only with a valid value. A date is valid many times while it is typed: all but the first are corrections. */
  onChange: (value: string, isCorrection: boolean) => void;
  attributes: Record<string, string | boolean>;
}

/** It takes `value` only when that changes, so that a refresh of the page's data never undoes typing. */
export function Input({ label, value, onChange, attributes }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const isTyping = useRef(false);
  useLayoutEffect(() => {
    if (input.current!.value === value) return;
    input.current!.value = value;
    isTyping.current = false;
  }, [value]);
  const report = (): void => {
    if (!input.current!.validity.valid) return;
    onChange(input.current!.value, isTyping.current);
    isTyping.current = attributes.type !== 'text';
  };
  return (
    <label class="field">
      {label}
      <input {...attributes} ref={input} onChange={report} onBlur={() => (isTyping.current = false)} />
    </label>
  );
}

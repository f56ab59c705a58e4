import type { JSX } from 'preact';
import { Select } from '../parts/select.tsx';

interface Props {
  label: string;
  usualMinutes: number[];
  minutes: number;
  onChange: (minutes: number) => void;
}

export function LengthSelect({ label, usualMinutes, minutes, onChange }: Props): JSX.Element {
  const choices = [...usualMinutes, minutes].toSorted((a, b) => a - b);
  const options = Object.fromEntries(
    choices.map((each) => [each % 30 === 0 && each >= 60 ? `${each / 60} h` : `${each} min`, each]),
  );
  return <Select label={label} options={options} value={minutes} onChange={onChange} />;
}

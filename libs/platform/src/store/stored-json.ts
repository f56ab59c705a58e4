// Documents as JSON, in the embedded store and in backups.
import type { Fields } from './store.ts';

export function toStoredJson(value: object): string {
  return JSON.stringify(withDatesMarked(value));
}

export function fromStoredJson(text: string): unknown {
  const value = JSON.parse(text) as object;
  if (text.includes('"$date"')) reviveDates(value);
  return value;
}

/** A date is written as in MongoDB's Extended JSON. A replacer and a reviver would double the time that JSON takes. */
export function withDatesMarked(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return { $date: value.toISOString() };
  if (Array.isArray(value)) return typeof value[0] === 'object' ? value.map(withDatesMarked) : value;
  let marked = value as Fields;
  for (const name in value) {
    if (typeof marked[name] === 'object') marked = { ...marked, [name]: withDatesMarked(marked[name]) };
  }
  return marked;
}

function reviveDates(parent: object): void {
  const fields = parent as Record<string, { $date?: string } | Date | null>;
  for (const name in fields) {
    const value = fields[name] as { $date?: string } | null;
    if (typeof value !== 'object' || value === null) continue;
    if (value.$date) fields[name] = new Date(value.$date);
    else reviveDates(value);
  }
}

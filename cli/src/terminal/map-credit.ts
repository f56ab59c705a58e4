import { printable } from './output.ts';

/** Empty when no map was used. */
export function mapCredit(...attributions: string[]): string {
  const credit = [...new Set(attributions)].filter(Boolean).join('; ');
  return credit && `Map: ${printable(credit)}`;
}

import type { ExpressionSpecification } from 'maplibre-gl';
import { COLORS } from './colors.ts';

export const HALO = { 'text-halo-color': COLORS.halo, 'text-halo-width': 1.4 };

export function byZoom(...stops: (number | ExpressionSpecification)[]): ExpressionSpecification {
  return ['interpolate', ['exponential', 1.6], ['zoom'], ...stops] as ExpressionSpecification;
}

/** MapLibre takes the weight and the slant from the first name, and the letters from the first font that exists. */
export function font(style: 'Regular' | 'Medium' | 'Semibold' | 'Italic'): string[] {
  return [`Inter ${style}`, 'Inter', 'system-ui'];
}

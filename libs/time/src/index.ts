export * from './iso-time.ts';
export * from './months.ts';
export * from './time-of-day.ts';
export * from './zone-clock.ts';

export * from './csv.ts';
export * from './garden-map.ts';
export * from './site.ts';
export * from './themes.ts';

export * from './csv.ts';
export * from './site.ts';
export * from './themes.ts';

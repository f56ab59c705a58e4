export * from './area.ts';
export * from './box.ts';
export * from './local-frame.ts';
export * from './point.ts';
export * from './web-mercator.ts';
export * from './wording.ts';

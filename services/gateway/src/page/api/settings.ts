import type { PageSettings } from '../../http/settings.ts';

export const SETTINGS = fetch('settings.json').then((response) => response.json() as Promise<PageSettings>);

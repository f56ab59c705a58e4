import { invalidArgument, type Site, SiteSettings } from '@forage/api';
import { DEFAULT_SETTINGS } from '@forage/snapshot';
import { completeArea } from './area.ts';

const MAX_NAME_LENGTH = 200;

export function checkedDisplayName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw invalidArgument(
    'site.display_name',
    'NAME_TOO_LONG',
    `Shorten the name to ${MAX_NAME_LENGTH} characters.`,
  );
}

/** Checks settings, and fills in the defaults. */
export function completeSettings(given: SiteSettings = SiteSettings.create()): SiteSettings {
  const { viewWeight = DEFAULT_SETTINGS.viewWeight!, likeWeight = DEFAULT_SETTINGS.likeWeight! } = given;
  if ([viewWeight, likeWeight].every((weight) => Number.isFinite(weight) && weight >= 0)) {
    return { ...given, viewWeight, likeWeight };
  }
  throw invalidArgument('site.settings', 'INVALID_SETTING', 'Give view and like weights of 0 or more.');
}

/** The site with the masked fields of `changes`. */
export function applyMask(site: Site, changes: Site, mask: string[]): Site {
  const updated = { ...site };
  const givenSettings = changes.settings ?? SiteSettings.create();
  for (const path of mask.length > 0 ? mask : ['']) {
    const setting = settingAt(path);
    if (setting)
      updated.settings = completeSettings({ ...updated.settings!, [setting]: givenSettings[setting] });
    else if (path === 'settings') updated.settings = completeSettings(givenSettings);
    else if (path === 'display_name')
      updated.displayName = checkedDisplayName(changes.displayName || site.siteId);
    else if (path === 'area') updated.area = completeArea(changes.area);
    else {
      const message =
        'Name what to change: display_name, area, settings, or a setting such as settings.personal.';
      throw invalidArgument('update_mask', 'INVALID_UPDATE_MASK', message);
    }
  }
  return updated;
}

function settingAt(path: string): keyof SiteSettings | undefined {
  const settings = Object.keys(SiteSettings.create()) as (keyof SiteSettings)[];
  return settings.find((setting) => path === `settings.${setting.replace(/[A-Z]/g, '_$&').toLowerCase()}`);
}

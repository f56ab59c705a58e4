import type { Failure } from '@forage/api';
import { FORAGE } from './program-name.ts';

const build = (site: string): string => `Run "${FORAGE} build --site ${site}".`;
const seeBuilds = (site: string): string => `See "${FORAGE} builds --site ${site}".`;
const release = (site: string): string => `To publish it, run "${FORAGE} release --site ${site}".`;

/** By an error's reason, the command that helps. A service names none, since its caller may be a program or the page. */
const HINTS: Record<string, ((site: string, message: string) => string) | undefined> = {
  ARTIFACT_CORRUPT: build,
  ARTIFACT_NOT_FOUND: build,
  EVENT_DEAD_LETTERED: () => `Run "${FORAGE} dead-letters --replay all".`,
  IMAGE_NOT_FOUND: (site) => `See "${FORAGE} images --site ${site}".`,
  MODEL_CHANGED: build,
  MODEL_COLLAPSED: release,
  NO_SITE_AT_START: () => `See "${FORAGE} sites".`,
  NO_SPOTS: (site, message) =>
    message.endsWith('make the site personal.')
      ? `For your own photos, run "${FORAGE} build --site ${site} --personal".`
      : '',
  NO_VERSION_TO_ROLL_BACK_TO: seeBuilds,
  PHOTO_ID_AMBIGUOUS: () => 'Add --site, --source or --user.',
  SIGHT_NOT_FOUND: (site) => `See "${FORAGE} sights --site ${site} --all".`,
  SITE_BEING_DELETED: (site) => `To wait for that, run "${FORAGE} delete-site --site ${site} --yes".`,
  SITE_BEING_RESTORED: () => `Run the same "${FORAGE} restore" again.`,
  SITE_NOT_BUILT: build,
  SITE_NOT_FOUND: (site) => `See "${FORAGE} sites", or run "${FORAGE} import FILE --site ${site}".`,
  SITE_PINNED: release,
  SPOT_NOT_FOUND: (site) => `See "${FORAGE} sights --site ${site}" and "${FORAGE} spots --site ${site}".`,
  TOO_FEW_PHOTOS: (site) => `Run "${FORAGE} import FILE --site ${site}".`,
  USER_ID_AMBIGUOUS: () => 'Add --source NAME.',
  VERSION_NOT_FOUND: seeBuilds,
  VERSION_NOT_READY: seeBuilds,
};

/** The message, followed by the command that helps, if there is one. */
export function withHint({ reason, message }: Pick<Failure, 'reason' | 'message'>, site = 'ID'): string {
  // A failure that release 0.1.0 stored names its command itself.
  const hint = message.includes('"forage ') ? undefined : HINTS[reason]?.(site, message);
  return hint ? `${message} ${hint}` : message;
}

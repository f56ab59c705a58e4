import {
  ForageError,
  type Guide,
  GuideServiceDefinition,
  listAll,
  PlannerServiceDefinition,
  SightEdit,
  SightServiceDefinition,
  type Site,
  SpotEdit,
  toDuration,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Point } from '@forage/geo';
import { HoursReader } from '@forage/guide';
import { type Change, lineIfChanged } from './change.ts';
import type { DeclaredSite } from './sites-file.ts';
import { type WrittenEdit, writtenEdits } from './write-sites.ts';

/** The changes of a site's hours, of its edits of spots and sights, and of its excluded photos. */
export async function editChanges(
  forage: Connection,
  declared: DeclaredSite,
  site: Site,
  guide: Guide,
): Promise<Change[]> {
  const { siteId, hours, spots, sights } = declared;
  const guides = forage.to(GuideServiceDefinition);
  const reader = new HoursReader(site);
  for (const each of [declared, ...(spots ?? []), ...(sights ?? [])]) reader.checked(each.hours ?? '');

  const places = await placesOf(forage, declared, site, guide);
  const waiting: string[] = [];
  const placeOf = (kind: keyof Places, id: string): Point[] | undefined => {
    const found = places[kind].get(id);
    if (!found && site.servingVersion) {
      const message = `It has no ${kind} "${id}"; correct the id, or say where the ${kind} is with "at".`;
      throw new ForageError('NOT_FOUND', `${kind.toUpperCase()}_NOT_FOUND`, message);
    }
    if (!found) waiting.push(`${kind} ${id}: left for after the first build, since it has no "at"`);
    return found;
  };
  const spotEdits = spots?.flatMap(({ id, at, name, hidden, hours: openingHours }) => {
    const location = at ?? placeOf('spot', id)?.[0];
    return location ? SpotEdit.create({ spotId: id, location, displayName: name, hidden, openingHours }) : [];
  });
  const sightEdits = sights?.flatMap(
    ({ id, at, name, hidden, hours: openingHours, visit, regrouped, splitFrom }) => {
      const spotLocations = at ?? placeOf('sight', id);
      const grouping = {
        regrouping: Number(regrouped || splitFrom !== undefined),
        splitFromSightId: splitFrom,
      };
      const visitDuration = visit ? toDuration(visit) : undefined;
      const edit = {
        sightId: id,
        spotLocations,
        displayName: name,
        hidden,
        openingHours,
        visitDuration,
        ...grouping,
      };
      return spotLocations ? SightEdit.create(edit) : [];
    },
  );

  const wanted = { spotEdits: spotEdits ?? guide.spotEdits, sightEdits: sightEdits ?? guide.sightEdits };
  const [before, after] = [guide, wanted].map(writtenEdits);
  return [
    {
      lines: lineIfChanged('hours', guide.openingHours, hours),
      make: () => guides.setOpeningHours({ siteId, openingHours: hours }),
    },
    {
      lines: [
        ...editLines('spot', before.spots, after.spots),
        ...editLines('sight', before.sights, after.sights),
      ],
      make: () => guides.setEdits({ siteId, ...wanted }),
    },
    exclusionChange(forage, declared, guide.excludedPhotoIds),
    { lines: waiting },
  ];
}

function exclusionChange(
  forage: Connection,
  { siteId, excludedPhotos }: DeclaredSite,
  stored: string[],
): Change {
  const wanted = new Set(excludedPhotos ?? stored);
  const photoIds = [...wanted].filter((photoId) => !stored.includes(photoId));
  const includedPhotoIds = stored.filter((photoId) => !wanted.has(photoId));
  return {
    lines: [
      ...photoIds.map((photoId) => `photo ${photoId}: exclude`),
      ...includedPhotoIds.map((photoId) => `photo ${photoId}: include again`),
    ],
    make: () =>
      forage
        .to(GuideServiceDefinition)
        .excludePhotos({ siteId, photoIds, includedPhotoIds, allowMissing: true }),
  };
}

type Places = Record<'spot' | 'sight', Map<string, Point[]>>;

/** Where each id is: as its stored edit says, or else, if the file needs that, as the serving version does. */
async function placesOf(
  forage: Connection,
  declared: DeclaredSite,
  site: Site,
  guide: Guide,
): Promise<Places> {
  const edited: Places = {
    spot: new Map(guide.spotEdits.map(({ spotId, location }) => [spotId, [location!]])),
    sight: new Map(guide.sightEdits.map(({ sightId, spotLocations }) => [sightId, spotLocations])),
  };
  const isAllPlaced =
    (declared.spots ?? []).every(({ id, at }) => at ?? edited.spot.has(id)) &&
    (declared.sights ?? []).every(({ id, at }) => at ?? edited.sight.has(id));
  if (isAllPlaced || !site.servingVersion) return edited;

  const request = { siteId: site.siteId, modelVersion: site.servingVersion, showHidden: true };
  const { listSpots } = forage.to(PlannerServiceDefinition);
  const { listSights } = forage.to(SightServiceDefinition);
  const spots = await listAll(
    (page) => listSpots({ ...request, ...page }),
    (page) => page.spots,
  );
  const sights = await listAll(
    (page) => listSights({ ...request, ...page }),
    (page) => page.sights,
  );
  const served = new Map(spots.map(({ spotId, location }) => [spotId, [location!]]));
  const placed = sights.map(
    ({ sightId, spotIds }) => [sightId, spotIds.flatMap((id) => served.get(id)!)] as const,
  );
  return { spot: new Map([...served, ...edited.spot]), sight: new Map([...placed, ...edited.sight]) };
}

function editLines(kind: string, before: WrittenEdit[], after: WrittenEdit[]): string[] {
  const [olds, news] = [before, after].map((edits) => new Map(edits.map((edit) => [edit.id, edit])));
  return [...new Set([...olds.keys(), ...news.keys()])].flatMap((editId) => {
    const [old, wanted] = [olds, news].map((edits) => edits.get(editId));
    if (JSON.stringify(old) === JSON.stringify(wanted)) return [];
    const [from, to] = [old, wanted].map((edit) =>
      edit ? JSON.stringify({ ...edit, id: undefined, at: undefined }) : 'no edit',
    );
    return `${kind} ${editId}: ${from === to ? 'other places' : `${from} -> ${to}`}`;
  });
}

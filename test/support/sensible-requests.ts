// For each method, requests that it would accept, with a random choice of its options.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BackupServiceDefinition as Backups,
  BuildServiceDefinition as Builds,
  Elevation,
  ErasureServiceDefinition as Erasures,
  GuideServiceDefinition as Guides,
  ImageRestoreServiceDefinition as ImageRestores,
  listAll,
  MapServiceDefinition as Maps,
  type MessageType,
  PlaceRestoreServiceDefinition as PlaceRestores,
  SightServiceDefinition as Sights,
  SiteMap,
  SiteServiceDefinition as Sites,
  toDuration,
  VisionServiceDefinition as Vision,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Random } from '@forage/random';
import { simulateMap } from '@forage/simulator';
import sharp from 'sharp';
import { gridOfWays, pointIn, slopeOver, tileAt } from '../../bench/support/ground.ts';
import { storeMapFiles } from '../../cli/src/commands/guide/store-map.ts';
import { randomMessage } from './random-requests.ts';
import { buildSite, plantSite, smallSite } from './simulated.ts';

const siteId = 'park';
const DAYS = ['2027-05-01', '2027-03-28', '2027-10-31', '2027-12-21'];
const HOURS = [
  '',
  '24/7',
  'Mo-Su 09:00-17:00',
  'sunrise-sunset',
  '22:00-04:00',
  '10:00-10:20,14:00-18:00; PH off',
];
const IMAGE = await sharp({ create: { width: 96, height: 64, channels: 3, background: 'teal' } })
  .jpeg()
  .toBuffer();

/** Builds two sites with a map, terrain and an image. The second is there to be backed up, deleted and restored. */
export async function sensibleRequests(forage: Connection) {
  const site = smallSite({ machineTags: true });
  const files = { map: simulateMap(site), elevation: slopeOver(site.bounds) };
  const photos = [...site.photos()];
  for (const id of [siteId, 'yard']) {
    await plantSite(forage, id, site);
    await storeMapFiles(forage, id, files);
    await forage
      .to(Vision)
      .uploadImages({ siteId: id, images: [{ photoId: photos[0].photoId, content: IMAGE }] });
    await buildSite(forage, id);
  }
  await buildSite(forage, siteId);
  const backups = forage.to(Backups);
  const backup = await listAll(
    ({ pageToken }) => backups.exportSite({ siteId: 'yard', pageToken }),
    (page) => [page],
  );
  const ofBackup = {
    siteId: 'yard',
    manifest: backup.at(-1)!.manifest,
    backupId: backup.at(-1)!.manifest!.backupId,
  };
  const batches = backup
    .flatMap(({ batch }) => batch ?? [])
    .sort((first, second) => first.phase - second.phase);
  const owners = { ingestion: backups, vision: forage.to(ImageRestores), places: forage.to(PlaceRestores) };
  const listSights = async () => (await forage.to(Sights).listSights({ siteId, showHidden: true })).sights;
  let sights = await listSights();

  async function deleteCopy() {
    await forage
      .to(Erasures)
      .deleteSite(ofBackup)
      .catch(() => {});
    while ((await forage.to(Erasures).listErasures({})).erasures.length > 0) await sleep(50);
  }
  const startRestore = () =>
    backups.startRestore(ofBackup).catch(() => deleteCopy().then(() => backups.startRestore(ofBackup)));

  /** Undoes what would keep the next method's requests from reaching far. */
  async function reset() {
    const guides = forage.to(Guides);
    const { openingHours, spotEdits, sightEdits, map, landmarks } = await guides.getGuide({ siteId });
    if (openingHours) await guides.setOpeningHours({ siteId });
    if (spotEdits.length + sightEdits.length > 0) await guides.setEdits({ siteId });
    if (landmarks || map?.featureCount !== files.map.features.length)
      await storeMapFiles(forage, siteId, { ...files, landmarks: false });
    sights = await listSights();
  }

  function makers(random: Random) {
    const pick = <Item>(items: readonly Item[]) => items[random.index(items.length)];
    const some = (fields: object, share = 0.4) =>
      Object.fromEntries(Object.entries(fields).filter(() => random.next() < share));
    const several = <Item>(make: () => Item) => Array.from({ length: 1 + random.index(3) }, make);
    const spotIds = sights.flatMap((sight) => sight.spotIds);
    const point = () => pointIn(site.bounds, random.next(), random.next());
    const newId = () => `new-${random.index(1e9)}`;
    const photo = () => ({ ...pick(photos), ...some({ photoId: newId(), location: point() }) });
    const edit = () => some({ displayName: newId(), hidden: random.next() < 0.3, openingHours: pick(HOURS) });
    const taste = () => some({ userId: pick(photos).userId, interests: [pick(site.spots).tags[0]] }, 0.2);
    const walk = () => ({
      siteId,
      start: point(),
      duration: toDuration(60 * pick([5, 45, 120, 240, 480])),
      ...taste(),
      ...some(
        {
          ...pick([{ end: point() }, { openEnd: true }]),
          requiredSpotIds: [pick([pick(spotIds), pick(sights).displayName])],
          avoidedSpotIds: [pick(sights).sightId],
          seenSpotIds: [pick(spotIds)],
          plannedSpotIds: several(() => pick(spotIds)),
          breaks: [
            {
              localTime: '11:00',
              duration: toDuration(900),
              ...pick([{ location: point() }, { sight: pick(sights).sightId }]),
            },
          ],
          ...pick([{ dayCount: 2 + random.index(3) }, { alternativeCount: 2 }, { strategy: 2 }]),
          maxStopCount: 3,
          pace: pick([1, 2]),
          indoors: pick([1, 2]),
          audience: pick([1, 2]),
          avoidSteps: true,
          wheelchair: true,
        },
        0.15,
      ),
    });
    async function upload<Message>(type: MessageType<Message>, message: Message) {
      const uploadId = newId();
      await forage
        .to(Maps)
        .uploadPart({ siteId, uploadId, data: randomMessage(type, message, random).bytes });
      return { upload: { uploadId, partCount: 1 } };
    }
    const restoreBatch = (owner: string) => async () => {
      await startRestore();
      return { ...ofBackup, batch: pick(batches.filter((batch) => batch.owner === owner)) };
    };
    const newSite = () => ({
      siteId: newId(),
      area: pick([
        { bounds: site.bounds },
        { anchor: point() },
        { outline: [{ points: [point(), point(), point()] }] },
      ]),
    });

    /** Given to every request that has such a field. */
    const common = () => ({
      siteId,
      otherSiteId: siteId,
      version: 2,
      spotId: pick(spotIds),
      date: pick(DAYS),
      ...some(
        { pageSize: 3, modelVersion: 2, period: { months: [1 + random.index(12)] }, showHidden: true },
        0.2,
      ),
    });
    const byMethod: Record<string, (() => object) | undefined> = {
      PlanWalk: () => ({
        ...walk(),
        localStartTime: `${pick(DAYS)}T${pick(['10:30', '10:30', '16:45', '23:30'])}`,
      }),
      SuggestStartTime: () => ({ walk: walk() }),
      ListSightTimes: () => some({ sight: pick(sights).displayName }),
      SolveRoute: () => ({
        places: [
          {},
          { prize: 1, windows: [{ closeSeconds: 8 }] },
          { maxStaySeconds: 5, gainCurve: { alpha: 1, betaSeconds: 1 } },
        ],
        travelSeconds: [0, 1, 2, 1, 0, 1, 2, 1, 0],
        budgetSeconds: 10,
        searchDuration: { nanos: 1e6 },
      }),
      MatchTaste: () => ({ interests: [pick(site.spots).tags[0]], ...taste() }),
      GetTile: () => tileAt(point(), 10 + random.index(10)),
      SearchMap: () => ({ query: pick(['walk', 'gate', 'QUEENS w']) }),
      GetThumbnail: () => ({ photoId: photos[0].photoId }),
      DescribeImage: () => ({ content: IMAGE }),
      FindWords: () => pick([{ images: [IMAGE] }, { userId: photos[0].userId }]),
      EmbedTexts: () => ({ texts: ['old bridge'] }),
      UploadImages: () => ({ images: [{ photoId: pick(photos.slice(1)).photoId, content: IMAGE }] }),
      ImportPhotos: () => ({ photos: several(photo) }),
      TagPhotos: () => ({ photos: several(photo) }),
      UpsertPhoto: () => ({ photo: photo() }),
      DeletePhoto: () => ({ photoId: pick(photos.slice(1)).photoId }),
      SetOpeningHours: () => ({ openingHours: pick(HOURS) }),
      EditSpot: edit,
      EditSight: () => ({
        sightId: pick(sights).sightId,
        ...edit(),
        ...some({ visitDuration: toDuration(1800) }),
      }),
      MergeSights: async () => (
        await reset(),
        { sightIds: [sights[0].sightId, pick(sights.slice(1)).sightId] }
      ),
      SplitSight: async () => {
        await reset();
        await forage
          .to(Sights)
          .mergeSights({ siteId, sightIds: sights.slice(0, 3).map(({ sightId }) => sightId) });
        return { sightId: sights[0].sightId, spotIds: sights[1].spotIds };
      },
      SetEdits: () => ({
        spotEdits: [{ spotId: pick(spotIds), location: pick(site.spots).location, ...edit() }],
        sightEdits: [
          {
            sightId: pick(sights).sightId,
            spotLocations: several(() => pick(site.spots).location),
            regrouping: random.index(2),
            ...edit(),
          },
        ],
      }),
      ExcludePhotos: () => ({
        photoIds: [photos[0].photoId],
        ...some({ includedPhotoIds: [pick(photos).photoId] }),
      }),
      SetWays: () => ({ ways: { ways: gridOfWays(site.bounds, 1 + random.index(6)) } }),
      UploadPart: () => ({ uploadId: newId(), data: IMAGE }),
      SetMap: () => upload(SiteMap, files.map),
      SetElevation: () => upload(Elevation, files.elevation),
      SetLandmarks: () => ({ landmarks: several(() => ({ name: newId(), location: point() })) }),
      ReplayDeadLetters: () => ({ deadLetterIds: [newId()] }),
      DiscardDeadLetters: () => ({ deadLetterIds: [newId()] }),
      RollBackSite: () => ({ version: pick([1, 2]) }),
      KeepBuild: async () => ({
        ...(await forage.to(Builds).createBuild({ siteId, options: { unpublished: true, temporary: true } })),
        duration: toDuration(pick([0, 60])),
      }),
      StartRestore: async () => (await deleteCopy(), ofBackup),
      'BackupService/RestoreBatch': restoreBatch('ingestion'),
      'ImageRestoreService/RestoreBatch': restoreBatch('vision'),
      'PlaceRestoreService/RestoreBatch': restoreBatch('places'),
      FinishRestore: async () => {
        await deleteCopy().then(startRestore);
        for (const batch of batches) await owners[batch.owner].restoreBatch({ ...ofBackup, batch });
        return ofBackup;
      },
      CreateSite: () => ({ site: newSite() }),
      UpdateSite: () => ({
        site: { siteId, displayName: newId(), area: { bounds: site.bounds }, settings: { viewWeight: 2 } },
        updateMask: [pick(['display_name', 'area', 'settings'])],
      }),
      ErasePhotographer: () => ({ userId: pick(photos).userId, siteIds: [siteId] }),
      DeleteSite: async () => ({ siteId: (await forage.to(Sites).createSite({ site: newSite() })).siteId }),
    };
    return { common, byMethod };
  }

  /** @param path Such as /forage.v1.PlannerService/PlanWalk. */
  async function requestFor(path: string, random: Random): Promise<object> {
    const { common, byMethod } = makers(random);
    const make = byMethod[path.split('.').at(-1)!] ?? byMethod[path.split('/').at(-1)!];
    return { ...common(), ...(await Promise.resolve(make?.())) };
  }
  return { requestFor, reset };
}

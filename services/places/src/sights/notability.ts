// How likely a feature of the map is to be what people came for, by OpenStreetMap's tags alone. At 1, someone
// who photographs right beside it is as likely to mean it as not.
import type { MapFeature } from '@forage/api';

type Tags = MapFeature['tags'];

/** A shop, a pub or a street is a sight only when photographers name it. */
const ORDINARY = 0.1;

/** For each key, the first pattern that fits its value. The highest of a feature's keys gives its kind. */
const KINDS: Record<string, [RegExp, number][]> = {
  tourism: [
    [/^(zoo|theme_park|aquarium)$/, 6],
    [/^(museum|attraction)$/, 3],
    [/^viewpoint$/, 2],
    [/^(artwork|gallery)$/, 1.3],
  ],
  historic: [
    [/^(castle|palace|fort|citadel|city_gate|monument|temple|monastery)$/, 4],
    [/^(archaeological_site|ruins|aqueduct|tower|ship|church|manor|bridge)$/, 2.5],
    [/^(memorial|building|heritage|citywalls|tomb|aircraft|locomotive|yes)$/, 1],
  ],
  amenity: [
    [/^(place_of_worship|monastery|theatre|concert_hall|townhall)$/, 2.5],
    [/^(marketplace|arts_centre|casino|planetarium|library|fountain|grave_yard)$/, 1.3],
  ],
  building: [
    [/^(cathedral|basilica|palace|castle)$/, 5],
    [
      /^(church|mosque|temple|shrine|synagogue|pagoda|museum|stadium|train_station|tower|triumphal_arch)$/,
      2.5,
    ],
    [/^(apartments|residential|house|terrace|dormitory|garages?|parking|roof|construction|school|no)$/, 0.3],
    [/^(retail|commercial|office|hotel|industrial|university|hospital)$/, 0.5],
    [/./, 0.75],
  ],
  man_made: [
    [/^(lighthouse|bridge|obelisk)$/, 3],
    [/^(tower|communications_tower|windmill|watermill|observatory|pier|water_tower)$/, 2],
  ],
  leisure: [[/^(park|garden|stadium|marina|nature_reserve)$/, 2]],
  landuse: [[/^(cemetery|religious)$/, 1.3]],
  place: [[/^(square|islet)$/, 2]],
  natural: [[/^(peak|volcano|beach|arch|cave_entrance|geyser|hot_spring|glacier|rock|cape)$/, 2]],
  waterway: [[/^(waterfall|dock|dam)$/, 3]],
  water: [
    [/^(dock|harbour|lake|lagoon)$/, 3],
    [/^(pond|basin|reservoir|moat|fountain)$/, 1],
  ],
  highway: [[/^pedestrian$/, 1]],
  railway: [[/^(station|funicular|monorail)$/, 1.3]],
  aeroway: [[/^(terminal|aerodrome)$/, 1.3]],
};

/** These bear the name of what they stand near or commemorate, and are never it. */
const SIGNS: Record<string, RegExp> = {
  tourism: /^information$/,
  memorial: /plaque|stolperstein|stone|bench/,
  amenity: /parking|rental|^(taxi|atm|toilets|bench|shelter|vending_machine|charging_station|post_box)$/,
  highway: /^(bus_stop|platform|elevator|crossing|proposed|construction)$/,
  railway: /^(platform|halt|stop|tram_stop|subway_entrance)$/,
  public_transport: /^(platform|stop_position|stop_area)$/,
  entrance: /./,
  route: /./,
};

export function isSign(tags: Tags): boolean {
  return (
    tags.tourism !== 'attraction' &&
    Object.entries(SIGNS).some(([key, pattern]) => key in tags && pattern.test(tags[key]))
  );
}

export function kindOf(tags: Tags): { kind: string; weight: number } {
  let best = { kind: tags.amenity ?? tags.tourism ?? (tags.shop ? 'shop' : ''), weight: ORDINARY };
  for (const [key, patterns] of Object.entries(KINDS)) {
    const value = tags[key];
    // "Attraction" says that people come, not what it is.
    if (value === undefined || (value === 'attraction' && key === 'tourism')) continue;
    const weight = patterns.find(([pattern]) => pattern.test(value))?.[1] ?? 0;
    if (weight > best.weight) best = { kind: value === 'yes' ? key : value.split(';')[0], weight };
  }
  return best;
}

/** Mappers link, list and translate what is well known. */
export function fameOf(tags: Tags): number {
  const translations = Object.keys(tags).filter((key) => key.startsWith('name:')).length;
  return (
    (tags.tourism === 'attraction' ? 2.5 : tags.tourism === 'hotel' ? 0.5 : 1) *
    (tags.wikidata || tags.wikipedia ? 1.6 : 1) *
    (tags.heritage || tags.listed_status ? 1.2 : 1) *
    (1 + 0.3 * Math.log2(Math.max(1, translations)))
  );
}

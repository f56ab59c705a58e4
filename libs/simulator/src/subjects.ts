import type { Tags } from '@forage/map';
import type { SimulatedSpot } from './spots.ts';
import { THEMES } from './themes.ts';

/** By theme: what its subjects are on a map, and a name for each of the theme's tags. */
const SUBJECTS: Record<string, [Tags, string]> = {
  architecture: [
    { building: 'pavilion', height: '14' },
    'Summer Palace,Red Pagoda,Great Glasshouse,Clock Tower,Ivy Arch,Orangery,Blue Dome,Belvedere',
  ],
  wildlife: [
    { natural: 'water', water: 'pond' },
    'Heron Pond,Squirrel Spring,Swan Pond,Kingfisher Pool,Butterfly Marsh,Robin Spring,Dragonfly Pond,Fox Pool',
  ],
  flowers: [
    { leisure: 'garden', landuse: 'flowerbed' },
    'Rose Garden,Tulip Beds,Orchid Garden,Blossom Orchard,Lily Border,Magnolia Lawn,Lavender Garden,Peony Beds',
  ],
  woodland: [
    { natural: 'wood' },
    'Old Oaks,Fern Hollow,Moss Garden,Redwood Stand,Mushroom Copse,Bluebell Wood,Birch Grove,Bamboo Grove',
  ],
  sculpture: [
    { place: 'square' },
    'Statue Court,Fountain Court,Founders Monument,Bronze Lions,Marble Terrace,Sundial Court,Obelisk,Urn Terrace',
  ],
  water: [
    { natural: 'water', water: 'lake' },
    'Little Lake,Mirror Pool,Bridge Pool,Cascade,Round Pond,Reed Beds,Boating Lake,Misty Pool',
  ],
};

/** The tags of what each spot looks at. It is named after the spot's most striking tag that is still free. */
export function subjectsOf(spots: SimulatedSpot[]): Tags[] {
  const used = new Set<string>();
  return spots.map(({ theme, tags }, index) => {
    const [kind, list] = SUBJECTS[THEMES[theme].name];
    const names = tags.map((tag) => list.split(',')[THEMES[theme].tags.indexOf(tag)]);
    const name = names.find((candidate) => !used.has(candidate)) ?? `${names[0]} ${index + 1}`;
    used.add(name);
    return { ...kind, tourism: 'attraction', name };
  });
}

// Tells by its tags a photo that shows a person rather than the place.
import type { Snapshot, TermLists } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import { compactLabel } from './labels.ts';

const anyOf = (...alternatives: string[]): RegExp => new RegExp(`^(${alternatives.join('|')})s?$`);

/** One of these is enough. */
const PORTRAIT = anyOf(
  '(self|street|auto|selbst)?(portrait|portrat|portret|retrato|ritratto)|ritratti|портрет|肖像',
  'selfie|selfy|headshot|screenshot|cosplay(er)?|nude|boudoir|lingerie|(ph|f)otoshoot(ing)?',
);
/** Each also has another use, such as Our Lady, a model railway or a rock face, so it takes two. */
const PERSON = anyOf(
  'model|modell|modella|modelo|modele|lady|girl|woman|women|boy|baby|child|children|bride',
  'frau|madchen|femme|fille|donna|ragazza|mujer|chica|face|gesicht|smile|pose|posing|fashion|sexy|beauty',
);
/** Each outweighs two of those. */
const ARTWORK = anyOf(
  'statue|statua|estatua|sculpture|skulptur|scultura|escultura|painting|mural|fresco|graffiti|streetart',
);

/** Whether the photo in a row is tagged as a portrait, a selfie or a screenshot. A statue's portrait is none. */
export function portraitDetector({ tags, machineTags }: Columns<Snapshot>): (row: number) => boolean {
  const detectors = [tags, machineTags].flatMap((lists) => (lists ? [detectorOf(lists)] : []));
  return (row) => detectors.some((isPortrait) => isPortrait(row));
}

function detectorOf({ vocabulary, offsets, terms }: Columns<TermLists>): (row: number) => boolean {
  const weights = vocabulary.map(compactLabel).map((tag) => {
    if (ARTWORK.test(tag)) return -2;
    return PORTRAIT.test(tag) ? 2 : Number(PERSON.test(tag));
  });
  return (row) => {
    let weight = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) weight += weights[terms[at]];
    return weight >= 2;
  };
}

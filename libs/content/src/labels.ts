// Tells, by its spelling alone, a tag that names no subject.

/** Without case, accents, spaces or punctuation, as Flickr stores tags: "Street Art" is "streetart". */
export function compactLabel(label: string): string {
  return label
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Marks a photo to which an app added tags of its own. */
export const APP_TAG = /^(instagram|hipstamatic)/;

/** Instagram's filters. Many are also ordinary words or places, so they count only on an app's photos. */
export const FILTER_TAG = new RegExp(
  '^(aden|amaro|ashby|brannan|brooklyn|charmes|clarendon|crema|dogpatch|earlybird|gingham|ginza|gotham|hefe|helena|' +
    'hudson|inkwell|juno|(lord)?kelvin|lark|lofi|ludwig|maven|mayfair|moon|nashville|normal|perpetua|reyes|rise|' +
    'sierra|skyline|slumber|stinson|sutro|toaster|valencia|vesper|walden|willow|xproii)$',
);

const MAKERS =
  'canon|nikon|nikkor|sony|olympus|pentax|panasonic|lumix|fujifilm|leica|ricoh|samsung|huawei|tamron|zeiss|kodak|' +
  'minolta|hasselblad|gopro|iphone|powershot|coolpix|finepix|cybershot|insta(?![ln])|igers|hipstamatic|flickr|photomatix|vsco|snapseed';
const ABOUT_THE_FILE =
  'eos|dslr|sigma|camera|digital|lens|raw|hdr|lightroom|photoshop|geotagged|squareformat|explored?|' +
  'mirrorless|gimp|hugin|photostream|nofilter|(pic|photo)oftheday|ngc|creativecommons|cc(by(nc)?(sa|nd)?)?|(ph|f)oto(s|graphy|grafie)?';
const ABOUT_THE_TRIP =
  'travel(ing|ling|s)?|(road)?trip|vacation|holidays?|urlaub|reisen?|voyage|viaggio|viaje|vacan(ces|ze)';
const NOISE = new RegExp(`^(${MAKERS})|^(${ABOUT_THE_FILE}|${ABOUT_THE_TRIP})$`);
/** Years, dates, models and lenses such as d300, eos5d, 50mm and ef24105mmf4l, and abbreviations such as "it". */
const CODE = /^\d*$|(19|20)\d\d|\dmm|^(d|eos|nex|ilce|rx|(dsc|dmc)[a-z]*)\d+[a-z]*$|^\d+d$|^[a-z]{1,2}$/;
/** Such as exif:make=canon. */
const STRUCTURED = /:.*=/;

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'cs', 'sv', 'ru', 'ja', 'zh', 'ko'];
/** The continents, in the codes of UN M49. */
const CONTINENTS = ['002', '003', '005', '009', '019', '142', '150'];
const SHORT_NAMES =
  'usa america unitedstatesofamerica greatbritain gbr deu fra ita esp prt nld aut cze jpn'.split(' ');
/** A name this long is not the start of another word by chance. */
const STEM_LENGTH = 5;

let countries: Set<string> | undefined;

/** Whether a tag is no word at all. */
export function isCode(label: string): boolean {
  return STRUCTURED.test(label) || CODE.test(compactLabel(label));
}

/**
 * Recognizes cameras, years, countries, and the names given: "Dresden" also covers "dresde" and "dresdner", and
 * "Rome" covers "roma" and "rom".
 */
export function noiseDetector(placeNames: string[]): (label: string) => boolean {
  const known = (countries ??= countryNames());
  const names = placeNames.map(compactLabel);
  const parts = new Set([
    ...names,
    ...placeNames.flatMap((name) => name.split(/[\s_,-]+/).map(compactLabel)),
  ]);
  const isVariant = (tag: string, name: string): boolean =>
    name.length >= STEM_LENGTH && tag.startsWith(name.slice(0, Math.max(STEM_LENGTH, name.length - 2)));
  const stemOf = (word: string): string => word.replace(/[aeo]$/, '');
  const stems = new Set([...parts].map(stemOf));
  return (label) => {
    const tag = compactLabel(label);
    return (
      isCode(label) ||
      NOISE.test(tag) ||
      known.has(tag) ||
      stems.has(stemOf(tag)) ||
      names.some((name) => isVariant(tag, name))
    );
  };
}

function countryNames(): Set<string> {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
  const namesIn = (language: string): Intl.DisplayNames =>
    new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  const english = namesIn('en');
  const codes = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => english.of(code));
  const names = LANGUAGES.map(namesIn).flatMap((display) =>
    [...codes, ...CONTINENTS].map((code) => compactLabel(display.of(code) ?? '')),
  );
  return new Set([...names, ...SHORT_NAMES]);
}

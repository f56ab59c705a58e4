import { type Answer, type CommonsSettings, query } from './api.ts';

const DETAILS = {
  prop: 'imageinfo|categories',
  iiprop: 'timestamp|user|url|mime|extmetadata|commonmetadata',
  iiextmetadatafilter: 'DateTimeOriginal|Artist|LicenseShortName',
  iiextmetadatalanguage: 'en',
  clshow: '!hidden',
  cllimit: 'max',
};
const THUMBNAIL = { iiurlwidth: '500' };
/** One file that cannot be scaled fails its whole request with this. */
const NO_THUMBNAIL = 'urlparamnormal';

export interface ImageInfo {
  timestamp?: string;
  user?: string;
  mime?: string;
  url?: string;
  thumburl?: string;
  descriptionurl?: string;
  /** From the file's page. */
  extmetadata?: Record<string, { value: string | number } | undefined>;
  /** From the file's EXIF. */
  commonmetadata?: { name: string; value: unknown }[];
}

export interface Page {
  pageid: number;
  missing?: boolean;
  imageinfo?: ImageInfo[];
  categories?: { title: string }[];
}

/** What Commons knows of up to 50 files. */
export async function detailsOf(pageIds: number[], settings: CommonsSettings): Promise<Page[]> {
  const pages = await pagesOf(pageIds, THUMBNAIL, settings);
  if (pages) return pages;
  if (pageIds.length === 1) return (await pagesOf(pageIds, {}, settings)) ?? [];
  const middle = pageIds.length >> 1;
  return [
    ...(await detailsOf(pageIds.slice(0, middle), settings)),
    ...(await detailsOf(pageIds.slice(middle), settings)),
  ];
}

async function pagesOf(
  pageIds: number[],
  thumbnail: Record<string, string>,
  settings: CommonsSettings,
): Promise<Page[] | undefined> {
  const pages = new Map<number, Page>();
  const parameters = { ...DETAILS, ...thumbnail, pageids: pageIds.join('|') };
  let next: Record<string, string> | undefined = {};
  while (next) {
    const answer: Answer<{ pages: Page[] }> | undefined = await query(
      { ...parameters, ...next },
      settings,
      NO_THUMBNAIL,
    );
    if (!answer) return undefined;
    for (const page of answer.query?.pages ?? []) {
      const earlier = pages.get(page.pageid);
      const categories = [...(earlier?.categories ?? []), ...(page.categories ?? [])];
      pages.set(page.pageid, { ...page, imageinfo: earlier?.imageinfo ?? page.imageinfo, categories });
    }
    // A lone file continues into its older revisions, which are not wanted.
    next = answer.continue?.clcontinue || answer.continue?.iicontinue ? answer.continue : undefined;
  }
  return [...pages.values()];
}

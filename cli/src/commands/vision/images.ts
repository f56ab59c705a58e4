import { listAll, ListImagesResponse, type PhotoImage, VisionServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { GlobalOptions } from '../../connect.ts';
import { counted, print, printJson } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';

const MEANINGS: Record<string, string> = {
  IMAGE_UNREADABLE: 'not a whole JPEG, PNG, WebP or HEIC file',
  IMAGE_TOO_LARGE: 'too many bytes or pixels',
  IMAGE_MISSING: 'no file or address was found',
  IMAGE_OUTSIDE_FOLDER: 'not under an imported folder; give its own with --images',
  IMAGE_AMBIGUOUS: 'several files fit',
  IMAGE_GONE: 'a dead link',
  IMAGE_NOT_DOWNLOADED: 'its server refused or did not answer',
  IMAGE_NOT_EMBEDDED: 'the vision model failed on it',
  WORKER_CRASHED: 'it crashed the decoder',
};

export function explainFailure(reason: string): string {
  return reason in MEANINGS ? `${reason}: ${MEANINGS[reason]}` : reason;
}

export function allImages(forage: Connection, siteId: string): Promise<PhotoImage[]> {
  const list = forage.to(VisionServiceDefinition).listImages;
  return listAll(
    (paging) => list({ siteId, ...paging }),
    (page) => page.images,
  );
}

export async function listImages(
  forage: Connection,
  { site, json }: GlobalOptions & { site: string },
): Promise<void> {
  const images = await allImages(forage, site);
  if (json) return printJson(ListImagesResponse, { images, nextPageToken: '' });
  const failed = images.filter(({ failureReason }) => failureReason);
  await print(
    `${counted(images.length - failed.length, 'image')}, ${failed.length.toLocaleString('en')} failed.`,
  );
  if (failed.length === 0) return;
  await print(
    formatTable(failed, [
      { heading: 'Photo', cell: ({ photoId }) => photoId },
      { heading: 'Failure', cell: ({ failureReason }) => explainFailure(failureReason) },
    ]),
  );
}

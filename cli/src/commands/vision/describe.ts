import { Flaw, ForageError, ImageDescription, VisionServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { GlobalOptions } from '../../connect.ts';
import { reportError } from '../../terminal/errors.ts';
import { percent, print, printJson, printable } from '../../terminal/output.ts';
import { readImageFile } from './image-file.ts';

/** Keeps the service's workers busy while the answers are printed in order. */
const IMAGES_IN_FLIGHT = 8;

const FLAWS: Record<Flaw, string> = {
  [Flaw.UNSPECIFIED]: '',
  [Flaw.PORTRAIT]: ' (never featured: a portrait)',
  [Flaw.SCREENSHOT]: ' (never featured: a screenshot or a document)',
  [Flaw.BLUR]: ' (never featured: blurred)',
};

/** A bad image costs only its own line, and the exit status. */
export async function describeImages(
  forage: Connection,
  { json }: GlobalOptions,
  paths: string[],
): Promise<void> {
  const { describeImage } = forage.to(VisionServiceDefinition);
  const describe = (path: string): Promise<ImageDescription | ForageError> =>
    readImageFile(path)
      .then((content) => describeImage({ content }))
      .catch((error: unknown) => ForageError.from(error));

  const inFlight = paths.slice(0, IMAGES_IN_FLIGHT).map(describe);
  for (const [index, path] of paths.entries()) {
    const answer = await inFlight.shift()!;
    if (index + IMAGES_IN_FLIGHT < paths.length) inFlight.push(describe(paths[index + IMAGES_IN_FLIGHT]));
    if (answer instanceof ForageError) {
      if (!/^(IMAGE|WORKER)_/.test(answer.reason)) throw answer;
      reportError(new ForageError(answer.code, answer.reason, `${path}: ${answer.message}`), { json });
    } else if (json) await printJson(ImageDescription, answer);
    else {
      const concepts = answer.concepts.map(({ label, score }) => `${label} ${percent(score)}`);
      await print(printable(`${path}: ${concepts.join(', ') || 'unsure'}${FLAWS[answer.flaw]}`));
    }
  }
}

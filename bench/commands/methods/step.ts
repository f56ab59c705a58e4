import type {
  ApiDefinition,
  ExportSiteResponse,
  Fields,
  Photo,
  RequestOf,
  ResponseOf,
  Sight,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Inputs, SITE_ID as siteId } from '../inputs.ts';

export type MethodInputs = Inputs & { copy: Copy } & { spotIds: string[]; sights: Sight[] };

/** The site's backup, under another id. */
export interface Copy {
  manifest: Fields<ExportSiteResponse['manifest']>;
  /** By owner, the first batch to restore. */
  batches: Record<string, ExportSiteResponse['batch']>;
}

export interface MethodStep {
  name: string;
  row: string;
  /** How many calls follow the first. */
  laterCount: number;
  /** Makes a call's request, so that only the returned function is timed. */
  prepare: (forage: Connection, inputs: MethodInputs, index: number) => () => Promise<void>;
}

interface Details<Response> {
  given?: string;
  /** A second call would find nothing to do, or would start long work again. */
  isOnce?: boolean;
  /** A call takes about a second or more at the largest size. */
  isSlow?: boolean;
  /** For a method that also succeeds when it has nothing to do. */
  didWork?: (response: Response) => unknown;
}

export function step<Api extends ApiDefinition, Key extends keyof Api['methods'] & string>(
  api: Api,
  key: Key,
  requestOf: (inputs: MethodInputs, index: number) => Fields<RequestOf<Api['methods'][Key]>>,
  { given, isOnce, isSlow, didWork = () => true }: Details<ResponseOf<Api['methods'][Key]>> = {},
): MethodStep {
  const { name } = api.methods[key];
  return {
    name,
    row: `\`${name}\`${given ? `, ${given}` : ''}`,
    laterCount: isOnce ? 0 : isSlow ? 3 : 40,
    prepare(forage, inputs, index) {
      const [call, request] = [forage.to(api)[key], requestOf(inputs, index)];
      return async () => {
        if (!didWork(await call(request))) throw new Error(`${name} had nothing to do.`);
      };
    },
  };
}

export const ofSite = (): { siteId: string } => ({ siteId });
export const nothing = (): object => ({});
export const itemAt = <Item>(items: Item[], index: number): Item => items[index % items.length];
export const copyOf = (photo: Photo, name: string): Photo => ({
  ...photo,
  photoId: `${name}-${photo.photoId}`,
});

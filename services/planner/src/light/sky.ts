import { type Sun, sunAt } from '@forage/sun';
import type { ModelSpot, SiteModel } from '../sites/site-model.ts';
import { type Occasion, sunLift, underSun } from './lift.ts';
import { qualityOf, ruleFor } from './rules.ts';

/** What all of a site's spots share at one time. */
export interface Moment {
  sun: Sun;
  occasion: Occasion;
  quality: number;
}

/** The sun over a site, for one request. Across a site it differs by a fraction of a degree. */
export class Sky {
  readonly #moments = new Map<number, Moment>();

  constructor(private readonly model: SiteModel) {}

  sunAt(epochSeconds: number): Sun {
    return sunAt(this.model.spots[0].location, new Date(1000 * epochSeconds));
  }

  at(epochSeconds: number): Moment {
    let moment = this.#moments.get(epochSeconds);
    if (!moment) {
      const sun = this.sunAt(epochSeconds);
      moment = { sun, occasion: underSun(sun, this.model.bySun), quality: qualityOf(sun) };
      this.#moments.set(epochSeconds, moment);
    }
    return moment;
  }
}

/** What the light multiplies a stop's appeal by: about 1 for an ordinary spot on an ordinary morning. */
export function lightFactor(spot: ModelSpot, inside: boolean, { sun, occasion, quality }: Moment): number {
  // The golden hour adds nothing indoors, and a high sun takes nothing away. At night most doors are shut.
  if (inside) return (sun.altitudeDegrees > 0 ? 1 : Math.min(1, quality)) * sunLift(spot.bySun, occasion, 1);
  return quality * sunLift(spot.bySun, occasion, ruleFor(spot, sun).lift);
}

import { NoticeKind, type Walk } from '@forage/api';
import { MAX_SITE_SERIES } from '@forage/platform';
import { Counter, Gauge, type Registry } from 'prom-client';
import type { SiteDirectory } from './sites/site-directory.ts';

const OUTCOMES = ['complete', 'cut_short', 'empty'] as const;

/** What this planner serves, and how good its walks are. */
export class PlannerMetrics {
  readonly #walks: Counter<'outcome'>;

  constructor(sites: SiteDirectory, metrics: Registry) {
    const registers = [metrics];
    this.#walks = new Counter({
      name: 'forage_walks_total',
      help: 'Planned walks, by whether they were complete, cut short by their deadline, or without a stop.',
      labelNames: ['outcome'],
      registers,
    });
    for (const outcome of OUTCOMES) this.#walks.inc({ outcome }, 0);

    new Gauge({
      name: 'forage_planner_model_version',
      help: `The model version that this planner answers from, for the first ${MAX_SITE_SERIES} served sites by id.`,
      labelNames: ['site'],
      registers,
      collect() {
        const served = sites.known().filter(({ servingVersion }) => servingVersion > 0);
        served.sort((first, second) => (first.siteId < second.siteId ? -1 : 1));
        this.reset();
        for (const { siteId, servingVersion } of served.slice(0, MAX_SITE_SERIES))
          this.set({ site: siteId }, servingVersion);
      },
    });
    new Gauge({
      name: 'forage_planner_outdated_sites',
      help: 'Sites that this planner answers from an earlier state, because it cannot load the current one.',
      registers,
      collect() {
        this.set(sites.outdatedCount());
      },
    });
  }

  /** Returns the walk. */
  counted(walk: Walk): Walk {
    this.#walks.inc({ outcome: outcomeOf(walk) });
    return walk;
  }
}

function outcomeOf({ stops, notices }: Walk): (typeof OUTCOMES)[number] {
  if (stops.length === 0) return 'empty';
  return notices.some(({ kind }) => kind === NoticeKind.SEARCH_CUT_SHORT) ? 'cut_short' : 'complete';
}

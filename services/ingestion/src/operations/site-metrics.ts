import { setTimeout as sleep } from 'node:timers/promises';
import { BuildState, type SiteStatus } from '@forage/api';
import { type Logger, MAX_SITE_SERIES } from '@forage/platform';
import { Gauge, type Registry } from 'prom-client';
import type { Records } from '../records.ts';
import type { IngestionSettings } from '../settings.ts';
import type { SiteStatuses } from './site-statuses.ts';

/** A scrape waits this long for the store and then reports the last survey, so it succeeds in an outage too. */
const PATIENCE_MS = 2000;
/** A site is stale when its changes have waited this many times as long as they should. */
const STALE_AFTER_PERIODS = 4;

const TROUBLES = ['stuck', 'failed', 'held', 'stale'];

interface Survey {
  statuses: SiteStatus[];
  deadLetterCount: number;
}

/** What `forage status` shows, as metrics. Every replica reports every site. */
export class SiteMetrics {
  #survey: Survey | undefined;
  #surveying: Promise<unknown> | undefined;

  constructor(
    private readonly records: Records,
    private readonly siteStatuses: SiteStatuses,
    private readonly settings: Pick<IngestionSettings, 'rebuildAfterSeconds'>,
    private readonly logger: Logger,
    metrics: Registry,
  ) {
    const latest = (): Promise<Survey | undefined> => this.#latest();
    const gauge = (
      definition: { name: string; help: string; labelNames?: string[] },
      fill: (series: Gauge, survey: Survey) => void,
    ): Gauge =>
      new Gauge({
        ...definition,
        registers: [metrics],
        async collect() {
          const survey = await latest();
          this.reset();
          if (survey) fill(this, survey);
        },
      });

    gauge(
      {
        name: 'forage_sites',
        help: 'Sites by condition. A site may be in several conditions.',
        labelNames: ['condition'],
      },
      (series, { statuses }) => {
        for (const [condition, holds] of Object.entries(this.#conditions))
          series.set({ condition }, statuses.filter(holds).length);
      },
    );
    gauge(
      {
        name: 'forage_troubled_site',
        help: `1 for each site that is ${TROUBLES.join(', ')}; at most ${MAX_SITE_SERIES} for each condition.`,
        labelNames: ['site', 'condition'],
      },
      (series, { statuses }) => {
        for (const condition of TROUBLES) {
          for (const { site } of statuses.filter(this.#conditions[condition]).slice(0, MAX_SITE_SERIES))
            series.set({ site: site!.siteId, condition }, 1);
        }
      },
    );
    gauge(
      {
        name: 'forage_model_version',
        help: `The serving model version, for the ${MAX_SITE_SERIES} sites with the oldest models.`,
        labelNames: ['site'],
      },
      (series, { statuses }) => {
        for (const { site } of longestServed(statuses))
          series.set({ site: site!.siteId }, site!.servingVersion);
      },
    );
    gauge(
      {
        name: 'forage_model_age_seconds',
        help: `Since the serving version's photos were read, for the ${MAX_SITE_SERIES} sites with the oldest models.`,
        labelNames: ['site'],
      },
      (series, { statuses }) => {
        for (const { site, servingTime } of longestServed(statuses))
          series.set({ site: site!.siteId }, secondsSince(servingTime));
      },
    );
    gauge(
      {
        name: 'forage_oldest_unbuilt_change_seconds',
        help: 'The age of the oldest change, at any site, that no build has taken up.',
      },
      (series, { statuses }) =>
        series.set(statuses.reduce((most, { site }) => Math.max(most, secondsSince(site!.staleTime)), 0)),
    );
    gauge(
      { name: 'forage_dead_letters_waiting', help: 'Dead letters that are neither replayed nor discarded.' },
      (series, { deadLetterCount }) => series.set(deadLetterCount),
    );
  }

  readonly #conditions: Record<string, (status: SiteStatus) => boolean> = {
    serving: isServed,
    building: ({ latestBuild }) => latestBuild?.state === BuildState.RUNNING,
    stuck: ({ latestBuild, problem }) => latestBuild?.state === BuildState.RUNNING && problem !== undefined,
    failed: ({ latestBuild }) => latestBuild?.state === BuildState.FAILED,
    held: ({ latestBuild }) => latestBuild?.state === BuildState.HELD,
    erasing: ({ erasureTime }) => erasureTime !== undefined,
    stale: ({ site }) =>
      secondsSince(site!.staleTime) > STALE_AFTER_PERIODS * this.settings.rebuildAfterSeconds,
  };

  /** The gauges of one scrape share one survey. */
  async #latest(): Promise<Survey | undefined> {
    this.#surveying ??= this.#takeSurvey()
      .catch((error: unknown) => this.logger.warn({ err: error }, 'sites not surveyed'))
      .finally(() => (this.#surveying = undefined));
    await Promise.race([this.#surveying, sleep(PATIENCE_MS, undefined, { ref: false })]);
    return this.#survey;
  }

  async #takeSurvey(): Promise<void> {
    const survey: Survey = { statuses: [], deadLetterCount: 0 };
    const erasures = await this.records.erasures.list();
    for await (const sites of this.records.sites.batches())
      survey.statuses.push(...(await this.siteStatuses.of(sites, erasures)));
    survey.deadLetterCount = (await this.records.deadLetters.keys({})).length;
    this.#survey = survey;
  }
}

function isServed({ site }: SiteStatus): boolean {
  return site!.servingVersion > 0;
}

function longestServed(statuses: SiteStatus[]): SiteStatus[] {
  return statuses
    .filter(isServed)
    .sort((first, second) => secondsSince(second.servingTime) - secondsSince(first.servingTime))
    .slice(0, MAX_SITE_SERIES);
}

function secondsSince(time: Date | undefined): number {
  return time ? (Date.now() - time.getTime()) / 1000 : 0;
}

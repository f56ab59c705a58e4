import { type Audience, type AudienceCounts, type CalendarAudiences, photographerCountOf } from '@forage/api';
import { groupBy } from '@forage/snapshot';
import { MONTHS_PER_YEAR } from '@forage/time/months';
import { AUDIENCES, countOf } from '../model/audiences.ts';
import { monthOfYear, yearOf } from '../selection/period.ts';
import { disclosedAudiences, peopleOf, type Selection } from '../selection/selection.ts';

/** Counts the photographers of a selection by audience, as its viewer may know them. */
export class HeadCounts {
  /** @param audiences For each of the version's photographers. */
  constructor(
    readonly selection: Selection,
    private readonly audiences: Audience[],
  ) {}

  /** The true audience of everyone who took a selected photo, or a selected one of these. */
  audiencesIn(rows?: number[]): Audience[] {
    return Array.from(peopleOf(this.selection, rows), (person) => this.audiences[person]);
  }

  count(audiences: Audience[]): AudienceCounts {
    const disclosed = disclosedAudiences(this.selection, audiences);
    const [unknownCount, localCount, touristCount] = AUDIENCES.map((each) => countOf(disclosed, each));
    const knownCount = localCount + touristCount;
    return {
      localCount,
      touristCount,
      unknownCount,
      localShare: knownCount > 0 ? localCount / knownCount : undefined,
    };
  }

  byCalendar(): { months: CalendarAudiences[]; years: CalendarAudiences[] } {
    const { photos } = this.selection;
    const dated = photos.headRows.filter((row) => !Number.isNaN(photos.months[row]));
    const [byMonth, byYear] = [monthOfYear, yearOf].map((numberOf) =>
      groupBy(dated, (row) => numberOf(photos.months[row])),
    );
    const entry = (number: number, some: number[] = []): CalendarAudiences => ({
      number,
      photographers: this.count(this.audiencesIn(some)),
    });
    const months = Array.from({ length: MONTHS_PER_YEAR }, (_, index) =>
      entry(index + 1, byMonth.get(index + 1)),
    );
    const hasAnyone = ({ photographers }: CalendarAudiences): boolean =>
      photographerCountOf(photographers!) > 0;
    return {
      months: months.some(hasAnyone) ? months : [],
      years: Array.from(byYear, ([year, some]) => entry(year, some))
        .filter(hasAnyone)
        .sort((first, second) => first.number - second.number),
    };
  }
}

import { Audience, type AudienceComparison, type SightAudiences } from '@forage/api';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { number, percent } from '../parts/wording.ts';
import { SightRow } from '../spots/sight-row.tsx';

/** The sights that locals or tourists favor, or only those of one audience. */
export function AudienceSights({
  comparison,
  audience,
}: {
  comparison: AudienceComparison;
  audience: Audience;
}): JSX.Element | null {
  const { sights } = useWorkspace();
  const [ofPeople, ofVisits] = [comparison.photographers?.localShare, comparison.visits?.localShare];
  if (ofPeople === undefined || ofVisits === undefined) return null;
  const favored = comparison.sights.filter(
    ({ favoredBy }) => favoredBy && (!audience || favoredBy === audience),
  );
  return (
    <section>
      <h3>Where locals and tourists differ</h3>
      <small>
        Locals are {percent(ofPeople)} of the photographers, but make {percent(ofVisits)} of the visits to
        sights. Each place, here and on the map, is compared with that {percent(ofVisits)}.
        {favored.length === 0 && ' None stands out.'}
      </small>
      <ul class="rows">
        {favored.map((each) => {
          const sight = sights.find(({ sightId }) => sightId === each.sightId);
          return (
            sight && (
              <SightRow key={sight.sightId} sight={sight} spotId={sight.spots[0].spotId}>
                {findingOf(each)}
              </SightRow>
            )
          );
        })}
      </ul>
    </section>
  );
}

function findingOf({ favoredBy, clear, photographers }: SightAudiences): string {
  const { localCount, touristCount, localShare = 0 } = photographers!;
  const who = favoredBy === Audience.LOCALS ? 'locals' : 'tourists';
  const share = `${percent(localShare)} locals among ${number(localCount + touristCount)} people`;
  return `${clear ? 'Favored' : 'Perhaps favored'} by ${who}: ${share}`;
}

import { Audience, type Character, Evidence } from '@forage/api';
import type { JSX } from 'preact';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { Figures } from '../parts/figures.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { number } from '../parts/wording.ts';
import { Concepts } from '../spots/concepts.tsx';

const CONCEPT_COUNT = 14;

const LISTS = {
  [Audience.UNSPECIFIED]: 'concepts',
  [Audience.LOCALS]: 'localConcepts',
  [Audience.TOURISTS]: 'touristConcepts',
} as const;

const SOURCES: Partial<Record<Evidence, string>> = {
  [Evidence.USER_TAGS]: 'From the photographers’ own tags.',
  [Evidence.MACHINE_TAGS]: 'From a classifier’s tags.',
  [Evidence.IMAGES]: 'From the images.',
};

export function Characteristics({ audience }: { audience: Audience }): JSX.Element {
  const { site, spots } = useWorkspace();
  const call = useCall(
    (options) => forage.insights.getCharacter({ siteId: site.siteId, pageSize: CONCEPT_COUNT }, options),
    [site.servingVersion],
  );
  const show = (character: Character): JSX.Element => {
    const labels = character[LISTS[audience]].map(({ label }) => label);
    return (
      <>
        <Figures
          figures={{
            spots: number(spots.length),
            ...(character.localShare !== undefined && {
              locals: number(character.localCount!),
              tourists: number(character.touristCount!),
            }),
          }}
        />
        <section>
          <h3>What marks this place</h3>
          <Concepts concepts={labels} />
          <small>{labels.length > 0 ? SOURCES[character.evidence] : 'Nothing stands out.'}</small>
          {character.gaps.map(({ kind, message }) => (
            <small key={kind}>{message}</small>
          ))}
        </section>
      </>
    );
  };
  return (
    <Loaded call={call} what="characteristics">
      {show}
    </Loaded>
  );
}

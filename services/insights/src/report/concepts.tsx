import { type Character, Evidence } from '@forage/api';
import type { VNode } from 'preact';
import { Bars, EVERYONE, Legend, LOCALS, TOURISTS } from './charts.tsx';
import { hasShares } from './contents.ts';
import { whole } from './wording.ts';

const SOURCES: Partial<Record<Evidence, string>> = {
  [Evidence.IMAGES]:
    'Subjects are what an image model saw in the photos, and it makes mistakes. On a large site it sees a sample: shares are then estimates, and more people photographed a subject than are counted.',
  [Evidence.MACHINE_TAGS]: 'Subjects are the machine tags that came with the photos.',
  [Evidence.USER_TAGS]:
    'Subjects are the photographers’ own tags, so they also reflect the languages that people write in.',
};

export function ConceptSection({ character }: { character: Character }): VNode | null {
  const { concepts, evidence } = character;
  const lists = Object.entries({ tourists: character.touristConcepts, locals: character.localConcepts })
    .map(([who, list]) => ({ who, list: list.filter(hasShares) }))
    .filter(({ list }) => list.length > 0);
  if (lists.length === 0 && concepts.length === 0) return null;
  const highest = Math.max(
    ...lists.flatMap(({ list }) => list.flatMap((each) => [each.localShare!, each.touristShare!])),
  );
  return (
    <section>
      <h2>What they photograph</h2>
      {lists.length > 0 && <Legend series={[TOURISTS, LOCALS]} />}
      <div class="pair">
        {lists.map(({ who, list }) => (
          <Bars
            title={`More often by ${who}`}
            series={[TOURISTS, LOCALS]}
            rows={list.map(({ label, photographerCount, touristShare, localShare }) => ({
              label,
              note: `${whole(photographerCount)} ${who}`,
              values: [touristShare!, localShare!],
            }))}
            highest={highest}
          />
        ))}
        {lists.length === 0 && (
          <Bars
            title="People who photographed what marks the site"
            series={[EVERYONE]}
            rows={concepts
              .toSorted((first, second) => second.photographerCount - first.photographerCount)
              .map(({ label, photographerCount }) => ({
                label,
                note: '',
                values: [photographerCount],
              }))}
            format={whole}
            highest={Math.max(...concepts.map(({ photographerCount }) => photographerCount))}
          />
        )}
      </div>
      <p class="remark">
        {lists.length > 0 &&
          'A bar is the share of one person’s photos that show the subject, as a mean over the audience. The strongest evidence comes first; a subject of a few people may be chance. '}
        {SOURCES[evidence]}
      </p>
    </section>
  );
}

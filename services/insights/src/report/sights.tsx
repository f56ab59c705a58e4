import { Audience, type AudienceComparison, photographerCountOf, type SightAudiences } from '@forage/api';
import type { VNode } from 'preact';
import { MIN_JUDGED } from '../comparison/sight-audiences.ts';
import { Legend } from './charts.tsx';
import { type Contents, listedSights } from './contents.ts';
import { basePaths } from './map/base-map.ts';
import { markClassOf, SightMap } from './map/sight-map.tsx';
import { viewportsOf } from './map/viewport.ts';
import { percent, whole } from './wording.ts';

const GROUPS: [Audience, string][] = [
  [Audience.TOURISTS, 'Favored by tourists'],
  [Audience.LOCALS, 'Favored by locals'],
  [Audience.UNSPECIFIED, 'Most photographed of the rest'],
];
const LEGEND = [
  { name: 'Favored by tourists', className: 'tourists' },
  { name: 'Favored by locals', className: 'locals' },
  { name: 'Hollow: may be chance', className: 'everyone unsure' },
  { name: 'Neither, or too few to tell', className: 'everyone' },
];

export async function sightsSection(contents: Contents): Promise<VNode | undefined> {
  const { comparison } = contents.site;
  const listed = listedSights(comparison);
  if (listed.length === 0) return undefined;
  const viewports = viewportsOf(listed, comparison.sights);
  const paths = await Promise.all(viewports.map((viewport) => basePaths(viewport, contents)));
  const hasDensity = paths.flat().some(([name]) => name.startsWith('density'));
  return (
    <section>
      <h2>Where they photograph</h2>
      {listed[0].favoredBy !== Audience.UNSPECIFIED && <Legend series={LEGEND} />}
      {viewports.map((viewport, index) => (
        <SightMap {...{ comparison, listed, viewport }} closeUp={viewports[index + 1]} paths={paths[index]} />
      ))}
      <p class="remark">
        Each circle is a sight, and its area shows how many people photographed it. North is up.
        {hasDensity && ' Shaded squares show where three people or more have photographed, at any date.'}
        {!comparison.attribution && ' The site has no street map.'}
      </p>
      <SightTable comparison={comparison} listed={listed} />
    </section>
  );
}

function SightTable({
  comparison: { visits, sights },
  listed,
}: {
  comparison: AudienceComparison;
  listed: SightAudiences[];
}): VNode {
  const usual = visits!.localShare;
  const groups = GROUPS.map(([audience, heading]) => ({
    heading,
    members: listed.filter(({ favoredBy }) => favoredBy === audience),
  })).filter(({ members }) => members.length > 0);
  const smallCount = sights.filter(
    ({ photographers }) => photographers!.localCount + photographers!.touristCount < MIN_JUDGED,
  ).length;
  return (
    <>
      <table class="sights">
        <thead>
          <tr>
            <th>Sight</th>
            {usual === undefined ? (
              <th class="number">People</th>
            ) : (
              <>
                <th class="number">Locals</th>
                <th class="number">Tourists</th>
                <th class="number">Locals’ share</th>
                <th class="axis">
                  <span>0%</span> <span>50%</span> <span>100%</span>
                </th>
              </>
            )}
          </tr>
        </thead>
        {groups.map(({ heading, members }) => (
          <tbody>
            {listed[0].favoredBy !== Audience.UNSPECIFIED && (
              <tr>
                <th colSpan={5} scope="rowgroup">
                  {heading}
                </th>
              </tr>
            )}
            {members.map((sight) => (
              <SightRow sight={sight} number={listed.indexOf(sight) + 1} usual={usual} />
            ))}
          </tbody>
        ))}
      </table>
      {usual !== undefined && (
        <p class="remark">
          The dashed line is the locals’ share of the visits to all sights, {percent(usual)}. A dot is their
          share at one sight, and its line the 95% interval: the fewer the people, the longer the line.
          {smallCount > 0 &&
            ` Of ${whole(sights.length)} sights, ${whole(smallCount)} had fewer than ${MIN_JUDGED} locals and tourists, too few to judge.`}
        </p>
      )}
    </>
  );
}

function SightRow({
  sight,
  number,
  usual,
}: {
  sight: SightAudiences;
  number: number;
  usual: number | undefined;
}): VNode {
  const { displayName, nameGuessed, favoredBy, clear, localShareLow: low, localShareHigh: high } = sight;
  const { localCount, touristCount, localShare } = sight.photographers!;
  const remarks = [nameGuessed && 'name guessed', favoredBy && !clear && 'may be chance'].filter(Boolean);
  return (
    <tr>
      <td>
        <b class={`badge ${markClassOf(sight)}`}>{number}</b> <bdi>{displayName}</bdi>{' '}
        <small>{remarks.join(', ')}</small>
      </td>
      {usual === undefined ? (
        <td class="number">{whole(photographerCountOf(sight.photographers!))}</td>
      ) : (
        <>
          <td class="number">{whole(localCount)}</td>
          <td class="number">{whole(touristCount)}</td>
          <td class="number">{localShare !== undefined && percent(localShare)}</td>
          <td class={`interval ${markClassOf(sight)}`}>
            {localShare !== undefined && (
              <div title={`${percent(low!)} to ${percent(high!)}`}>
                <i class="usual" style={{ left: percent(usual, 1) }} />
                <i class="span" style={{ left: percent(low!, 1), width: percent(high! - low!, 1) }} />
                <i class={`dot ${markClassOf(sight)}`} style={{ left: percent(localShare, 1) }} />
              </div>
            )}
          </td>
        </>
      )}
    </tr>
  );
}

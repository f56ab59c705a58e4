import { type AudienceComparison, Evidence, photographerCountOf } from '@forage/api';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { LOCAL_MONTHS, LOCAL_SPAN_DAYS } from '../model/audiences.ts';
import { CalendarSection } from './calendar.tsx';
import { ConceptSection } from './concepts.tsx';
import type { Contents } from './contents.ts';
import { SideBySide } from './side-by-side.tsx';
import { sightsSection } from './sights.tsx';
import { STYLE } from './style.ts';
import { findings, mainYearsText, periodText, whole } from './wording.ts';

/** Whatever a name holds, the page can run nothing and fetch nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** One page that needs no other file, no script and no network. */
export async function reportPage(contents: Contents): Promise<string> {
  const { site, other, period, character } = contents;
  const { comparison } = site;
  const hasAudiences = comparison.photographers!.localShare !== undefined;
  const title = `${hasAudiences ? 'Locals and tourists' : 'Photographers'} in ${site.name}`;
  const years = !period?.firstYear && mainYearsText(comparison);
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <header>
          <h1>{title}</h1>
          <p>
            {periodText(period)}
            {years && `, mostly from ${years}`}
          </p>
        </header>
        <Totals comparison={comparison} />
        <ul class="findings">
          {findings(contents).map((finding) => (
            <li>{finding}</li>
          ))}
        </ul>
        {comparison.gaps.map(({ message }) => (
          <p class="notice">{message}</p>
        ))}
        {await sightsSection(contents)}
        <CalendarSection comparison={comparison} />
        <ConceptSection character={character} />
        {other && <SideBySide site={site} other={other} />}
        <Method contents={contents} />
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}`;
}

function Totals({ comparison: { photographers, sights } }: { comparison: AudienceComparison }): VNode {
  const { localCount, touristCount, unknownCount, localShare } = photographers!;
  const isKnown = localShare !== undefined;
  const totals: [isShown: boolean, name: string, count: number, className?: string][] = [
    [true, 'Photographers', photographerCountOf(photographers!)],
    [isKnown, 'Tourists', touristCount, 'tourists'],
    [isKnown, 'Locals', localCount, 'locals'],
    [isKnown && unknownCount > 0, 'Without dates', unknownCount],
    [true, 'Sights', sights.length],
    [isKnown, 'With a clear difference', sights.filter(({ clear }) => clear).length],
  ];
  return (
    <dl class="totals">
      {totals.map(
        ([isShown, name, count, className]) =>
          isShown && (
            <div>
              <dt>{name}</dt>
              <dd class={className}>{whole(count)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Method({ contents: { site, other, character } }: { contents: Contents }): VNode {
  const comparisons = [site, ...(other ? [other] : [])].map(({ comparison }) => comparison);
  const hasAudiences = comparisons.some(({ photographers }) => photographers!.localShare !== undefined);
  const credits = [...new Set(comparisons.map(({ attribution }) => attribution))].filter(Boolean).join('; ');
  return (
    <footer>
      <h2>How to read this</h2>
      <p>
        The figures count people who shared geotagged photos. They are not a sample of all visitors or
        residents.
        {character.evidence === Evidence.UNSPECIFIED &&
          ' The photos have neither images nor shared tags, so this report cannot say what they show.'}
      </p>
      {hasAudiences && (
        <>
          <p>
            <b>Local</b> is a guess from dates, since nobody’s home is known: someone whose photos
            {character.enclosingSiteId && `, here or elsewhere in ${character.enclosingSiteId},`} span more
            than {LOCAL_SPAN_DAYS} days and fall in at least {LOCAL_MONTHS} calendar months. Anyone else with
            a dated photo is a <b>tourist</b>.
          </p>
          <p>
            A <b>visit</b> is one person at one sight, however many photos they took. An audience{' '}
            <b>favors</b> a sight when its share there is above its share of all visits, by an exact binomial
            test at 5%. That is <b>clear</b> if it also holds after allowing for the number of sights tested
            (Benjamini–Hochberg). A sight that tourists favor may still draw many locals.
          </p>
        </>
      )}
      <p>
        Made by Forage from{' '}
        {comparisons.map(({ siteId, modelVersion }) => `version ${modelVersion} of ${siteId}`).join(' and ')}.
        {credits && ` Map data and names: ${credits}.`}
        {credits.includes('OpenStreetMap') && (
          <>
            {' '}
            See <a href="https://www.openstreetmap.org/copyright">openstreetmap.org/copyright</a>.
          </>
        )}
      </p>
    </footer>
  );
}

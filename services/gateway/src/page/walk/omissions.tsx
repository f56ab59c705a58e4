import type { Omission } from '@forage/api';
import type { JSX } from 'preact';
import { capitalized, duration } from '../parts/wording.ts';
import { SightRow } from '../spots/sight-row.tsx';

export function Omissions({ omissions }: { omissions: Omission[] }): JSX.Element | null {
  if (omissions.length === 0) return null;
  return (
    <section>
      <h3>Well known, but left out</h3>
      <ul class="rows">
        {omissions.map((omission) => (
          <SightRow key={omission.spotId} sight={omission} spotId={omission.spotId}>
            {capitalized(omission.reason!.message)}
            {omission.extraDuration && ` · ${duration(omission.extraDuration)} more`}
          </SightRow>
        ))}
      </ul>
    </section>
  );
}

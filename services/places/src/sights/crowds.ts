import { NameSource } from '@forage/api';
import { extentAround, indexExtents } from './extents.ts';
import type { Subject } from './subject.ts';
import type { Viewpoint } from './viewpoints.ts';

/** People go inside what they came for, stand at its foot, or pin their photos on it. */
const AT_SUBJECT_METERS = 20;
const NOTABILITY_POWER = 0.4;
/** A table of landmarks tells no sizes, and what is famous is mostly large. */
const REACH_POWER = 0.27;
/** A longer subject passes crowds that came for something else. */
const USUAL_SPAN_METERS = 200;

/** Raises each subject's notability by the crowd right at it. Neighbours share a crowd by their notability. */
export function weighByCrowds(subjects: Subject[], viewpoints: Viewpoint[]): void {
  const sizes = viewpoints
    .map(({ contributors }) => contributors.size)
    .sort((first, second) => first - second);
  const placed = subjects.filter(({ form }) => form !== 'vicinity');
  const subjectsIn = indexExtents(placed, ({ outline }) => outline.extent);
  const crowds = new Map<Subject, number>();
  for (const viewpoint of viewpoints) {
    const near = subjectsIn(extentAround(viewpoint, 2 * AT_SUBJECT_METERS)).map((subject) => {
      const nearness = Math.exp(-((subject.outline.metersTo(viewpoint) / AT_SUBJECT_METERS) ** 2));
      return { subject, nearness, claim: nearness * subject.notability };
    });
    const total = near.reduce((sum, { claim }) => sum + claim, Number.MIN_VALUE);
    for (const { subject, nearness, claim } of near)
      crowds.set(
        subject,
        (crowds.get(subject) ?? 0) + (viewpoint.contributors.size * nearness * claim) / total,
      );
  }
  for (const [subject, crowd] of crowds) {
    const { spanMeters } = subject.outline;
    const draw = 1 + crowd / sizes[sizes.length >> 1] / Math.max(1, spanMeters / USUAL_SPAN_METERS);
    subject.notability *= draw ** NOTABILITY_POWER;
    if (subject.source === NameSource.LANDMARK && spanMeters === 0)
      subject.reachMeters *= draw ** REACH_POWER;
  }
}

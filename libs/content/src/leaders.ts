/** `leadersInTurn` chooses its bands from one score in this many. */
const SAMPLE_STRIDE = 64;

/** The indices of the highest positive scores, best first. Ties go to the lower index. */
export function leaders(scores: ArrayLike<number>, count = Infinity): number[] {
  return ranked(scores, 0, Infinity).slice(0, count);
}

/** The same as `leaders`, for a caller who stops early: it sorts ever wider bands of scores as they are reached. */
export function* leadersInTurn(scores: number[]): Generator<number> {
  const sample = scores.filter((score, index) => index % SAMPLE_STRIDE === 0 && score > 0);
  sample.sort((first, second) => second - first);
  for (let rank = 16, ceiling = Infinity; ceiling > 0; rank *= 8) {
    const floor = sample[rank] ?? 0;
    yield* ranked(scores, floor, ceiling);
    ceiling = floor;
  }
}

/** The indices of the scores above the floor and up to the ceiling. */
function ranked(scores: ArrayLike<number>, floor: number, ceiling: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index < scores.length; index++)
    if (scores[index] > floor && scores[index] <= ceiling) indices.push(index);
  return indices.sort((first, second) => scores[second] - scores[first]);
}

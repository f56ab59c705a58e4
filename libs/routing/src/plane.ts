/** Meters east and north of a network's origin. */
export type Vertex = [east: number, north: number];

export function metersApart(from: Vertex, to: Vertex): number {
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
}

export function between(from: Vertex, to: Vertex, share: number): Vertex {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** Twice the area of the triangle: positive when the way through the three turns left. */
export function turn(first: Vertex, second: Vertex, third: Vertex): number {
  return (second[0] - first[0]) * (third[1] - first[1]) - (second[1] - first[1]) * (third[0] - first[0]);
}

/** The same for vertices within a centimeter, which is OpenStreetMap's precision. It repeats every 671 km. */
export function keyOf([east, north]: Vertex): number {
  const mask = 2 ** 26 - 1;
  return (Math.round(east * 100) & mask) * 2 ** 26 + (Math.round(north * 100) & mask);
}

export function boundsOf(
  vertices: Iterable<Vertex>,
): [west: number, south: number, east: number, north: number] {
  let [minEast, minNorth, maxEast, maxNorth] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [east, north] of vertices) {
    minEast = Math.min(minEast, east);
    minNorth = Math.min(minNorth, north);
    maxEast = Math.max(maxEast, east);
    maxNorth = Math.max(maxNorth, north);
  }
  return [minEast, minNorth, maxEast, maxNorth];
}

export function lengthOf(line: Vertex[]): number {
  let meters = 0;
  for (let index = 1; index < line.length; index++) meters += metersApart(line[index - 1], line[index]);
  return meters;
}

/** The same line with vertices added, so that none is farther than this from the next. */
export function densified(line: Vertex[], spacingMeters: number): Vertex[] {
  const vertices = [line[0]];
  for (let index = 1; index < line.length; index++) {
    const pieces = Math.ceil(metersApart(line[index - 1], line[index]) / spacingMeters);
    for (let piece = 1; piece < pieces; piece++)
      vertices.push(between(line[index - 1], line[index], piece / pieces));
    vertices.push(line[index]);
  }
  return vertices;
}

/** Whether a line of three corners or more ends where it starts. */
export function isClosed(line: number[]): boolean {
  return line.length >= 8 && line[0] === line.at(-2) && line[1] === line.at(-1);
}

/** Joins lines end to end into the longest chains, turning them round where that is allowed. */
export function joinLines(lines: number[][], mayReverse = true): number[][] {
  const unused = new Set(lines);
  const byEnd = new Map<string, number[][]>();
  for (const line of lines)
    for (const end of [startOf(line), endOf(line)]) byEnd.set(end, [...(byEnd.get(end) ?? []), line]);

  /** Adds lines at the chain's end. `isBackwards` says that the chain runs against its lines. */
  const extend = (chain: number[], isBackwards: boolean): number[] => {
    while (!isClosed(chain)) {
      const end = endOf(chain);
      const next = byEnd
        .get(end)!
        .find((line) => unused.has(line) && (mayReverse || (isBackwards ? endOf : startOf)(line) === end));
      if (!next) break;
      unused.delete(next);
      for (const value of (startOf(next) === end ? next : reversed(next)).slice(2)) chain.push(value);
    }
    return chain;
  };

  const chains: number[][] = [];
  for (const line of unused) {
    unused.delete(line);
    chains.push(reversed(extend(reversed(extend([...line], false)), true)));
  }
  return chains;
}

export function reversed(line: number[]): number[] {
  return line.map((_, at) => line[line.length - 1 - (at ^ 1)]);
}

function startOf(line: number[]): string {
  return `${line[0]},${line[1]}`;
}

function endOf(line: number[]): string {
  return `${line.at(-2)},${line.at(-1)}`;
}

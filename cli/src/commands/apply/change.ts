/** One step towards the file. */
export interface Change {
  /** What it does, such as `hours: "24/7" -> none`. */
  lines: string[];
  /** Unset for a note about something that cannot be done yet. */
  make?: () => Promise<unknown>;
}

/** No line when the value is not declared, or is what it should be. */
export function lineIfChanged(name: string, before: unknown, after: unknown): string[] {
  const [old, wanted] = [before, after].map((value) => (value === '' ? 'none' : JSON.stringify(value)));
  return after === undefined || old === wanted ? [] : [`${name}: ${old} -> ${wanted}`];
}

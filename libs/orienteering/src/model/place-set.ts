/** Places in the order they were added, each once. */
export class PlaceSet {
  readonly places: Int32Array;
  count = 0;

  readonly #members: Uint8Array;

  constructor(capacity: number) {
    this.places = new Int32Array(capacity);
    this.#members = new Uint8Array(capacity);
  }

  add(place: number): void {
    if (this.#members[place] === 1) return;
    this.#members[place] = 1;
    this.places[this.count++] = place;
  }

  pop(): number {
    const place = this.places[--this.count];
    this.#members[place] = 0;
    return place;
  }

  clear(): void {
    while (this.count > 0) this.pop();
  }
}

const EMPTY = 0;
const FIRST_CAPACITY = 2 ** 16;

/** Where nodes are, by id. A `Map` is several times slower and larger, since ids are beyond 32 bits. */
export class NodePlaces {
  size = 0;
  /** An open hash table. An id is stored with a half added, so that no id looks like an empty slot. */
  #keys = new Float64Array(FIRST_CAPACITY);
  #coordinates = new Int32Array(2 * FIRST_CAPACITY);

  /** -1 for a node that is not here. A slot holds until the next `add`. */
  slotOf(id: number): number {
    const slot = this.#find(id + 0.5);
    return this.#keys[slot] === EMPTY ? -1 : slot;
  }

  latitudeAt(slot: number): number {
    return this.#coordinates[2 * slot];
  }

  longitudeAt(slot: number): number {
    return this.#coordinates[2 * slot + 1];
  }

  /** Returns whether the node is new. */
  add(id: number, latitude: number, longitude: number): boolean {
    if (2 * this.size > this.#keys.length) this.#grow();
    const slot = this.#find(id + 0.5);
    if (this.#keys[slot] !== EMPTY) return false;
    this.#put(slot, id + 0.5, latitude, longitude);
    this.size++;
    return true;
  }

  #find(key: number): number {
    const keys = this.#keys;
    let slot = Math.imul(key | 0, 0x9e3779b1) >>> (Math.clz32(keys.length) + 1);
    while (keys[slot] !== EMPTY && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }

  #put(slot: number, key: number, latitude: number, longitude: number): void {
    this.#keys[slot] = key;
    this.#coordinates[2 * slot] = latitude;
    this.#coordinates[2 * slot + 1] = longitude;
  }

  #grow(): void {
    const [keys, coordinates] = [this.#keys, this.#coordinates];
    this.#keys = new Float64Array(2 * keys.length);
    this.#coordinates = new Int32Array(2 * coordinates.length);
    for (let slot = 0; slot < keys.length; slot++)
      if (keys[slot] !== EMPTY)
        this.#put(this.#find(keys[slot]), keys[slot], coordinates[2 * slot], coordinates[2 * slot + 1]);
  }
}

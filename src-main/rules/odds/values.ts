type Parts = Record<string, unknown>;

/** Lists and plain objects are compared by what they hold, and anything else by identity. */
const hasParts = (value: unknown): value is Parts =>
  typeof value === 'object' && value !== null && (value.constructor === Object || Array.isArray(value));

/** Equal for equal values, and cheap: most of a string is passed over. */
function hashOf(value: unknown): number {
  if (typeof value === 'number') return (value * 2) | 0;
  if (typeof value === 'string') return value.length * 31 + (value.charCodeAt(value.length - 1) | 0);
  if (!hasParts(value)) return value ? 1 : 0;
  let hash = 7;
  if (Array.isArray(value)) for (const item of value) hash = (Math.imul(hash, 131) + hashOf(item)) | 0;
  else for (const key in value) hash = (Math.imul(hash, 131) + hashOf(value[key])) | 0;
  return hash & 0x3fffffff;
}

function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!hasParts(a) || !hasParts(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((item, index) => alike(item, b[index]));
  }
  for (const key in a) if (!alike(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

const SMALL = 256;

/** The distinct values that one step can have, each known by its place in the list. */
export class Values {
  readonly list: unknown[] = [];
  /** The latest place with each hash, and for each place the one before it with the same hash. */
  readonly #latest = new Map<number, number>();
  readonly #earlier: number[] = [];
  /** The places of small whole numbers, such as a pool's totals, which are looked up most of all. */
  readonly #small: (number | undefined)[] = [];

  placeOf(value: unknown): number {
    if (typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < SMALL) {
      return (this.#small[value < 0 ? -2 * value - 1 : 2 * value] ??= this.list.push(value) - 1);
    }
    const hash = hashOf(value);
    const latest = this.#latest.get(hash) ?? -1;
    for (let place = latest; place >= 0; place = this.#earlier[place] ?? -1) {
      if (alike(this.list[place], value)) return place;
    }
    this.#latest.set(hash, this.list.length);
    this.#earlier.push(latest);
    return this.list.push(value) - 1;
  }
}

/** A deep copy of what JSON can hold. `structuredClone` takes ten times as long over a plan. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy as T;
}

/** Works a thing out once for each object, which must not change afterwards. */
export function onceEach<Key extends object, T>(work: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as T;
  };
}

type Fields = Record<string, unknown>;

function fieldsOf(record: Fields): string[] {
  const keys = [];
  for (const key in record) if (record[key] !== undefined) keys.push(key);
  return keys;
}

/** Whether two values would give the same JSON. Parts that they share are not looked into. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((it, at) => isSame(it, b[at]))
    );
  const ours = fieldsOf(a as Fields);
  let place = 0;
  for (const key in b) {
    const value = (b as Fields)[key];
    if (value !== undefined && (ours[place++] !== key || !isSame((a as Fields)[key], value))) return false;
  }
  return place === ours.length;
}

const ANSWERS_KEPT = 4;

/** Keeps its last few answers, for work on plain data that seldom changes. Nothing given or got may change afterwards. */
export function remembering<Given extends unknown[], T>(
  work: (...given: Given) => T,
): (...given: Given) => T {
  const known: { given: Given; answer: T }[] = [];
  return (...given) => {
    const found = known.find((it) => isSame(it.given, given));
    if (found) {
      found.given = given;
      return found.answer;
    }
    const answer = work(...given);
    known.length = Math.min(known.unshift({ given, answer }), ANSWERS_KEPT);
    return answer;
  };
}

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

/** Whether two values have the same fields, in the same order, all the way down. Parts that they share are not looked into. */
export function isInterchangeable(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b))
    return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((it, place) => isInterchangeable(it, b[place]));
  const keys = Object.keys(a);
  let place = 0;
  for (const key in b)
    if (keys[place++] !== key || !isInterchangeable((a as Fields)[key], (b as Fields)[key])) return false;
  return place === keys.length;
}

const ANSWERS_KEPT = 4;

/** Keeps its last few answers, for work on plain data that seldom changes. Nothing given or got may change afterwards. */
export function remembering<Given extends unknown[], T>(
  work: (...given: Given) => T,
): (...given: Given) => T {
  const known: { given: Given; answer: T }[] = [];
  return (...given) => {
    const found = known.find((it) => isInterchangeable(it.given, given));
    if (found) {
      found.given = given;
      return found.answer;
    }
    const answer = work(...given);
    known.length = Math.min(known.unshift({ given, answer }), ANSWERS_KEPT);
    return answer;
  };
}

/** Like dice under one key. */
export interface Dice {
  key: string;
  count: number;
  sides: number;
  /** Counts only the highest so many, or the lowest if negative. */
  keep?: number;
  /** Counts the dice that show this or more, in place of adding them up. */
  hits?: number;
  /** How many of the key's faces earlier rolls have used, for dice spent one at a time. */
  after?: number;
  /** A face stands even if the die changes size, for as long as the new one can show it. */
  anySize?: boolean;
  /** −1 for dice that count against the total. */
  sign?: 1 | -1;
  /** What each pip is worth: 10 for the die of a d66 that is read as tens. */
  times?: number;
  label?: string;
}

export const die = (key: string, sides: number): Dice[] => [{ key, count: 1, sides }];

/** One die, or with an `edge` two, of which the higher (1) or the lower (−1) counts. */
export const dieWith = (key: string, sides: number, edge: number): Dice[] =>
  edge === 0 ? die(key, sides) : [{ key, count: 2, sides, keep: Math.sign(edge) }];

export const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

export const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** The places of the faces that count. Of equal faces, the earlier is kept. */
export function keptPlaces(faces: readonly number[], { keep }: Dice): number[] {
  const places = faces.map((face, place) => ({ face, place }));
  if (keep !== undefined) places.sort((a, b) => Math.sign(keep) * (b.face - a.face));
  return places.slice(0, keep && Math.abs(keep)).map(({ place }) => place);
}

/** Such as "3d6k2" or "4d6-2d6". A typed total is tied to it. */
export const notation = (pool: readonly Dice[]) =>
  pool
    .map(
      ({ count, sides, keep, hits, sign, times = 1 }) =>
        `${sign === -1 ? '-' : '+'}${count}d${sides}${keep ? `k${keep}` : ''}${hits ? `≥${hits}` : ''}${times > 1 ? `x${times}` : ''}`,
    )
    .join('')
    .replace(/^\+/, '');

export const pipsOf = (face: number, hits?: number) => (hits === undefined ? face : Number(face >= hits));

export function rangeOf(pool: readonly Dice[]): { min: number; max: number } {
  const ends = pool.map(({ count, sides, keep = count, hits, sign = 1, times = 1 }) =>
    [1, sides].map((face) => sign * times * Math.abs(keep) * pipsOf(face, hits)),
  );
  return { min: sum(ends.map((end) => Math.min(...end))), max: sum(ends.map((end) => Math.max(...end))) };
}

/** Whether the dice can show this total. Where some are read as tens, not every total in their range can come. */
export function canTotal(pool: readonly Dice[], total: number): boolean {
  const scaled = pool.find(({ times = 1 }) => times > 1);
  const { min, max } = rangeOf(scaled ? [scaled] : pool);
  if (!scaled) return total >= min && total <= max;
  const others = pool.filter((dice) => dice !== scaled);
  for (let part = min; part <= max; part += scaled.times ?? 1)
    if (canTotal(others, total - part)) return true;
  return false;
}

const FNV_START = 0x811c9dc5;

/** FNV-1a, carried on from `hash`. */
function hashed(hash: number, text: string): number {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** MurmurHash3's final mix, as a number in [0, 1). */
function mixed(hash: number): number {
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A number in [0, 1) that depends only on its parts. */
export const chanceOf = (...parts: (string | number)[]) => mixed(hashed(FNV_START, JSON.stringify(parts)));

/** A night's dice all begin with its seed, so that much of the hash is kept. */
let lastSeed = { seed: '', hash: hashed(FNV_START, '["",') };

const NEEDS_ESCAPES = /[^ !#-[\]-~]/;

function keyHash(seed: string, key: string): number {
  if (lastSeed.seed !== seed) lastSeed = { seed, hash: hashed(FNV_START, `[${JSON.stringify(seed)},`) };
  if (NEEDS_ESCAPES.test(key)) return hashed(lastSeed.hash, JSON.stringify(key));
  return hashed(hashed(hashed(lastSeed.hash, '"'), key), '"');
}

/** How the text that is hashed ends, for the first roll of each of a pool's first dice. */
const ENDINGS = Array.from({ length: 20 }, (_, index) => `,${index},0]`);

const faceFrom = (hash: number, sides: number, index: number, rerolls: number) =>
  1 + Math.floor(sides * mixed(hashed(hash, (rerolls === 0 && ENDINGS[index]) || `,${index},${rerolls}]`)));

/** The app's roll is a hash and not a stream, so that undo and redo give the same die. */
export const appFace = (seed: string, { key, sides }: Dice, index: number, rerolls: number) =>
  faceFrom(keyHash(seed, key), sides, index, rerolls);

/** What a pool comes to when the app rolls all of it for the first time. */
export function appTotal(seed: string, pool: readonly Dice[]): number {
  let total = 0;
  for (const dice of pool) {
    const { key, count, sides, keep, hits, after = 0, sign = 1, times = 1 } = dice;
    const hash = keyHash(seed, key);
    if (keep === undefined) {
      for (let place = 0; place < count; place++)
        total += sign * times * pipsOf(faceFrom(hash, sides, after + place, 0), hits);
      continue;
    }
    const faces = Array.from({ length: count }, (_, place) => faceFrom(hash, sides, after + place, 0));
    for (const place of keptPlaces(faces, dice)) total += sign * times * pipsOf(faces[place] ?? 0, hits);
  }
  return total;
}

import { createHash } from 'node:crypto';

/** The same choices for the same seed, for tests whose next move depends on what the last one did. */
export function chanceFrom(seed) {
  let draws = 0;
  const fraction = () => createHash('md5').update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return {
    fraction,
    between,
    oneIn: (count) => between(1, count) === 1,
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
    pick: (items) => items[between(0, items.length - 1)],
  };
}

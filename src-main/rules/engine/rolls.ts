import type { Night, Roll, Roller } from '../../../src-shared/night.ts';
import type { DiceGroup } from '../../../src-shared/report.ts';
import { numeral } from '../../../src-shared/text.ts';
import { refuseAt } from '../../../src-shared/validate.ts';
import { appFace, canTotal, keptPlaces, notation, pipsOf, rangeOf, sum, type Dice } from './dice.ts';

/** Reads and writes the dice stored in a night. */

type Rolls = Night['dice'];
type Pool = { key: string; dice: Dice[] };

const placesOf = ({ count, after = 0 }: Dice) => Array.from({ length: count }, (_, place) => after + place);

/** The dice as they lie, whatever they count for in their pool. */
export const unsigned = (dice: Dice): Dice[] => [{ ...dice, sign: 1, times: 1 }];

/** What is stored for these dice. Faces of another size of die do not count. */
function storedFor(rolls: Rolls, { key, sides, anySize }: Dice): Roll {
  const stored = rolls[key];
  const fits =
    stored &&
    ((stored.sides ?? sides) === sides || (anySize && stored.faces.every((face) => (face ?? 0) <= sides)));
  return fits ? stored : { faces: [], by: [], rerolls: stored?.rerolls ?? 0 };
}

/** Why the dice cannot come to this total, or null if they can. */
export function whyImpossible(pool: Dice[], total: number): string | null {
  if (canTotal(pool, total)) return null;
  const { min, max } = rangeOf(pool);
  if (total > min && total < max) return `these dice are read as digits, and cannot show ${numeral(total)}`;
  return `these dice come to ${numeral(min)} to ${numeral(max)}, not ${numeral(total)}`;
}

/** The total typed under a key, unless its pool has changed since. */
function typedTotal(rolls: Rolls, key: string, pool: Dice[]): number | null {
  const { total, of } = rolls[key] ?? {};
  if (total === undefined || (of !== undefined && of !== notation(pool))) return null;
  const cause = whyImpossible(pool, total);
  if (cause) throw refuseAt(['dice', key], cause);
  return total;
}

function readGroup(rolls: Rolls, dice: Dice): DiceGroup {
  const { key, sides, sign = 1, label = '' } = dice;
  const stored = storedFor(rolls, dice);
  const typed = dice.after === undefined ? typedTotal(rolls, key, unsigned(dice)) : null;
  const shown = placesOf(dice).map((index) => {
    const face = stored.faces[index] ?? null;
    if (face !== null && face > sides)
      throw refuseAt(['dice', key], `a d${sides} cannot show ${face}`, `A d${sides} cannot show ${face}.`);
    return { index, face, by: face === null ? null : (stored.by[index] ?? 'table'), dropped: false };
  });
  const faces = shown.flatMap(({ face }) => face ?? []);
  if (typed === null && faces.length === dice.count && dice.keep !== undefined) {
    const kept = keptPlaces(faces, dice);
    shown.forEach((die, place) => (die.dropped = !kept.includes(place)));
  }
  return { key, label, sides, sign, hits: dice.hits, dice: shown, total: typed };
}

/** What a group's dice come to, before its sign. Null while one is missing. */
export function totalOfGroup({ total, dice, hits }: DiceGroup): number | null {
  if (total !== null || dice.some(({ face }) => face === null)) return total;
  return sum(dice.map(({ face, dropped }) => (dropped ? 0 : pipsOf(face ?? 0, hits))));
}

export interface Reading {
  groups: DiceGroup[];
  /** Null while a die is missing. */
  total: number | null;
  totalTyped: boolean;
}

export function readPool(rolls: Rolls, { key, dice }: Pool): Reading {
  const groups = dice.map((group) => readGroup(rolls, group));
  const typed = dice.some(({ after }) => after !== undefined) ? null : typedTotal(rolls, key, dice);
  if (typed !== null) return { groups, total: typed, totalTyped: true };
  const totals = groups.flatMap((group, index) => {
    const total = totalOfGroup(group);
    return total === null ? [] : group.sign * (dice[index]?.times ?? 1) * total;
  });
  return { groups, total: totals.length === dice.length ? sum(totals) : null, totalTyped: false };
}

/** Why what the table rolled for a pool no longer counts. Empty if it does, or if only the app had rolled. */
export function whyLapsed(rolls: Rolls, { key, dice }: Pool): string {
  const spoken = (notation: string) => notation.replaceAll('-', '−').replace(/k-?\d+|x\d+/g, '');
  for (const pool of [{ key, dice }, ...dice.map((group) => ({ key: group.key, dice: unsigned(group) }))]) {
    const { total, of } = rolls[pool.key] ?? {};
    if (total === undefined || of === undefined) continue;
    const now = notation(pool.dice);
    if (of !== now)
      return `${numeral(total)} was typed for ${spoken(of)}, and the dice are now ${spoken(now)}.`;
  }
  for (const group of dice) {
    const { sides = group.sides, faces = [], by = [] } = rolls[group.key] ?? {};
    if (sides !== group.sides && faces.some((face, place) => face !== null && by[place] !== 'app'))
      return `The table rolled a d${sides}, and the die is now a d${group.sides}.`;
  }
  return '';
}

/** Who gave each face or total that counts in a reading. A total's roller is stored in place of the first face's. */
export function rollersOf(rolls: Rolls, key: string, { groups, totalTyped }: Reading): Roller[] {
  const typedBy = (key: string) => rolls[key]?.by[0] ?? 'table';
  if (totalTyped) return [typedBy(key)];
  return groups.flatMap(({ key, total, dice }) =>
    total === null ? dice.flatMap(({ by }) => by ?? []) : typedBy(key),
  );
}

export function writeFace(rolls: Rolls, dice: Dice, index: number, face: number | null, roller: Roller) {
  const { faces, by, rerolls } = storedFor(rolls, dice);
  const places = Array.from({ length: Math.max(faces.length, index + 1) }, (_, place) => place);
  rolls[dice.key] = {
    sides: dice.sides,
    faces: places.map((place) => (place === index ? face : (faces[place] ?? null))),
    by: places.map((place) => (place === index ? roller : (by[place] ?? 'table'))),
    rerolls,
  };
}

export function writeTotal(rolls: Rolls, key: string, pool: Dice[], total: number, roller: Roller) {
  rolls[key] = { faces: [], by: [roller], rerolls: rolls[key]?.rerolls ?? 0, total, of: notation(pool) };
}

/** Says who gave the pool's typed faces and totals. The app's own stay the app's. */
export function markTyped(rolls: Rolls, { key, dice }: Pool, roller: Roller) {
  const mark = (key: string, places: number[]) => {
    const roll = rolls[key];
    if (!roll) return;
    const by = Array.from(
      { length: Math.max(1, roll.faces.length) },
      (_, place) => roll.by[place] ?? 'table',
    );
    rolls[key] = {
      ...roll,
      by: by.map((was, place) => (places.includes(place) && was !== 'app' ? roller : was)),
    };
  };
  if (rolls[key]?.total !== undefined) mark(key, [0]);
  for (const group of dice) mark(group.key, placesOf(group));
}

/** Forgets the pool's dice. The app's next roll of them is a new one. */
export function clearPool(rolls: Rolls, { key, dice }: Pool) {
  if (!dice.some((group) => group.key === key)) delete rolls[key];
  for (const group of dice) {
    const { faces, by, rerolls } = storedFor(rolls, group);
    const places = placesOf(group);
    const kept = faces.map((face, place) => (places.includes(place) ? null : face));
    rolls[group.key] = { sides: group.sides, faces: kept, by, rerolls: rerolls + 1 };
  }
}

/** Rolls whichever of the pool's dice are missing. */
export function rollMissing(rolls: Rolls, pool: Pool, seed: string) {
  if (readPool(rolls, pool).total !== null) return;
  for (const dice of pool.dice) {
    const group = readGroup(rolls, dice);
    if (totalOfGroup(group) !== null) continue;
    const { rerolls } = storedFor(rolls, dice);
    for (const { index, face } of group.dice) {
      if (face === null) writeFace(rolls, dice, index, appFace(seed, dice, index, rerolls), 'app');
    }
  }
}

/** The sums that fifth-edition sheets do on screen and leave out of their files. */
import type { Sheet } from '../../../src-shared/member.ts';
import { sum } from '../words.ts';

export interface ClassLevels {
  name: string | undefined;
  levels: number;
  hitDie: number | undefined;
  hitDiceLeft: number;
}

export const modifierOf = (score = 10) => Math.floor((score - 10) / 2);

export const proficiencyBonus = (level = 1) => 2 + Math.floor((Math.max(1, level) - 1) / 4);

/** `training` multiplies the proficiency bonus: 0, a half, 1 or 2. */
export const skillBonus = (score: number, level: number | undefined, training: number) =>
  modifierOf(score) + Math.floor(proficiencyBonus(level) * training);

/** The sides in "d8" or "(3d8+6)". */
export function dieIn(text = ''): number | undefined {
  const sides = /(?<![a-z])d ?(\d{1,3})\b/i.exec(text)?.[1];
  return sides === undefined ? undefined : Number(sides);
}

/** A member has one size of Hit Die here, so the class with the most levels gives it. */
export function joinClasses(classes: readonly ClassLevels[], notes: string[]): Sheet {
  const [main] = classes.toSorted((one, other) => other.levels - one.levels);
  if (!main) return {};
  if (main.hitDie && classes.some(({ hitDie }) => hitDie !== main.hitDie)) {
    notes.push(`Hit Dice of several sizes are all taken as d${main.hitDie}.`);
  }
  return {
    class: classes.flatMap(({ name }) => name ?? []).join('/') || undefined,
    level: sum(classes.map(({ levels }) => levels)),
    hitDie: main.hitDie,
    hitDiceLeft: sum(classes.map(({ hitDiceLeft }) => Math.max(0, hitDiceLeft))),
  };
}

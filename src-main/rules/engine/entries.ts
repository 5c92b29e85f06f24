import type { Value } from '../../../src-shared/field.ts';
import type { Night, Roller } from '../../../src-shared/night.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import type { DiceEntry } from '../../../src-shared/entries.ts';
import { validate } from '../../../src-shared/validate.ts';
import { schemaOf } from './choices.ts';
import type { Played } from './play.ts';
import {
  clearPool,
  readPool,
  rollersOf,
  rollMissing,
  unsigned,
  whyImpossible,
  writeFace,
  writeTotal,
} from './rolls.ts';
import type { Plan } from './system.ts';

/** What the GM's input makes of a played night. Each takes only what that play asked for. */

const gone = (key: string) => new Refusal('not-found', `Tonight no longer asks for "${key}".`);

/** To type over the app's dice is to overrule them. To type over the table's only mends a slip. */
const rollerOver = (replaced: (Roller | null)[]): Roller =>
  replaced.some((by) => by === 'app' || by === 'gm') ? 'gm' : 'table';

export function choose({ scribe, camp }: Played, key: string, value: Value): { label: string; plan: Plan } {
  const choice = scribe.choices.get(key);
  if (!choice) throw gone(key);
  choice.set(
    value === null && choice.follows ? null : validate(schemaOf(choice.control), value, [choice.label]),
  );
  return { label: choice.label, plan: camp.plan };
}

export function enterDice(
  { scribe, camp }: Pick<Played, 'scribe' | 'camp'>,
  key: string,
  entry: DiceEntry,
): { label: string; dice: Night['dice'] } {
  const asked = scribe.asks.get(key);
  if (!asked) throw gone(key);
  const { ask, row } = asked;
  const dice = { ...scribe.dice };
  const groupAt = (key: string) => {
    const group = ask.dice.find((group) => group.key === key);
    if (!group) throw gone(key);
    return group;
  };
  // The latest entry wins, so a total for the whole pool gives way to a part of it.
  if (!ask.dice.some((group) => group.key === key)) delete dice[key];

  switch (entry.kind) {
    case 'face': {
      const group = groupAt(entry.group);
      const die = row.groups
        .find(({ key }) => key === group.key)
        ?.dice.find(({ index }) => index === entry.index);
      if (!die) throw gone(entry.group);
      if (entry.face !== null && entry.face > group.sides) {
        throw new Refusal('bad-input', `${ask.label}: a d${group.sides} cannot show ${entry.face}.`);
      }
      writeFace(dice, group, entry.index, entry.face, rollerOver([die.by]));
      break;
    }
    case 'total': {
      const group = entry.group === undefined ? undefined : groupAt(entry.group);
      const pool = group ? { key: group.key, dice: unsigned(group) } : ask;
      const cause = whyImpossible(pool.dice, entry.total);
      if (cause) throw new Refusal('bad-input', `${ask.label}: ${cause}.`);

      const roller = rollerOver(rollersOf(scribe.dice, pool.key, readPool(scribe.dice, pool)));
      const [only] = pool.dice;
      // A lone die's total is its face, and may be one of several spent under the same key.
      if (only?.count === 1 && pool.dice.length === 1) {
        writeFace(dice, only, only.after ?? 0, Math.abs(entry.total), roller);
      } else {
        clearPool(dice, pool);
        writeTotal(dice, pool.key, pool.dice, entry.total, roller);
      }
      break;
    }
    case 'clear':
      clearPool(dice, ask);
      break;
    case 'roll':
      if (row.total !== null) clearPool(dice, ask);
      rollMissing(dice, ask, camp.night.seed ?? '');
  }
  return { label: ask.label, dice };
}

import type { Value } from '../../../src-shared/field.ts';
import type { Night } from '../../../src-shared/night.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import type { DiceEntry } from '../../../src-shared/entries.ts';
import { validate } from '../../../src-shared/validate.ts';
import { schemaOf } from './choices.ts';
import type { Played } from './play.ts';
import { clearPool, rollMissing, unsigned, writeFace, writeTotal } from './rolls.ts';
import type { Plan } from './system.ts';

/** What the GM's input makes of a played night. Each takes only what that play asked for. */

const gone = (key: string) => new Refusal('not-found', `Tonight no longer asks for "${key}".`);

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
      const overrules = entry.face !== null && (die.by === 'app' || die.by === 'gm');
      writeFace(dice, group, entry.index, entry.face, overrules ? 'gm' : 'table');
      break;
    }
    case 'total': {
      const group = entry.group === undefined ? undefined : groupAt(entry.group);
      const [only] = ask.dice;
      // A lone die's total is its face, and may be one of several spent under the same key.
      if (only && ask.dice.length === 1 && only.count === 1 && entry.total >= 1 && only.sign !== -1) {
        return enterDice({ scribe, camp }, key, {
          kind: 'face',
          group: only.key,
          index: only.after ?? 0,
          face: entry.total,
        });
      }
      clearPool(dice, group ? { key: group.key, dice: [group] } : ask);
      writeTotal(dice, group?.key ?? key, group ? unsigned(group) : ask.dice, entry.total);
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

import type { SUPPLIES } from '../../../src-shared/contract/journey.ts';
import { JOURNEY_LIMITS, type Supply } from '../../../src-shared/journey.ts';
import type { Member } from '../../../src-shared/member.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { signed } from '../../../src-shared/text.ts';
import { clamp } from '../../rules/engine/dice.ts';
import { isStaple, USUAL_SUPPLIES, type Larder } from '../../rules/journey/provisions.ts';
import type { Db } from '../../store/database.ts';
import { readJourney, writeJourney } from '../../store/journey.ts';
import { readSupplies, writeAmount, writeSupplies } from '../../store/supplies.ts';
import type { Handlers } from '../handlers.ts';
import { newRowId } from '../ids.ts';

export const readLarder = (db: Db, party: readonly Member[]): Larder => ({
  supplies: readSupplies(db),
  provisions: readJourney(db, 'provisions'),
  party,
});

export const isOwnSupply = (id: string) => !Object.hasOwn(USUAL_SUPPLIES, id);

function find(supplies: Supply[], id: string): Supply {
  const supply = supplies.find((supply) => supply.id === id);
  if (!supply) throw new Refusal('not-found', 'That supply is no longer on the list.');
  return supply;
}

function checkName(others: Supply[], name: string) {
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new Refusal('bad-input', `There is already a supply called ${name}.`);
}

/** Adds whole units, or takes them down to none. A supply that was not counted is, once it has some. */
export function addToStock(db: Db, supplyId: string, amount: number) {
  const supply = find(readSupplies(db), supplyId);
  const total = clamp((supply.amount ?? 0) + Math.trunc(amount), 0, JOURNEY_LIMITS.stock);
  if (supply.amount !== null || total > 0) writeAmount(db, supplyId, total);
}

export const supplies: Handlers<typeof SUPPLIES> = {
  'supplies/provisions'(db, changes) {
    writeJourney(db, { provisions: { ...readJourney(db, 'provisions'), ...changes } });
    return changes.tracked === undefined ? 'living off the land' : 'tracking supplies';
  },

  'supplies/add'(db, { name }) {
    const all = readSupplies(db);
    if (all.length >= JOURNEY_LIMITS.supplies)
      throw new Refusal('bad-input', `The list holds at most ${JOURNEY_LIMITS.supplies} supplies.`);
    checkName(all, name);
    writeSupplies(db, [...all, { id: newRowId(), name, amount: 0, perDay: 0 }]);
    return `adding ${name}`;
  },

  'supplies/edit'(db, { id, ...changes }) {
    const all = readSupplies(db);
    const supply = find(all, id);
    const { name = supply.name, amount = supply.amount, perDay = supply.perDay } = changes;
    if (perDay > 0 && isStaple(id))
      throw new Refusal('bad-input', `${supply.name}: the party’s size decides how much is used in a day.`);
    checkName(
      all.filter((other) => other !== supply),
      name,
    );
    writeSupplies(db, all.with(all.indexOf(supply), { id, name, amount, perDay }));
    return `editing ${name}`;
  },

  'supplies/adjust'(db, { id, by }) {
    const { name, amount } = find(readSupplies(db), id);
    if ((amount ?? 0) + by < 0)
      throw new Refusal('bad-input', `${name}: cannot take ${-by} from ${amount ?? 0}.`);
    addToStock(db, id, by);
    return `${name} ${signed(by)}`;
  },

  'supplies/remove'(db, { id }) {
    const all = readSupplies(db);
    const { name } = find(all, id);
    if (!isOwnSupply(id))
      throw new Refusal('bad-input', `The rules use ${name}. Clear its amount to stop counting it.`);
    writeSupplies(
      db,
      all.filter((supply) => supply.id !== id),
    );
    return `removing ${name}`;
  },
};

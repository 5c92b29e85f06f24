import type { TONIGHT } from '../../src-shared/contract/tonight.ts';
import type { Value } from '../../src-shared/field.ts';
import type { Shift } from '../../src-shared/night.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import { arrangeWatches } from '../rules/camp/arrange-watches.ts';
import { choose, enterDice } from '../rules/engine/entries.ts';
import type { Played } from '../rules/engine/play.ts';
import { systemFor } from '../rules/systems.ts';
import type { Db } from '../store/database.ts';
import { readReveals, writeReveal } from '../store/journal.ts';
import * as stored from '../store/tonight.ts';
import { breakCamp } from './break-camp.ts';
import { asPlanned, playTonight } from './draft.ts';
import type { Handlers } from './handlers.ts';
import { newSeed } from './ids.ts';
import { drawCreatures } from './journey/creature-rows.ts';

/** An encounter that is taken back is secret again, or the next of its number would reach the players at once. */
function forgetStaleReveals(db: Db) {
  const { seed } = stored.readEvening(db);
  const revealed = readReveals(db, seed);
  if (revealed.length === 0) return;
  const { encounters } = playTonight(db).report.summary;
  for (const number of revealed) {
    if (!encounters.some((it) => it.number === number)) writeReveal(db, seed, number, false);
  }
}

/** Returns the choice's label. */
export function makeChoice(db: Db, key: string, value: Value): string {
  const played = playTonight(db);
  const { label, plan } = choose(played, key, value);
  stored.writePlan(db, played.camp.night.system, plan);
  forgetStaleReveals(db);
  return label;
}

export function setWatches(db: Db, watches: Shift[]) {
  const { camp } = playTonight(db);
  for (const { members } of watches) for (const id of members) camp.member(id);
  stored.writeWatches(db, watches);
}

/** Returns the night as it then stands. */
export function rollTheRest(db: Db): Played {
  const { camp, scribe } = playTonight(db, { rolls: () => true });
  stored.writeDice(db, scribe.dice);
  const played = playTonight(db);
  if (!drawCreatures(db, played)) return played;
  // Knowing what comes may bring more dice.
  stored.writePlan(db, camp.night.system, played.camp.plan);
  return rollTheRest(db);
}

/** Forgets tonight's dice and all that followed from them, and keeps what the party had planned. */
export function restartNight(db: Db) {
  const { system, plan } = playTonight(db).camp.night;
  stored.writePlan(db, system, asPlanned(plan));
  stored.writeDice(db, {});
  stored.writeOverrides(db, {});
  stored.writeEvening(db, { ...stored.readEvening(db), seed: newSeed() });
}

export const tonight: Handlers<typeof TONIGHT> = {
  'tonight/watches'(db, { watches }) {
    setWatches(db, watches);
    return 'watches';
  },

  'tonight/arrange'(db) {
    const { camp } = playTonight(db);
    const system = systemFor(camp.night.system);
    stored.writeWatches(
      db,
      arrangeWatches(camp.party, (member, hours) => system.watchCost(member, hours, camp)),
    );
    return 'arranging watches';
  },

  'tonight/choose': (db, { key, value }) => `“${makeChoice(db, key, value)}”`,

  'tonight/dice'(db, { key, entry }) {
    const played = playTonight(db);
    const { label, dice } = enterDice(played, key, entry);
    // New dice take the place of an outcome that was called.
    const { [key]: called, ...overrides } = played.camp.night.overrides;
    stored.writeDice(db, dice);
    stored.writeOverrides(db, overrides);
    forgetStaleReveals(db);
    return `roll: ${label}`;
  },

  'tonight/overrule'(db, { key, value }) {
    const { camp, scribe } = playTonight(db);
    if (!scribe.overridable.has(key)) throw new Refusal('not-found', `Tonight has no "${key}" to overrule.`);
    const { [key]: replaced, ...others } = camp.night.overrides;
    stored.writeOverrides(db, value === null ? others : { ...others, [key]: value });
    forgetStaleReveals(db);
    const label = scribe.asks.get(key)?.ask.label;
    return label ? `call: ${label}` : 'overruling';
  },

  'tonight/roll'(db) {
    rollTheRest(db);
    return 'rolling the rest';
  },

  'tonight/restart'(db) {
    restartNight(db);
    return 'starting the night over';
  },

  'tonight/break'(db, { id }) {
    if (id !== stored.readEvening(db).seed) throw new Refusal('stale', 'That night is already over.');
    breakCamp(db);
    return 'breaking camp';
  },
};

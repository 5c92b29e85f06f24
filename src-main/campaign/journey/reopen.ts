import { Refusal } from '../../../src-shared/refusal.ts';
import { reverse } from '../../rules/journey/reversal.ts';
import type { Db } from '../../store/database.ts';
import { takeAftermath, writeJourney } from '../../store/journey.ts';
import { readParty } from '../../store/party.ts';
import { readRest, removeRest, restsBefore } from '../../store/rests.ts';
import { readSettings, writeSettings } from '../../store/settings.ts';
import { readSupplies } from '../../store/supplies.ts';
import * as stored from '../../store/tonight.ts';
import { saveParty } from '../party.ts';
import { extendForecast } from './forecast.ts';
import { unvisit } from './sites.ts';
import { addToStock } from './supplies.ts';

/** Takes back what the latest rest did, keeps what the GM has edited since, and puts it back on the screen. */
export function reopen(db: Db, id: number): string {
  const rest = readRest(db, id);
  if (!rest) throw new Refusal('not-found', 'That night is no longer in the journal.');
  if (restsBefore(db, null, 1)[0]?.id !== id)
    throw new Refusal('bad-input', 'Only the latest night can be reopened.');
  const { night, summary } = rest;
  const { seed = '', day = 0, system } = night;
  const aftermath = takeAftermath(db, seed);
  if (!aftermath) throw new Refusal('bad-file', 'The campaign has no record of what that night changed.');
  removeRest(db, id);

  const supplies = readSupplies(db);
  for (const { id, before, after } of summary.waypoint?.stock ?? []) {
    const stillCounted = supplies.some((supply) => supply.id === id && supply.amount !== null);
    if (stillCounted) addToStock(db, id, before - after);
  }
  unvisit(db, aftermath.place);
  writeJourney(db, { halt: aftermath.halt });
  writeSettings(db, { ...readSettings(db), system });
  stored.writeEvening(db, { seed, day });
  extendForecast(db);

  const { plan, dice, overrides, watches, unfed } = aftermath.draft ?? night;
  stored.writePlan(db, system, plan);
  stored.writeDice(db, dice);
  stored.writeOverrides(db, overrides);
  stored.writeWatches(db, watches);
  stored.writeUnfed(db, unfed);
  // Last, since it also clears out whoever has left the party since.
  saveParty(
    db,
    readParty(db).map((member) => reverse(member, aftermath.changes)),
  );
  return `reopening day ${day}`;
}

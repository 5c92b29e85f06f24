import type { Member } from '../../src-shared/member.ts';
import type { Night } from '../../src-shared/night.ts';
import { strangersOf } from '../rules/engine/camp.ts';
import { play, type Played } from '../rules/engine/play.ts';
import type { Manner } from '../rules/engine/scribe.ts';
import { systemFor } from '../rules/systems.ts';
import type { Db } from '../store/database.ts';
import { readParty } from '../store/party.ts';
import { readProfile, readRulings, readSettings } from '../store/settings.ts';
import * as stored from '../store/tonight.ts';
import { rewindToDusk } from './battle-damage.ts';
import { outlookOn } from './journey/forecast.ts';
import { setInJourney, withStockedWood } from './journey/waypoint.ts';

function asStored(db: Db): Night {
  const { name, system: id, tracksHp } = readSettings(db);
  const system = systemFor(id);
  const inCamp = readParty(db).filter(({ status }) => status === 'present');
  const { seed, day } = stored.readEvening(db);
  const { season, rules: weather } = outlookOn(db, day);
  return {
    system: id,
    campaign: name,
    ...{ seed, day, season, weather },
    rulings: readRulings(db, id),
    profile: readProfile(db, id),
    party: inCamp.map(({ status, ...member }): Member =>
      tracksHp ? member : { ...member, hp: null, maxHp: null },
    ),
    watches: stored.readWatches(db),
    unfed: stored.readUnfed(db),
    plan: withStockedWood(db, stored.readPlan(db, id) ?? structuredClone(system.firstPlan ?? {})),
    dice: stored.readDice(db),
    overrides: stored.readOverrides(db),
  };
}

/** Says whether there were any. */
function removeStrangers(night: Night): boolean {
  const strangers = strangersOf(systemFor(night.system), night);
  for (const stranger of strangers) stranger.remove();
  return strangers.length > 0;
}

/** Tonight as a night file, less any mention of members who are not in camp or of rows that are gone. */
export function assemble(db: Db): Night {
  const night = asStored(db);
  removeStrangers(night);
  return night;
}

export function playTonight(db: Db, manner?: Manner): Played {
  const night = assemble(db);
  const system = systemFor(night.system);
  const played = play(system, night, manner);
  const atDusk = rewindToDusk(night, played.report.summary.encounters);
  return setInJourney(db, atDusk ? play(system, atDusk, manner) : played);
}

/** Tonight as the odds take it. */
export function tonightIn(db: Db) {
  const { night } = playTonight(db).camp;
  return [systemFor(night.system), night] as const;
}

/** A plan less all that followed from the night's dice. */
export const asPlanned = ({ encounter, moreEncounters, fallen, ended, ...planned }: Night['plan']) => planned;

/** Clears the jobs, watches and the like of anyone who has left camp. */
export function forgetAbsentees(db: Db) {
  const night = asStored(db);
  if (!removeStrangers(night)) return;
  const { system, plan, watches, unfed } = night;
  stored.writePlan(db, system, plan);
  stored.writeWatches(db, watches);
  stored.writeUnfed(db, unfed);
}

import type { PartyMember } from '../../src-shared/member.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import type { Db } from '../store/database.ts';
import { readParty } from '../store/party.ts';
import { addRest } from '../store/rests.ts';
import { readSettings } from '../store/settings.ts';
import * as stored from '../store/tonight.ts';
import { playTonight } from './draft.ts';
import { newSeed } from './ids.ts';
import { saveParty } from './party.ts';

/** Resolves tonight once more, stores it, applies it to the party and lays out the next rest. */
export function breakCamp(db: Db) {
  const { camp, report, resolution } = playTonight(db);
  const { night } = camp;
  if (night.party.length === 0) throw new Refusal('not-ready', 'Nobody is in camp.');
  if (!resolution)
    throw new Refusal('not-ready', 'The night is not over: a roll or a decision is still open.');
  addRest(db, night, report.summary);

  const { days } = report.summary.rest;
  const evening = stored.readEvening(db);
  stored.writeEvening(db, { ...evening, seed: newSeed(), day: evening.day + days });
  stored.writePlan(db, night.system, resolution.nextPlan);
  stored.writeDice(db, {});
  stored.writeOverrides(db, {});
  if (days > 0) stored.writeUnfed(db, []);

  const { tracksHp } = readSettings(db);
  const outcomes = new Map([...resolution.outcomes].map(([{ id }, outcome]) => [id, outcome]));
  const rested = readParty(db).map((member): PartyMember => {
    const outcome = outcomes.get(member.id);
    if (!outcome) return member;
    const { hp = member.hp, maxHp, ...changes } = outcome.changes;
    const status = outcome.dead ? 'dead' : member.status;
    return { ...member, ...changes, abilities: member.abilities, hp: tracksHp ? hp : member.hp, status };
  });
  saveParty(db, rested);
}

import type { PartyMember } from '../../src-shared/member.ts';
import type { Night } from '../../src-shared/night.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import type { Summary } from '../../src-shared/summary.ts';
import type { Played } from '../rules/engine/play.ts';
import type { Outcome, Plan } from '../rules/engine/system.ts';
import { changesTo } from '../rules/journey/reversal.ts';
import type { Db } from '../store/database.ts';
import { NEW_HALT, readJourney, writeAftermath, writeJourney, type Aftermath } from '../store/journey.ts';
import { readParty } from '../store/party.ts';
import { addRest } from '../store/rests.ts';
import { readSettings } from '../store/settings.ts';
import { writeAmount } from '../store/supplies.ts';
import * as stored from '../store/tonight.ts';
import { playTonight } from './draft.ts';
import { newSeed } from './ids.ts';
import { extendForecast } from './journey/forecast.ts';
import { visit } from './journey/sites.ts';
import { saveParty } from './party.ts';

export interface Finished extends Pick<Aftermath, 'draft'> {
  night: Night;
  summary: Summary;
  /** By member id. */
  outcomes: Map<string, Pick<Outcome, 'changes' | 'dead'>>;
  nextPlan: Plan;
  /** Present for a rest in camp, whose site a place remembers. */
  played?: Played;
}

function rested(member: PartyMember, { outcomes, summary }: Finished, tracksHp: boolean): PartyMember {
  const outcome = outcomes.get(member.id);
  if (!outcome) return member;
  const { hp = member.hp, maxHp, ...changes } = outcome.changes;
  const status = outcome.dead ? 'dead' : member.status;
  // Weariness lasts until the next dawn, also under a system that has no word for it.
  const weary = member.weary && summary.rest.days === 0;
  return { ...member, weary, ...changes, abilities: member.abilities, hp: tracksHp ? hp : member.hp, status };
}

/** Stores a rest, applies it to the party and the stock, and lays out the next. */
export function closeRest(db: Db, finished: Finished) {
  const { night, summary, nextPlan, played, draft } = finished;
  const [{ seed, day }, halt, { tracksHp }] = [
    stored.readEvening(db),
    readJourney(db, 'halt'),
    readSettings(db),
  ];
  const party = readParty(db).map((member) => [member, rested(member, finished, tracksHp)] as const);

  addRest(db, night, summary);
  const changes = party.flatMap(([before, after]) => changesTo(before, after));
  writeAftermath(db, seed, { changes, halt, draft, place: visit(db, halt.place, day, played) });
  for (const { id, after } of summary.waypoint?.stock ?? []) writeAmount(db, id, after);

  const { days } = summary.rest;
  stored.writeEvening(db, { seed: newSeed(), day: day + days });
  stored.writePlan(db, night.system, nextPlan);
  stored.writeDice(db, {});
  stored.writeOverrides(db, {});
  if (days > 0) {
    stored.writeUnfed(db, []);
    writeJourney(db, { halt: NEW_HALT });
    extendForecast(db);
  }
  saveParty(
    db,
    party.map(([, after]) => after),
  );
}

/** Resolves tonight once more, unless it has just been, and closes it. */
export function breakCamp(db: Db, played = playTonight(db)) {
  const { camp, report, resolution } = played;
  if (camp.party.length === 0) throw new Refusal('not-ready', 'Nobody is in camp.');
  if (!resolution)
    throw new Refusal('not-ready', 'The night is not over: a roll or a decision is still open.');
  const outcomes = new Map([...resolution.outcomes].map(([{ id }, outcome]) => [id, outcome]));
  closeRest(db, {
    night: camp.night,
    summary: report.summary,
    outcomes,
    nextPlan: resolution.nextPlan,
    played,
  });
}

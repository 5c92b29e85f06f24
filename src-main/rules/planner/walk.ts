import { isInCamp, type PartyMember } from '../../../src-shared/member.ts';
import { hasTravellers, PLANNER_LIMITS } from '../../../src-shared/planner.ts';
import { lengthOf } from '../../../src-shared/route.ts';
import type { Mark } from '../../../src-shared/summary.ts';
import { listed } from '../../../src-shared/text.ts';
import type { State } from '../day/day.ts';
import { legOf, positionOf, routeOf } from '../day/ground.ts';
import type { ResolvedDay } from '../day/played-day.ts';

/** Walks one trek to the end of its route, and keeps count. */

/** Plays from one dawn to the next. `before` is the day that led to it. */
export type DayPlayer = (dawn: State, before?: ResolvedDay) => { day: ResolvedDay; next: State };

export const COUNTS = ['encounters', 'lost', 'rested', 'fireless', 'hungry'] as const;
export type Count = (typeof COUNTS)[number];

export interface Arriving {
  id: string;
  hp: number | null;
  dead: boolean;
  /** Such as "weary" or "exhaustion 2". */
  ailments: string[];
}

export interface WalkedTrek {
  days: number;
  /** Why they never arrive. Empty if they do. */
  unfinished: string;
  counts: Record<Count, number>;
  /** As they walk in, or as they were when it was given up. */
  members: Arriving[];
}

/** So long without a mile is no delay, but a route that cannot be walked. */
const PATIENCE = 30;

export function isRestDue({ march }: ResolvedDay, { choices: { tracks = {} } }: State): boolean {
  if (!march) return false;
  const { camp } = march.played;
  return march.rules.restIsDue(camp.on({ ...camp.night, tracks }));
}

const isBad = ({ tone }: Mark) => tone === 'bane';

function partyAfter({ dusk, rules, rest: { camp } }: ResolvedDay, setOut: PartyMember[]): Arriving[] {
  return setOut.map(({ id }) => {
    const member = camp.party.find((it) => it.id === id);
    const ailments = member ? rules.states(member, camp).filter(isBad) : [];
    const dead = dusk.party.some((it) => it.id === id && it.status === 'dead');
    return { id, hp: dead ? 0 : (member?.hp ?? null), dead, ailments: ailments.map(({ text }) => text) };
  });
}

function whyStuck({ march, night }: ResolvedDay, members: Arriving[]): string {
  const ailments = listed([...new Set(members.flatMap(({ ailments }) => ailments))].sort());
  if (march?.result?.walked) return `They never find their way through the ${night.terrain}.`;
  return `The rules give them no miles in the ${night.terrain}${ailments && `, with ${ailments} in the party`}.`;
}

const ALL_DEAD = 'Everyone dies on the way.';

/** Says when a trek should be given up, by how it has gone so far. */
export function watchOverHeadway(start: State) {
  const from = positionOf(start.choices).miles;
  let [miles, lastGain] = [from, start.date];
  return ({ date, party, choices }: State): 'dead' | 'stuck' | 'long' | null => {
    if (positionOf(choices).miles !== miles) [miles, lastGain] = [positionOf(choices).miles, date];
    const days = date - start.date;
    if (hasTravellers(start.party) ? !hasTravellers(party) : !party.some(isInCamp)) return 'dead';
    if (date - lastGain >= PATIENCE) return 'stuck';
    const atThisRate = (days * (lengthOf(routeOf(choices)) - from)) / (miles - from);
    return days >= PLANNER_LIMITS.days || (days >= 2 * PATIENCE && atThisRate > 2 * PLANNER_LIMITS.days)
      ? 'long'
      : null;
  };
}

function count(counts: WalkedTrek['counts'], { march, night, rest }: ResolvedDay, hasArrived: boolean) {
  const { camp, record, span } = rest;
  if (typeof march?.result?.metAt === 'number') counts.encounters += 1;
  if (typeof march?.result?.share === 'number') counts.lost += 1;
  if (night.resting || !march) counts.rested += span.days;
  if (camp.unfed.length + camp.thirsty.length > 0) counts.hungry += span.days;
  // The last night is spent at the journey's end.
  if (hasArrived) return;
  counts.encounters += record.encounters.size;
  if (record.campfire?.hours === 0) counts.fireless += 1;
}

/** `start` must be on a route, or about to set out on one. */
export function walk(start: State, playDay: DayPlayer): WalkedTrek {
  const counts = { encounters: 0, lost: 0, rested: 0, fireless: 0, hungry: 0 };
  const setOut = start.party.filter(isInCamp);
  let [first, day]: [State, ResolvedDay?] = [start];
  while (first.choices.setsOut) {
    ({ day, next: first } = playDay(first, day));
    if (!hasTravellers(first.party))
      return { days: 0, unfinished: ALL_DEAD, counts, members: partyAfter(day, setOut) };
  }

  const givesUp = watchOverHeadway(first);
  for (let dawn = first; ;) {
    ({ day, next: dawn } = playDay(dawn, day));
    const ending = givesUp(dawn);
    const hasArrived = !legOf(dawn.choices) && (ending !== 'dead' || hasTravellers(day.dusk.atDusk));
    count(counts, day, hasArrived);
    if (!hasArrived && !ending) continue;

    const members = partyAfter(day, setOut);
    const why = {
      dead: ALL_DEAD,
      stuck: whyStuck(day, members),
      long: `It would take more than ${PLANNER_LIMITS.days} days.`,
    };
    return {
      days: dawn.date - first.date,
      unfinished: ending && !hasArrived ? why[ending] : '',
      counts,
      members,
    };
  }
}

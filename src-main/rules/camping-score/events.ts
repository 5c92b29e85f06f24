import type { Member } from '../../../src-shared/member.ts';
import { isUnhurt } from '../camp/dawn.ts';
import { encountersIn, hoursInCamp } from '../camp/plan.ts';
import { advisable, bind, choice, FLAG, optionsFor, type Choice } from '../engine/choices.ts';
import { sum } from '../engine/dice.ts';
import { step, type Gm, type Step } from '../engine/step.ts';
import type { Tonight } from './plan.ts';
import { count } from './score.ts';
import { EVENTS, type PersonalEvent, type Trigger } from './tables.ts';

/** The events that apply by themselves to a member with these hit points. */
function triggered(camp: Tonight, member: Member, hp: number | null, fight: boolean): string[] {
  const holds: Record<Trigger, boolean> = {
    unhurt: isUnhurt(member, hp),
    down: hp === 0,
    watch: camp.hoursOnWatch(member, hoursInCamp(camp.plan)) > 0,
    unfed: camp.isUnfed(member),
    fight,
  };
  return camp.rows(EVENTS).flatMap(({ id, trigger }) => (trigger !== null && holds[trigger] ? id : []));
}

function listedEvents(camp: Tonight, member: Member, hp: number | null, fight: boolean): PersonalEvent[] {
  const { events, waivedEvents } = camp.plan;
  const automatic = triggered(camp, member, hp, fight).filter((id) => !waivedEvents[member.id]?.includes(id));
  return camp.rows(EVENTS).filter(({ id }) => automatic.includes(id) || events[member.id]?.includes(id));
}

function objectionTo(camp: Tonight, member: Member, hp: number | null, event: PersonalEvent): string | null {
  if (event.rations > 0 && camp.isUnfed(member)) return 'went unfed';
  if (event.rations > 0 && !member.eats) return 'does not eat';
  const isHurt = hp !== null && member.maxHp !== null && !isUnhurt(member, hp);
  return event.trigger === 'unhurt' && isHurt ? 'is hurt' : null;
}

function apply(gm: Gm, member: Member, events: PersonalEvent[]) {
  count(gm, member, 'events', events);
  for (const { name, rations } of events) {
    if (rations > 0) gm.supply({ supply: 'rations', amount: -rations, why: `${name} (${member.name})` });
  }
  return events;
}

/** Whether a fight in the night broke the party's sleep. */
export const disturbance = ({ plan }: Tonight, fought: Step<boolean>): Step<boolean> =>
  step([fought], (gm, fought) => {
    if (fought)
      gm.offer('', [
        choice('fightDisturbs', 'The fight disturbs everyone', FLAG, bind(plan, 'fightDisturbs')),
      ]);
    return fought && plan.fightDisturbs;
  });

export function eventsOf(
  camp: Tonight,
  member: Member,
  hpLeft: Step<number | null>,
  disturbed: Step<boolean>,
) {
  // Apart from the fight's, so that the Party panel counts these before the encounter is rolled.
  const day = step([hpLeft], (gm, hp) => {
    const stands = (event: PersonalEvent) => {
      const objection = objectionTo(camp, member, hp, event);
      const key = `event/${event.id}/${member.id}`;
      return (
        objection === null || gm.allow(key, `${member.name} ${objection}, so ${event.name} does not count.`)
      );
    };
    return apply(gm, member, listedEvents(camp, member, hp, false).filter(stands));
  });
  return step([day, disturbed], (gm, day, disturbed) => {
    const listed = disturbed ? listedEvents(camp, member, null, true) : [];
    const isNew = ({ id, trigger }: PersonalEvent) => trigger === 'fight' && !day.some((it) => it.id === id);
    return [...day, ...apply(gm, member, listed.filter(isNew))];
  });
}

/** What a member could still do for their own score: gain a good event, or avoid a bad one. */
export function untakenEvents(camp: Tonight, member: Member, events: PersonalEvent[]) {
  return camp.rows(EVENTS).flatMap(({ id, name, value, open, rations }) => {
    const applies = events.some((it) => it.id === id);
    if (!open || (rations > 0 && (camp.isUnfed(member) || !member.eats))) return [];
    if (applies) return value < 0 ? { name: `Not ${name.toLowerCase()}`, value: -value } : [];
    return value > 0 ? { name, value } : [];
  });
}

export function eventChoices(camp: Tonight, member: Member): Choice[] {
  const { id, name, heals } = member;
  if (!heals) return [];
  const { events, waivedEvents } = camp.plan;
  const fights = [...encountersIn(camp.plan).values()].filter(({ battle }) => battle !== false);
  const hp =
    member.hp === null ? null : Math.max(0, member.hp - sum(fights.map(({ damage }) => damage[id] ?? 0)));
  const disturbed = camp.plan.fightDisturbs && fights.some(({ battle }) => battle);
  const automatic = triggered(camp, member, hp, disturbed);

  const set = (chosen: string[] | null) => {
    events[id] = chosen?.filter((event) => !automatic.includes(event)) ?? [];
    waivedEvents[id] = chosen ? automatic.filter((event) => !chosen.includes(event)) : [];
  };
  const value = listedEvents(camp, member, hp, disturbed).map((event) => event.id);
  const control = { kind: 'multi', options: optionsFor(camp.rows(EVENTS)), none: 'None' } as const;
  const hint = 'All but On watch and Defeated come from a third-party calculator';
  const changed = [events, waivedEvents].some((lists) => (lists[id]?.length ?? 0) > 0);
  const wording = (chosen: string[] | null) => {
    const added = camp
      .rows(EVENTS)
      .find((it) => it.open && chosen?.includes(it.id) && !value.includes(it.id));
    return added ? `${name}: ${added.name.toLowerCase()}` : null;
  };
  return [
    {
      ...advisable(
        choice<string[] | null>(`events/${id}`, `${name}’s events`, control, { value, set }, hint),
        wording,
      ),
      follows: { what: 'hit points, watches and hunger', changed },
    },
  ];
}

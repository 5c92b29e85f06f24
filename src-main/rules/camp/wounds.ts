import type { Member } from '../../../src-shared/member.ts';
import { clockAt } from '../../../src-shared/text.ts';
import { hoursUpTo } from '../../../src-shared/vocabulary.ts';
import type { Camp } from '../engine/camp.ts';
import { bindEntry, buttons, choice } from '../engine/choices.ts';
import { bad } from '../engine/marks.ts';
import { encountersIn, type Fate } from '../engine/plan.ts';
import { step, type Gm, type Step } from '../engine/step.ts';
import { plannedWounds, take, woundLines } from '../engine/wounds.ts';

/** After the night's battles and before any healing. */
export interface Injury {
  hp: number | null;
  /** Was at 0 hit points at some time today. */
  fell: boolean;
}

export interface Wounds {
  hp: number | null;
  fate: Fate;
}

const FATES = buttons({ recovers: 'Recovers', down: 'Stays down', dead: 'Dead' });

/** Takes the plan's damage for each encounter that came to battle, and then the night's wounds. */
export function injuryOf(camp: Camp, member: Member, battles: Map<number, Step<boolean>>): Step<Injury> {
  const planned = plannedWounds(camp.plan, member).filter(({ fight }) => battles.has(fight));
  const fell = camp.night.fell.includes(member.id);
  return step(
    planned.flatMap(({ fight }) => battles.get(fight) ?? []),
    (gm, ...fought) => {
      const tonight = gm.tonight(camp);
      const [sheet, wounds] = [tonight.member(member.id), tonight.woundsOf(member)];
      if (planned.length + wounds.length === 0) return { hp: sheet.hp, fell: fell || sheet.hp === 0 };
      const landed = planned.filter((_, index) => fought[index]);
      const taken = take(sheet, [...landed, ...wounds], camp.stats);
      for (const it of taken.slice(0, landed.length)) {
        const fight = { name: encountersIn(camp.plan).get(it.wound.fight)?.name ?? '', fight: true };
        for (const line of woundLines(it, camp.stats, fight)) gm.line({ who: member, ...line });
      }
      const course = [sheet.hp, ...taken.map(({ after }) => after.hp)];
      return { hp: course.at(-1) ?? null, fell: fell || course.includes(0) };
    },
  );
}

function warnOfEmptyWatch(gm: Gm, camp: Camp, member: Member, fate: Fate) {
  const missed = hoursUpTo(camp.hoursInCamp).filter(
    (hour) =>
      camp.isOutBy(member, hour) &&
      camp.night.watches.some(
        ({ from, to, members }) => from < hour && hour <= to && members.includes(member.id),
      ),
  );
  const empty = missed.find((hour) => camp.watchersAt(hour).length === 0);
  const first = empty ?? missed[0];
  if (first === undefined) return;
  const why = `${member.name} is ${fate}`;
  const when = clockAt(first, camp.night);
  gm.warn(empty ? `${why}, so nobody is on watch at ${when}.` : `${why}, and misses the watch at ${when}.`);
}

/** Asks after a member at 0 hit points or said to be dead. What needs only `injury` does not wait for the answer. */
export function woundsOf(camp: Camp, member: Member, injury: Step<Injury>): Step<Wounds> {
  return step([injury], (gm, { hp }): Wounds => {
    if (hp !== 0 && !camp.isDead(member)) return { hp, fate: 'recovers' };
    const binding = { ...bindEntry(camp.plan.fallen, member.id), value: camp.fateOf(member) ?? null };
    const fate = gm.decide(
      choice(`fallen/${member.id}`, hp === 0 ? `${member.name}, at 0 HP` : member.name, FATES, binding),
      'recovers',
      'anyone at 0 hit points recovers',
    );
    if (fate === 'down')
      gm.line({ who: member, why: 'Stays down', effect: bad('no recovery'), rule: 'battle' });
    if (fate === 'dead')
      gm.line({ who: member, why: 'Fell in the night', effect: bad('dead'), rule: 'battle' });
    if (fate !== 'recovers') warnOfEmptyWatch(gm, camp, member, fate);
    return { hp, fate };
  });
}

import type { Member } from '../../../src-shared/member.ts';
import { counted } from '../../../src-shared/text.ts';
import { d20AtLeast } from '../camp/d20.ts';
import { exhaustionMark, sleepersOf, tire } from '../camp/dawn.ts';
import { hoursInCamp } from '../camp/plan.ts';
import { rollCall } from '../camp/roll-call.ts';
import { bindAmong, choice, optionsFor, type Choice } from '../engine/choices.ts';
import { good, spelledOut, totalOf } from '../engine/marks.ts';
import { part, step, type Gm, type Step } from '../engine/step.ts';
import { constitutionOf, type Tonight } from './plan.ts';
import { HARDSHIPS, numberFor, type Hardship } from './tables.ts';

/** What the day has cost: sleep first, and then hardships. */

/** Shares a control with the hardships, whose ids cannot clash with it by accident. */
const NO_SLEEP = '(sleep)';

/** The gear that would keep tonight's weather off, any one being enough. Empty on a mild night. */
export function coverNeeded({ wet, night }: Tonight): ('tent' | 'bedroll')[] {
  if (wet || night.weather.extreme) return ['tent'];
  return night.weather.cold ? ['tent', 'bedroll'] : [];
}

/** Until the GM says what a member went without, a campaign works it out from the panels. */
const follows = ({ plan }: Tonight, { id }: Member) => plan.fillIn && !(id in plan.hardships);

function isSleepless(camp: Tonight, member: Member): boolean {
  const slept = camp.sleep(member, hoursInCamp(camp.plan)) >= numberFor(camp, 'sleep');
  return camp.plan.sleepless.includes(member.id) || (follows(camp, member) && !slept);
}

const goesHungry = (camp: Tonight, member: Member, { trigger }: Hardship) =>
  trigger === 'unfed' && camp.isUnfed(member);

function hardshipsOf(camp: Tonight, member: Member): Hardship[] {
  const cover = coverNeeded(camp);
  const exposed = cover.length > 0 && !cover.some((gear) => member.gear.includes(gear));
  return camp
    .rows(HARDSHIPS)
    .filter(
      (hardship) =>
        camp.plan.hardships[member.id]?.includes(hardship.id) ||
        goesHungry(camp, member, hardship) ||
        (hardship.trigger === 'exposed' && exposed && follows(camp, member)),
    );
}

/** The Exhaustion gained by a member who has this much already and has not slept. */
function stayAwake(gm: Gm, camp: Tonight, member: Member, exhaustion: number): number {
  const { id, name, checks } = member;
  const days = member.daysAwake + 1;
  const base = numberFor(camp, 'awake');
  const bonuses = [
    { why: 'Constitution', amount: checks.awake === undefined ? constitutionOf(camp, member) : 0 },
    { why: 'Exhaustion', amount: -exhaustion * numberFor(camp, 'penalty') },
  ];
  const check = d20AtLeast(`awake/${id}`, (checks.awake ?? base + 1) + days - totalOf(bonuses));
  const basis = checks.awake === undefined ? `over ${base}` : `own number ${checks.awake}`;
  const working = [`${basis} + ${counted(days, 'day')} awake`, ...spelledOut(bonuses)].join(', ');

  const passed =
    gm.roll({ ...check, label: `${name} goes without sleep`, working, rule: 'sleep' }) === 'pass';
  gm.verdict(check.key, passed ? good('holds up') : exhaustionMark(1));
  const reason = { why: `${counted(days, 'day')} without sleep`, rule: 'sleep' };
  if (passed) gm.line({ who: member, ...reason, effect: good('holds up') });
  return tire(gm, member, reason, passed ? 0 : 1);
}

export function catchUpOnSleep(gm: Gm, who: Member) {
  if (who.daysAwake > 0) gm.line({ who, why: 'Slept', rule: 'sleep', effect: good('0 days awake') });
}

/** Some hardships fill themselves in, so the list of steps says who has which. */
export const reviewHardships = (camp: Tonight, alive: (member: Member) => Step<boolean>): Step<null> =>
  rollCall(
    camp,
    (member) => part(alive(member), (alive) => (alive ? hardshipsOf(camp, member) : [])),
    (gm, groups) => {
      for (const { who, fact } of groups) gm.note(fact.name, who, exhaustionMark(fact.exhaustion));
      const allSlept = !sleepersOf(camp).some((member) => isSleepless(camp, member));
      if (groups.length === 0 && allSlept) gm.note('Hardships', '', good('none'));
    },
  );

export interface Toll {
  exhaustion: number;
  daysAwake: number;
}

export function endDay(
  camp: Tonight,
  member: Member,
  lifted: Step<number>,
  alive: Step<boolean>,
): Step<Toll> {
  const sleepless = isSleepless(camp, member);
  const hardships = hardshipsOf(camp, member);
  return step([lifted, alive], (gm, lifted, alive) => {
    let exhaustion = member.exhaustion - lifted;
    if (!camp.plan.endsDay || !member.heals || !alive) return { exhaustion, daysAwake: member.daysAwake };

    if (sleepless) exhaustion += stayAwake(gm, camp, member, exhaustion);
    else catchUpOnSleep(gm, member);
    for (const hardship of hardships) {
      exhaustion += tire(gm, member, { why: hardship.name, rule: 'exhaustion' }, hardship.exhaustion);
    }
    return { exhaustion, daysAwake: sleepless ? member.daysAwake + 1 : 0 };
  });
}

export function hardshipChoices(camp: Tonight, member: Member): Choice[] {
  const { id, name, heals } = member;
  if (!heals) return [];
  const { sleepless, hardships, fillIn } = camp.plan;
  const rows = camp.rows(HARDSHIPS);
  const value = [
    ...(isSleepless(camp, member) ? [NO_SLEEP] : []),
    ...hardshipsOf(camp, member).map((it) => it.id),
  ];
  const set = (chosen: string[] | null) => {
    bindAmong(sleepless, id).set(chosen?.includes(NO_SLEEP) ?? false);
    // Hunger is not copied into the plan, so that feeding the member takes it away again.
    const said = rows.filter((it) => chosen?.includes(it.id) && !goesHungry(camp, member, it));
    if (chosen) hardships[id] = said.map((it) => it.id);
    else delete hardships[id];
  };
  const options = [{ value: NO_SLEEP, label: 'No sleep' }, ...optionsFor(rows)];
  const control = { kind: 'multi', options, none: 'None' } as const;
  return [
    {
      ...choice<string[] | null>(`hardships/${id}`, `${name}’s hardships`, control, { value, set }),
      ...(fillIn && { follows: { what: 'watches, gear and weather', changed: id in hardships } }),
    },
  ];
}

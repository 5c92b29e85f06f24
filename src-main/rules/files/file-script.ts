import { leftText } from '../../../src-shared/hit-dice.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Mark, Summary } from '../../../src-shared/summary.ts';
import {
  finalHitDice,
  mendExactly,
  outcomeOf,
  recovers,
  totalIn,
  withFate,
  type Mended,
} from '../camp/dawn.ts';
import { objectionsTo, warnIfDown } from '../camp/objections.ts';
import { offerToAll } from '../camp/short-rest.ts';
import {
  campfireOf,
  trackerChoices,
  trackFire,
  UNTRACKED_FIRE,
  type TrackedFire,
} from '../camp/tracker-fire.ts';
import { fireHoursOf, track, type Tracker } from '../camp/tracker.ts';
import type { Camp } from '../engine/camp.ts';
import { between } from '../engine/choices.ts';
import { plain, swing } from '../engine/marks.ts';
import { known, part, perMember, signOf, step, type Step } from '../engine/step.ts';
import type { Outcome, Prospect, Script } from '../engine/system.ts';
import { plannedWounds } from '../engine/wounds.ts';
import {
  changedRecovery,
  DUE,
  HIT_DICE,
  HIT_DICE_BY_SIZE,
  HP,
  netHealing,
  RECOVERY,
  WANTS_DICE,
} from './body.ts';
import { derive, fixed, isNever, stepOf, ZERO } from './cells.ts';
import { FIRE_KEYS, readsFire, type Uses } from './context.ts';
import { FIRE } from './facts.ts';
import { jobChoices, memberChoices, offerChoices, restChoices } from './file-choices.ts';
import type { Routine, RuleFile } from './rule-file.ts';
import { eachMember, jobOf, memberIn, Run, type FilePlan, type Scope } from './run.ts';
import { storedValue } from './tracks.ts';
import { changesFor, partyTracks, resultFor, resultsOf, reviewMarks, titled, wakeFrom } from './waking.ts';
import { weatherEffectsOf } from './weather-effects.ts';

/** One rest under a rest system that is a file. */

export const WOOD_JOB = 'firewood';

/** The file has its own say on these, so Emberwatch's optional trackers stay out of it. */
export const makesFire = ({ effects, keys }: Uses) =>
  effects.has('fire') || FIRE_KEYS.some((key) => keys.has(key));
export const makesEncounters = ({ effects, keys }: Uses) => effects.has('encounter') || keys.has('encounter');

function ownFire(run: Run): TrackedFire {
  const figure = { key: 'fire/hours', label: 'Hours of fire', control: between(0, 9999) };
  const hours = run.figure(figure, run.get(FIRE, run.scope));
  run.tell([hours], (gm, hours) => gm.fire({ hours }));
  return {
    gatherers: [],
    hours: signOf(
      'fireLasts',
      part(hours, (it) => it),
      (hours) => hours >= run.hours,
    ),
    burning: known(null),
  };
}

/** Gives a run its fire and its encounters. The night is played when it is first asked for. */
function nightOf(run: Run, { uses, length }: Routine): () => Tracker {
  const { camp } = run;
  const kind = !length ? 'night' : length.days === 0 ? 'hour' : 'haven';
  const hands = [
    ...camp.plan.gatherers,
    ...camp.party.filter((it) => jobOf(camp, it) === WOOD_JOB).map(({ id }) => id),
  ];
  const isOwn = makesFire(uses);
  const wood = isOwn || kind === 'haven' ? UNTRACKED_FIRE : trackFire(camp, run.hours, false, hands);
  const asksForFire =
    !isOwn && wood === UNTRACKED_FIRE && readsFire(uses) && kind !== 'haven' && !run.isAtInn;
  const campfire = asksForFire
    ? run.show(campfireOf(camp, wood, { restHours: run.hours, needed: 1 }))
    : undefined;
  if (wood !== UNTRACKED_FIRE) run.show(wood.hours);
  run.fire = () =>
    isOwn && !tracker
      ? run.get(FIRE, run.scope)
      : (tracker?.facts.fire ?? fireHoursOf(camp, { fire: wood, campfire }));

  let tracker: Tracker | undefined;
  const play = () => {
    if (tracker) return tracker;
    tracker = track(camp, {
      kind,
      campfire,
      fire: isOwn ? ownFire(run) : wood,
      checks: makesEncounters(uses) ? run.checks : undefined,
    });
    run.insert(tracker.section);
    // A night file can give damage that counts only if its fight comes.
    for (const scope of eachMember(run.scope)) {
      const member = memberIn(scope);
      const wounded = camp.wounded(member).hp;
      if (wounded === null || plannedWounds(camp.plan, member).length === 0) continue;
      run.set(
        HP,
        scope,
        derive([run.get(HP, scope), tracker.injury(member)], (hp, injury) =>
          Math.max(0, hp + (injury.hp ?? 0) - wounded),
        ),
      );
    }
    return tracker;
  };
  run.night = () => play().facts;
  return play;
}

function wakeMember(
  file: RuleFile,
  scope: Scope,
  tracker: Tracker,
): { outcome: Step<Outcome>; prospect: Step<Prospect>; marks: Step<Mark[]> } {
  const { run } = scope;
  const { camp } = run;
  const member = memberIn(scope);
  const wounds = tracker.wounds(member);
  if (!run.members.includes(member)) {
    const mended = mendExactly(member, wounds, ZERO);
    const outcome = part(mended, (mended) => outcomeOf(mended, { changes: {}, marks: [], result: {} }));
    return { outcome, prospect: outcome, marks: fixed([]) };
  }

  // Only for what it writes in the ledger, of those whom the rest can do nothing for.
  run.show(recovers(camp, member, wounds));
  const earned = changedRecovery(member, run.get(DUE, scope), run.get(RECOVERY, scope));
  const mended = mendExactly(member, wounds, netHealing(scope, camp.extras.recovery(member, earned)));
  const { tracks, marks, dead } = wakeFrom(file.declared, scope, (track) => fixed(storedValue(track, scope)));
  const fated = isNever(dead)
    ? mended
    : step([mended, dead], (_, mended, dead): Mended => (dead ? { ...mended, fate: 'dead' } : mended));
  const outcome = stepOf(
    [fated, tracks, marks, run.get(HIT_DICE, scope), run.get(HIT_DICE_BY_SIZE, scope)],
    (gm, mended, tracks, marks, left, bySize) => {
      const dice = usesHitDice(file) ? { hitDiceLeft: finalHitDice(gm, member, left) } : undefined;
      return outcomeOf(mended, {
        changes: { ...changesFor(member, tracks), ...dice, ...(bySize && { hitDiceLeftBySize: bySize }) },
        marks,
        result: { ...resultFor(tracks), ...dice, marks: marks.map(({ text }) => text).join(', ') },
      });
    },
  );
  return {
    outcome,
    marks,
    prospect: stepOf([fated, marks], (_, { healed, fate }, marks) => ({
      healed,
      marks: withFate(fate, marks),
    })),
  };
}

export const usesHitDice = ({ effects }: RuleFile) =>
  effects.has('hit dice') || effects.has('spend hit dice');

function restOf({ night, plan, asNight }: Camp<FilePlan>, { title, length }: Routine): Summary['rest'] {
  if (!length) return asNight;
  const { hours, days } = length;
  return days > 0
    ? { kind: 'week', title, start: night.start, hours: 0, days }
    : { kind: 'hour', title, start: plan.time, hours, days };
}

function tallyOf(file: RuleFile, unit: string): Script['tally'] {
  const { tally } = file.declared;
  if (tally) return { title: tally, of: (lines, { heals }) => (heals ? [swing(totalIn(lines, unit))] : []) };
  if (!usesHitDice(file)) return { title: '', of: () => [] };
  return {
    title: 'Hit Dice',
    of: (lines, member) =>
      member.heals
        ? [
            plain(
              leftText({ ...member, hitDiceLeft: Math.max(0, member.hitDiceLeft + totalIn(lines, 'HD')) }),
            ),
          ]
        : [],
  };
}

export function fileScript(file: RuleFile, camp: Camp<FilePlan>): Script {
  const { declared, rests, spec } = file;
  const { plan, party, night } = camp;
  const routine = (!night.stay && rests.get(plan.rest)) || file.night;
  const rest = restOf(camp, routine);
  const run = new Run({ camp, prefix: '', name: spec.name });
  Object.assign(run, {
    hours: routine.length?.days ? night.hours : rest.hours,
    days: rest.days,
    tallyUnit: declared.tally?.toLowerCase(),
  });

  run.heading('Making camp');
  const lengths = night.stay ? [] : restChoices(rests, plan);
  const objections = objectionsTo(night);
  const workers = party.filter((member) => plan.jobs[member.id] && objections.works(member));
  run.tell([], (gm) => lengths.forEach((it) => gm.offer(it.label, [it])));
  run.show(objections.raised);
  run.show(warnIfDown(camp, workers));
  offerChoices(declared, run);
  const playNight = nightOf(run, routine);

  let hasPlayed = false;
  for (const { take, heading, beforeNight, recovers } of routine.steps) {
    if (recovers && !beforeNight) hasPlayed = Boolean(playNight());
    run.heading(heading ?? (hasPlayed ? 'Resting' : 'Making camp'));
    take(run.scope);
  }
  const tracker = playNight();

  run.heading(routine.length ? 'After the rest' : 'Dawn');
  const scopeOf = (member: Member) => ({ ...run.scope, member });
  if (routine.uses.effects.has('spend hit dice'))
    run.show(offerToAll(camp, (member) => run.get(WANTS_DICE, scopeOf(member))));
  const woken = perMember((member) => wakeMember(file, scopeOf(member), tracker));
  for (const member of party) run.show(woken(member).outcome);
  reviewMarks(run, (member) => woken(member).marks);
  const tracks = partyTracks(declared, run);

  const hasJobs = Object.keys(declared.jobs).length > 0;
  const { columns, details } = memberChoices(declared, run, Number(hasJobs));
  const offered = trackerChoices(camp, {
    fire: !makesFire(routine.uses),
    encounters: !makesEncounters(routine.uses),
    gatherers: !(WOOD_JOB in declared.jobs),
  });
  return {
    rest,
    setting: '',
    weatherEffects: weatherEffectsOf(file.spec.name, routine.weathered),
    sections: titled(run.sections),
    columns: [
      ...(hasJobs ? [{ title: 'Job', choices: (member: Member) => jobChoices(declared, camp, member) }] : []),
      ...columns,
    ],
    details,
    fireChoices: rest.days > 1 ? [] : offered,
    job: (member) =>
      declared.jobs[jobOf(camp, member) ?? ''] ??
      (plan.trackFirewood && plan.gatherers.includes(member.id) ? 'Firewood' : ''),
    sleep: () => (rest.days === 0 ? 0 : undefined),
    tally: tallyOf(file, run.tallyUnit),
    outcome: (member) => woken(member).outcome,
    odds: { prospect: (member) => woken(member).prospect },
    tracks,
    result: stepOf([tracker.result, resultsOf(routine, run)], (_, tracked, values) => ({
      ...tracked,
      values,
    })),
  };
}

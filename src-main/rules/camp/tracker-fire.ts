import type { Member } from '../../../src-shared/member.ts';
import type { Camp } from '../engine/camp.ts';
import { bind, bindEntry, choice, FLAG, optionsFor, type Choice } from '../engine/choices.ts';
import { clamp } from '../engine/dice.ts';
import { known, part, step, type Step } from '../engine/step.ts';
import { filledIn } from './fill-in.ts';
import { carriedWoodChoice, tendFire } from './fire.ts';
import { objectionsTo } from './objections.ts';
import type { TrackerPlan } from './tracker-plan.ts';
import { firewoodNumber } from './tracker-rules.ts';

export interface TrackedFire {
  gatherers: Member[];
  /** Null while the tracker is off. */
  hours: Step<number | null>;
  woodLeft: Step<number>;
}

export const untrackedFire = ({ carriedWood }: TrackerPlan): TrackedFire => ({
  gatherers: [],
  hours: known(null),
  woodLeft: known(carriedWood),
});

/** The optional firewood tracker, for a rest of so many hours. */
export function trackFire(camp: Camp<TrackerPlan>, restHours: number, sheltered = false): TrackedFire {
  const { plan } = camp;
  if (!plan.trackFirewood) return untrackedFire(plan);

  const objections = objectionsTo(camp.night);
  const gatherers = camp.party.filter((it) => plan.gatherers.includes(it.id) && objections.works(it));
  const isDwarf = ({ traits }: Member) => traits.includes('dwarf');
  const fire = tendFire(camp, {
    gatherers,
    modifiers: (member) => (isDwarf(member) ? [{ why: 'dwarf', amount: firewoodNumber(camp, 'dwarf') }] : []),
    deadfall: known(0),
    sheltered: known(sheltered),
    wetChance: firewoodNumber(camp, gatherers.some(isDwarf) ? 'light-dwarf' : 'light-wet'),
  });
  return {
    gatherers,
    hours: step([objections.raised, fire.hours], (_, __, hours) => hours),
    // The rest may be only an hour long, and what was gathered burns first.
    woodLeft: part(fire.hours, (hours) =>
      hours === 0 ? plan.carriedWood : clamp(hours - restHours, 0, plan.carriedWood),
    ),
  };
}

/** Whether the party has a campfire, for a system that asks only that. It must burn for `needed` hours. */
export function campfireOf(
  camp: Camp<TrackerPlan & { campfire?: boolean }>,
  fire: TrackedFire,
  { restHours, needed }: { restHours: number; needed: number },
): Step<boolean> {
  const { plan } = camp;
  return step([fire.hours], (gm, hours) => {
    const binding = filledIn(
      { fillIn: plan.fillIn || hours !== null },
      bindEntry<'campfire', boolean>(plan, 'campfire'),
      {
        what: hours === null ? 'the tinderbox and the weather' : 'the firewood',
        plain: false,
        suggested: hours === null ? camp.has('tinderbox') && !camp.night.weather.extreme : hours >= needed,
      },
    );
    gm.offer('Campfire', [choice('campfire', 'Campfire', FLAG, binding)]);
    const lit = binding.value;
    if (hours === null) gm.fire(lit ? { hours: restHours } : { hours: 0, trouble: 'No campfire' });
    else if (!lit && hours > 0 && hours < needed)
      gm.fire({ trouble: `${needed - hours} h short of a campfire` });
    return lit;
  });
}

/** The Firewood panel's switches, and what the firewood tracker needs once it is on. */
export function trackerChoices({ plan, party }: Camp<TrackerPlan>): Choice[] {
  const ours = 'Emberwatch’s addition, and no part of this system';
  const hands = optionsFor(party.filter(({ id, works }) => works || plan.gatherers.includes(id)));
  const gatherers = { kind: 'multi', options: hands, none: 'Nobody' } as const;
  return [
    choice('trackFirewood', 'Track wood (optional)', FLAG, bind(plan, 'trackFirewood'), ours),
    ...(plan.trackFirewood
      ? [choice('gatherers', 'Gatherers', gatherers, bind(plan, 'gatherers')), carriedWoodChoice(plan)]
      : []),
    choice('trackEncounters', 'Roll encounters (optional)', FLAG, bind(plan, 'trackEncounters'), ours),
  ];
}

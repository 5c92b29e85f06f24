import { clockAt } from '../../../src-shared/text.ts';
import { NIGHT_HOURS } from '../../../src-shared/vocabulary.ts';
import { action, bind, buttons, choice, oneOf, type Choice } from '../engine/choices.ts';
import { die } from '../engine/dice.ts';
import { plain } from '../engine/marks.ts';
import { signOf, step, type Gm, type Step } from '../engine/step.ts';
import { encountersIn, EXTRA_ENCOUNTERS, hoursInCamp, type CampPlan, type EncounterPlan } from './plan.ts';

/** The first encounter's dice are "encounter/hour" and the like; the second's, "encounter-2/hour". */
export const numbered = (word: string, number: number) => (number === 1 ? word : `${word}-${number}`);

/** The hour at which something comes, or null if nothing does while the party is in camp. */
export function encounterHour(plan: CampPlan, number: number, comes: Step<boolean>): Step<number | null> {
  const key = `${numbered('encounter', number)}/hour`;
  // Counted among themselves, since there may be no rolled encounter to come first.
  const added = number === 2 ? 'Added encounter' : `Added encounter ${number - 1}`;
  const label = number === 1 ? 'Its hour' : `${added}, its hour`;
  const hour = step([comes], (gm, comes) => {
    if (number > 1) {
      const remove = () => delete plan.moreEncounters[number];
      gm.offer(added, [action(`${numbered('encounter', number)}/remove`, 'Remove', remove)]);
    }
    if (!comes) return null;
    const hour = gm.roll({
      key,
      label,
      rule: 'encounters',
      dice: die(key, NIGHT_HOURS),
      read: (face) => face,
    });
    // One that comes just as the night is ended is most likely why it was.
    const inCamp = hour <= hoursInCamp(plan) + 1;
    if (!inCamp && encountersIn(plan).get(number)?.battle)
      gm.warn(`The night ends before the fight at ${clockAt(hour)}, so that fight does not count.`);
    gm.verdict(key, plain(clockAt(hour)), inCamp ? '' : 'The party has left by then.');
    return inCamp ? hour : null;
  });
  return signOf('encounter', hour, (hour) => hour !== null);
}

/** Puts the encounter on the hour axis, and lets the GM name it. */
export function announce(gm: Gm, number: number, hour: number, encounter: EncounterPlan) {
  gm.encounter(number, { hour, name: encounter.name });
  const control = { kind: 'text', placeholder: 'Name it, if you like' } as const;
  gm.offer('What comes', [
    choice(`${numbered('encounter', number)}/name`, 'What comes', control, bind(encounter, 'name')),
  ]);
}

const QUESTIONS = {
  animal: {
    label: 'It is',
    control: buttons({ yes: 'A natural animal', no: 'Not one' }),
    assumed: 'no',
    clause: 'whatever comes is no natural animal',
  },
  battle: {
    label: 'It ends in',
    control: buttons({ yes: 'Battle', no: 'No fight' }),
    assumed: 'yes',
    clause: 'an encounter ends in battle, with no damage beyond what is typed',
  },
};

/** Asks the GM a yes-or-no question about an encounter. */
const settle = (fact: keyof typeof QUESTIONS) => (gm: Gm, number: number, encounter: EncounterPlan) => {
  const { label, control, assumed, clause } = QUESTIONS[fact];
  const answer = encounter[fact];
  const question = choice<string | null>(`${numbered('encounter', number)}/${fact}`, label, control, {
    value: answer === undefined ? null : answer ? 'yes' : 'no',
    set: (value) => (encounter[fact] = value === 'yes'),
  });
  return gm.decide(question, assumed, clause) === 'yes';
};

export const isAnimal = settle('animal');
export const endsInBattle = settle('battle');

function endingChoices(plan: CampPlan): Choice[] {
  const hours = Array.from({ length: NIGHT_HOURS + 1 }, (_, hour) => ({
    value: String(hour),
    label: `${clockAt(hour + 1)}, after ${hour} h`,
  }));
  const { ended } = plan;
  const when = choice<string | null>('ended/hour', 'End the night', oneOf(hours, 'At dawn'), {
    value: ended ? String(ended.hour) : null,
    set: (hour) =>
      (plan.ended = hour === null ? undefined : { hour: +hour, recovery: ended?.recovery ?? true }),
  });
  return ended
    ? [when, choice('ended/recovery', 'With recovery', { kind: 'flag' }, bind(ended, 'recovery'))]
    : [when];
}

/** What the GM can always do to a night: add an encounter, or cut it short. */
export const interruptions = (plan: CampPlan): Step<null> =>
  step([], (gm) => {
    const free = EXTRA_ENCOUNTERS.find((number) => !(number in plan.moreEncounters));
    const add = (number: string) => () => (plan.moreEncounters[number] = { name: '', damage: {} });
    gm.offer('', [
      ...endingChoices(plan),
      ...(free ? [action('encounter/add', 'Add encounter', add(free))] : []),
    ]);
    return null;
  });

import type { Member } from '../../../src-shared/member.ts';
import { sleepersOf } from '../camp/dawn.ts';
import { bind } from '../engine/choices.ts';
import { bad, plain, swing, type Modifier } from '../engine/marks.ts';
import { fold, known, perMember, step, type Entry, type Gm, type Step } from '../engine/step.ts';
import { ASPECTS, type Aspect, type Tonight } from './plan.ts';
import { healingFor } from './tables.ts';
import { comfortBinding, ownTier, tierChoice, tierOf, withWatches } from './tiers.ts';

/** What the night itself and its four tiers are worth, before any care. */

/** Writes a gain of hit points in the ledger, and returns it. */
export function gain(gm: Gm, who: Entry['who'], rule: string, { why, amount }: Modifier): number {
  if (amount !== 0 && [who].flat().length > 0) gm.line({ who, why, rule, amount, unit: 'HP' });
  return amount;
}

export const campsite = (camp: Tonight): Step<null> =>
  step([], (gm) => {
    const chosen = tierOf(camp, 'safety');
    const safety = withWatches(camp, chosen);
    const place = tierChoice(camp, 'safety', bind(camp.plan, 'safety'));
    gm.offer('Safety', [place], safety.enough ? undefined : bad('no healing'));
    if (safety !== chosen)
      gm.note('Watches', `They earn ${safety.name.toLowerCase()} safety.`, swing(safety.value, 'HP'));
    gm.offer('Comfort', [tierChoice(camp, 'comfort', comfortBinding(camp))]);
    return null;
  });

interface Evening {
  campfire: Step<boolean>;
  /** What the checks add. */
  cooking: Step<number>;
  music: Step<number>;
}

/** Rates an aspect for one member, or without one for all who have the party's tier. */
type Rating = (who: Entry['who'], member?: Member) => Step<number>;

function ratingsOf(camp: Tonight, { campfire, cooking, music }: Evening): Record<Aspect, Rating> {
  const withCheck = (who: Entry['who'], rule: Aspect, flat: Modifier, check: string, margin: Step<number>) =>
    // The tier has a step of its own, so that the Party panel counts it before the check is rolled.
    step(
      [step([], (gm) => gain(gm, who, rule, flat)), margin],
      (gm, flat, amount) => flat + gain(gm, who, 'checks', { why: check, amount }),
    );

  return {
    safety(who, member) {
      const chosen = tierOf(camp, 'safety', member);
      const tier = withWatches(camp, chosen);
      const why = `${tier.name} safety${tier === chosen ? '' : ', from the watches'}`;
      return step([], (gm) => gain(gm, who, 'safety', { why, amount: tier.value }));
    },
    food(who, member) {
      if (member && !member.eats) return known(0);
      const { name, value, cooked } = tierOf(camp, 'food', member);
      return withCheck(
        who,
        'food',
        { why: name, amount: value },
        'The cook’s margin',
        cooked ? cooking : known(0),
      );
    },
    music(who, member) {
      const { name, value, performers } = tierOf(camp, 'music', member);
      const margin = performers > 0 ? music : known(0);
      return withCheck(who, 'music', { why: name, amount: value }, 'The best performer’s margin', margin);
    },
    comfort(who, member) {
      const { name, value, needsFire } = tierOf(camp, 'comfort', member);
      const why = `${name} comfort`;
      return step([needsFire && camp.night.weather.cold ? campfire : known(true)], (gm, warm) => {
        if (warm) return gain(gm, who, 'comfort', { why, amount: value });
        gm.line({ who, why: `${why}, but cold with no campfire`, rule: 'comfort', effect: plain('+0 HP') });
        return 0;
      });
    },
  };
}

const added = (steps: Step<number>[]) => fold(steps, 0, (sum, amount) => sum + amount);

export function comfortsOf(camp: Tonight, evening: Evening): (member: Member) => Step<number> {
  const sleepers = sleepersOf(camp);
  const ratings = ratingsOf(camp, evening);
  const differs = (aspect: Aspect, member: Member) =>
    ownTier(camp, aspect, member) !== undefined || (aspect === 'food' && !member.eats);

  const night = step([], (gm) =>
    gain(gm, sleepers, 'recovery', { why: 'A night’s rest', amount: healingFor(camp, 'night') }),
  );
  const shared = ASPECTS.map((aspect) => ({
    aspect,
    worth: ratings[aspect](sleepers.filter((member) => !differs(aspect, member))),
  }));
  // Most members have just this, so the odds add it up once for them all.
  const usual = added([night, ...shared.map(({ worth }) => worth)]);

  return perMember((member) => {
    if (!member.heals) return known(0);
    if (!ASPECTS.some((aspect) => differs(aspect, member))) return usual;
    const mixed = shared.map(({ aspect, worth }) =>
      differs(aspect, member) ? ratings[aspect](member, member) : worth,
    );
    return added([night, ...mixed]);
  });
}

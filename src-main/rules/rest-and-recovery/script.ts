import type { Member } from '../../../src-shared/member.ts';
import { oddsFor, withExtras } from '../camp/dawn.ts';
import { warnIfDown } from '../camp/objections.ts';
import { campfireOf, trackerChoices, trackFire } from '../camp/tracker-fire.ts';
import { track } from '../camp/tracker.ts';
import { perMember, step } from '../engine/step.ts';
import type { Script } from '../engine/system.ts';
import { healerChoices, payFor, remedyChoices, tendPatients } from './care.ts';
import { campsite, comfortsOf, gain, reviewOwnTiers } from './comforts.ts';
import { cookSupper, makeMusic } from './evening.ts';
import { necessitiesOf, reviewNecessities } from './necessities.ts';
import type { Tonight } from './plan.ts';
import { LISTED, recover, reviewCap, tally } from './recovery.ts';
import { numberFor } from './tables.ts';
import { ownTierChoices, tierOf } from './tiers.ts';

export function script(camp: Tonight): Script {
  const { party, hoursInCamp: hours } = camp;
  const comfort = tierOf(camp, 'comfort');
  const fire = trackFire(camp, hours, comfort.bed);
  // A fire that keeps a sleeper warm has to last as long as they must sleep.
  const campfire = campfireOf(camp, fire, { restHours: hours, needed: numberFor(camp, 'sleep') });
  const [supper, music, ward] = [cookSupper(camp), makeMusic(camp), tendPatients(camp)];
  const tracker = track(camp, { fire, campfire, noise: music.noise });

  const comforts = comfortsOf(camp, {
    campfire,
    served: supper.served,
    cooking: supper.margin,
    music: music.margin,
  });
  const necessities = perMember((member) => necessitiesOf(camp, member, campfire));
  const sleeper = perMember((member) =>
    recover(camp, {
      member,
      comforts: withExtras(camp, member, comforts(member), (gm, { rule, ...line }) =>
        gain(gm, member, rule, line),
      ),
      care: ward.careOf(member),
      necessities: necessities(member),
      wounds: tracker.wounds(member),
    }),
  );
  const outcomes = party.map((member) => sleeper(member).outcome);
  const cost = payFor(camp, ward.treatments, (patient) => sleeper(patient).gainsByCare);
  const jobs: [string, Member[]][] = [
    ['Cook', supper.hands],
    ['Music', music.hands],
    ['Healer', ward.treatments.map(({ healer }) => healer)],
    ['Firewood', fire.gatherers],
  ];

  return {
    rest: camp.asNight,
    setting: `comfort: ${comfort.name.toLowerCase()}`,
    weatherEffects:
      camp.night.weather.cold && !comfort.bed ? ['no healing without a tent or a campfire'] : [],
    sections: [
      { title: 'The camp', logged: true, steps: [campsite(camp), campfire, reviewOwnTiers(camp)] },
      {
        title: 'Supper and song',
        logged: true,
        steps: [...supper.steps, ...music.steps, ...party.map(comforts)],
      },
      {
        title: 'Care',
        logged: true,
        steps: [
          ...ward.steps,
          warnIfDown(
            camp,
            jobs.flatMap(([, hands]) => hands),
          ),
        ],
      },
      tracker.section,
      {
        title: 'Dawn',
        waiting: 'Healing is settled when the night is over.',
        steps: [
          reviewNecessities(camp, necessities),
          reviewCap(camp, (member) => sleeper(member).capped),
          cost,
          ...outcomes,
        ],
      },
    ],
    columns: [
      { title: 'Tended by', choices: healerChoices(camp) },
      { title: 'Remedy', choices: (member) => remedyChoices(camp, member) },
    ],
    details: (member) => ownTierChoices(camp, member),
    fireChoices: trackerChoices(camp),
    job: (member) => jobs.flatMap(([job, hands]) => (hands.includes(member) ? job : [])).join(', '),
    tally: { title: 'Healing', of: (lines, member) => tally(camp, lines, member) },
    outcome: (member) => sleeper(member).outcome,
    odds: oddsFor(sleeper, LISTED),
    result: step(
      [music.noise, campfire, cost, tracker.result],
      (_, encounterBonus, campfire, cost, tracked) => ({
        encounterBonus,
        campfire,
        cost,
        ...tracked,
      }),
    ),
  };
}

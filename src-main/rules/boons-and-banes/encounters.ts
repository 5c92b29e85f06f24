import type { Member } from '../../../src-shared/member.ts';
import { named } from '../../../src-shared/text.ts';
import { hoursUpTo } from '../../../src-shared/vocabulary.ts';
import { announce, battleAfter, encounterHour, isAnimal } from '../camp/encounters.ts';
import { inSix } from '../camp/in-six.ts';
import { FLAG } from '../engine/choices.ts';
import { die } from '../engine/dice.ts';
import { bad, good } from '../engine/marks.ts';
import { encountersIn, numbered, type EncounterPlan } from '../engine/plan.ts';
import { anyOf, known, part, step, type Step } from '../engine/step.ts';
import { askCheck } from './checks.ts';
import type { Tonight } from './plan.ts';
import { numberFor, TERRAINS, type Site } from './tables.ts';

export interface NightEncounter {
  hour: Step<number | null>;
  outcome: Step<'none' | 'passed' | 'avoided' | 'met'>;
  met: Step<boolean>;
  surprised: Step<boolean>;
  battle: Step<boolean>;
}

/** Something that comes near the camp. */
type Visit = { hour: number; lit: boolean } | null;

function rollChance(camp: Tonight, site: Step<Site>): Step<boolean> {
  const terrain = camp.row(TERRAINS, camp.plan.terrain);
  return step([part(site, ({ danger }) => danger)], (gm, danger) => {
    const chance = Math.min(6, terrain.chance * danger);
    if (chance === 0) {
      gm.note('Encounter', '', good('no chance'));
      return false;
    }
    const ask = inSix('encounter', 'Encounter', 'encounters', chance, ['Something comes', 'A quiet night']);
    const working = danger === 1 ? '' : `${terrain.chance}-in-6, ×${danger} at this site`;
    const comes = gm.roll({ ...ask, working }) === 'pass';
    gm.verdict('encounter', comes ? bad('something') : good('quiet'));
    return comes;
  });
}

const KEPT_AWAY = 'The fire kept it away.';

function approach(
  number: number,
  plan: EncounterPlan,
  visit: Step<Visit>,
  site: Step<Site>,
  animal: Step<boolean | null>,
): NightEncounter['outcome'] {
  const key = `${numbered('encounter', number)}/pass`;
  const cover = part(site, ({ lair, camouflage }) => ({ lair, camouflage }));
  return step([visit, cover, animal], (gm, visit, { lair, camouflage }, animal) => {
    if (!visit) return 'none';

    if (lair) gm.note('', 'Its lair may be close by.');
    const tell = (story: string, met = false) =>
      gm.encounter(number, { story, met, fight: met && plan.battle !== false });

    if (camouflage > 0) {
      const passes = gm.roll({
        key,
        label: 'Passes by',
        hint: `${camouflage}%`,
        rule: 'campsite',
        dice: die(key, 100),
        read: (face) => (face <= camouflage ? 'pass' : 'fail'),
        outcomes: [
          { value: 'pass', label: 'Passes by' },
          { value: 'fail', label: 'Finds the camp' },
        ],
      });
      gm.verdict(key, passes === 'pass' ? good('unseen') : bad('found'));
      if (passes === 'pass') {
        tell('It passed by without seeing the camp.');
        return 'passed';
      }
    }
    if (visit.lit && isAnimal(gm, number, plan, animal)) {
      tell(KEPT_AWAY);
      gm.note('', KEPT_AWAY);
      return 'avoided';
    }
    tell(`It came in while the fire was ${visit.lit ? 'burning' : 'out'}.`, true);
    return 'met';
  });
}

/** Its `hour` is the first with the same watchers, so that the odds count a shift once and not hour by hour. */
type Alarm = (NonNullable<Visit> & { lookout: number }) | null;

/** Those who start in armour even if the party is surprised. */
const armouredAt = (camp: Tonight, hour: number) =>
  camp.party.filter(
    (it) => camp.isOnWatch(it, hour) || (camp.plan.armoured.includes(it.id) && !camp.isOutBy(it, hour)),
  );

function firstHoursAlike(camp: Tonight): number[] {
  const rota = hoursUpTo(camp.night.hours).map((hour) =>
    camp.party.reduce(
      (all, it) => all + (camp.isOnWatch(it, hour) ? 'w' : camp.isOutBy(it, hour) ? 'o' : '-'),
      '',
    ),
  );
  return rota.map((watchers) => rota.indexOf(watchers) + 1);
}

/** Whether this member is on watch when the alarm comes, and sees it in time. */
function keepWatch(camp: Tonight, number: number, member: Member, alarm: Step<Alarm>): Step<boolean> {
  const key = `${numbered('surprise', number)}/${member.id}`;
  return step([alarm], (gm, alarm) => {
    if (!alarm || !camp.isOnWatch(member, alarm.hour)) return false;
    const blind = !alarm.lit && !member.traits.includes('elf');
    const bonuses = [
      { why: 'high ground', amount: alarm.lookout },
      { why: 'no fire', amount: blind ? numberFor(camp, 'watch-dark') : 0 },
    ];
    const label = `${member.name} on watch`;
    const check = askCheck(gm, camp, {
      id: 'surprise',
      key,
      label,
      rule: 'encounters',
      member,
      ability: 'wis',
      bonuses,
    });
    const alert = gm.roll(check) === 'pass';
    gm.verdict(key, alert ? good('alert') : bad('unaware'));
    return alert;
  });
}

function readiness(camp: Tonight, hour: number, surprised: boolean): string {
  if (!surprised) return 'The party is not surprised, and everyone starts in armour.';
  const watchers = camp.watchersAt(hour);
  const armoured = armouredAt(camp, hour);
  const why =
    watchers.length === 0 ? 'Nobody is on watch, so the party is surprised.' : 'The party is surprised.';
  return `${why} ${armoured.length === 0 ? 'Nobody is in armour.' : `In armour: only ${named(armoured)}.`}`;
}

function playEncounter(
  camp: Tonight,
  number: number,
  plan: EncounterPlan,
  site: Step<Site>,
  fire: Step<number>,
) {
  const hour = encounterHour(camp, number, number === 1 ? rollChance(camp, site) : known(true));
  // The fire comes first, so that the odds add up the wood once and not for every hour.
  const visit = step([fire, hour], (_, fire, hour): Visit =>
    hour === null ? null : { hour, lit: hour <= fire },
  );
  const outcome = approach(number, plan, visit, site, announce(camp, number, plan, hour));
  const [lookout, firstHours] = [part(site, ({ lookout }) => lookout), firstHoursAlike(camp)];
  const met = part(outcome, (outcome) => outcome === 'met');
  const alarm = step([met, visit, lookout], (_, met, visit, lookout): Alarm =>
    met && visit ? { hour: firstHours[visit.hour - 1] ?? visit.hour, lit: visit.lit, lookout } : null,
  );

  const watchers = camp.party.filter((member) => camp.hoursOnWatch(member, camp.night.hours) > 0);
  const checks = watchers.map((member) => keepWatch(camp, number, member, alarm));
  const noticed = anyOf(checks);
  const surprised = step([alarm, noticed], (gm, alarm, noticed) => {
    if (!alarm) return false;
    const surprised = gm.figure(
      { key: numbered('surprised', number), label: 'Surprised', control: FLAG },
      !noticed,
    );
    if (!camp.isTold) return surprised;
    const story = readiness(camp, alarm.hour, surprised);
    gm.note('', story);
    const armoured = surprised ? armouredAt(camp, alarm.hour) : camp.party;
    gm.encounter(number, { story, surprised, armoured: armoured.map(({ id }) => id) });
    return surprised;
  });

  const battle = battleAfter(met, number, plan);
  return { hour, outcome, met, surprised, battle } satisfies NightEncounter;
}

/** The rolled encounter and any that the GM added, by number. */
export const playEncounters = (camp: Tonight, site: Step<Site>, fire: Step<number>) =>
  new Map([...encountersIn(camp.plan)].map(([n, plan]) => [n, playEncounter(camp, n, plan, site, fire)]));

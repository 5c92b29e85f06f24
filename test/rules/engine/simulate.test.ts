import { expect, test } from 'vitest';
import { today } from '../../../src-main/campaign/today.ts';
import { boonsAndBanes } from '../../../src-main/rules/boons-and-banes/index.ts';
import { blankEntries } from '../../../src-main/rules/day/day.ts';
import { nextDawn } from '../../../src-main/rules/day/next-day.ts';
import { playDay } from '../../../src-main/rules/day/play-day.ts';
import { resolveDay } from '../../../src-main/rules/day/resolve-day.ts';
import { appFace, appTotal, chanceOf, keptPlaces, sum } from '../../../src-main/rules/engine/dice.ts';
import { play } from '../../../src-main/rules/engine/play.ts';
import { simulate } from '../../../src-main/rules/engine/simulate.ts';
import { step } from '../../../src-main/rules/engine/step.ts';
import { readNight } from '../../../src-main/rules/resolve.ts';
import { rulesOf } from '../../../src-main/rules/systems.ts';
import { sampleCampaign } from '../../support/campaign.ts';

const PAIRINGS = [
  ['boons-and-banes', 'classic-travel', 'stress'],
  ['camping-score', 'fifth-2014-travel', 'heat'],
  ['campfire-rest', 'fifth-2024-travel', 'extremes-2024'],
  ['rest-and-recovery', 'worlds-travel', 'stress'],
  ['fifth-2014', 'fifth-2014-travel', 'stress'],
  ['fifth-2024', 'fifth-2024-travel', 'extremes-2024'],
  ['classic', 'classic-travel', 'heat'],
  ['cairn', 'cairn-travel', 'stress'],
  ['worlds', 'worlds-travel', 'heat'],
];
const SKIES = ['clear', 'rain', 'snow', 'fog'];

test.each(PAIRINGS)(
  'a simulated day ends as a played one does, under %s and %s',
  async (system, travel, extra) => {
    const gm = await sampleCampaign(system);
    await gm.do('rules/travel', { id: travel });
    await gm.do('rules/extra', { id: extra, on: true });
    const { day: first, around } = today(gm.workspace.db);
    const start = playDay(first, around);
    const march = { navigator: 'ash', foragers: ['edda', 'gil'] };
    let dawn = { ...first.dawn, choices: { ...start.choices, march, makeDo: true } };

    for (let date = 0; date < 30; date++) {
      const day = { ...blankEntries('day', `seed ${date}`), dawn };
      const weather = { ...around.weather, sky: SKIES[date % SKIES.length], cold: date % 3 === 0 };
      const played = playDay(day, { ...around, weather }, { rolls: 'all', assume: true });
      const simulated = resolveDay(day, { ...around, weather }, simulate);

      expect(simulated.rest.record.campfire?.hours).toBe(played.rest.record.campfire?.hours);
      expect([...simulated.rest.record.encounters.keys()]).toEqual([...played.rest.record.encounters.keys()]);
      expect(nextDawn(simulated)).toEqual(nextDawn(played));
      const next = nextDawn(played);
      // Every fifth day they start afresh, hurt, so that healing is tried again and nobody starves.
      dawn = { ...(date % 5 === 4 ? first.dawn : next), choices: { ...next.choices, makeDo: true } };
    }
  },
);

test('the app’s dice are a hash of the seed, the key, the place and the rerolls', () => {
  for (const [seed, key] of [
    ['', 'site'],
    ['a "quoted" seed', 'cook/é\\dda'],
    ['7', 'site'],
  ])
    expect(appFace(seed, { key, sides: 1000 }, 2, 3)).toBe(1 + Math.floor(1000 * chanceOf(seed, key, 2, 3)));
});

const IN_FULL = { rolls: 'all', assume: true };
const whatCame = ({ resolution, record }) => ({
  resolution,
  supplies: record.supplies,
  fire: record.campfire?.hours,
  encounters: [...record.encounters.values()].map(({ number, hour, fight }) => ({ number, hour, fight })),
});

test.each(PAIRINGS)(
  'nights that repeat, but for who is hurt, end as played ones do under %s',
  async (system, travel) => {
    const gm = await sampleCampaign(system);
    await gm.do('rules/travel', { id: travel });
    const { night: usual } = today(gm.workspace.db);
    for (let turn = 0; turn < 60; turn++) {
      const party = usual.party.map((member, place) =>
        member.hp !== null && (turn + place) % 7 === 0 && turn % 3 === 0
          ? { ...member, hp: turn % 2, weary: true }
          : member,
      );
      const night = { ...usual, party, seed: `seed ${turn}`, stock: { rations: turn % 4 === 0 ? 9 : 90 } };
      const rules = rulesOf(night);
      expect(whatCame(simulate(rules, night))).toEqual(whatCame(play(rules, night, IN_FULL)));
    }
  },
);

/** Boons and Banes, with a result of the test's own and a count of the scripts made. */
function systemWith(result) {
  const made = { scripts: 0 };
  const script = (camp) => {
    made.scripts += 1;
    return { ...boonsAndBanes.script(camp), result: step([], (gm) => result(gm, camp)) };
  };
  return { made, system: { ...boonsAndBanes, script } };
}

const nightOf = (turn, member = {}) =>
  readNight({
    system: 'boons-and-banes',
    seed: `${turn}`,
    day: turn + 1,
    party: [{ id: 'ash', hp: 1 + turn, ...member }],
  });

test('one script serves nights that differ only in their dice, their date and their hit points', () => {
  const { made, system } = systemWith((gm, camp) => ({ hp: gm.tonight(camp).member('ash').hp }));
  const hitPoints = Array.from(
    { length: 200 },
    (_, turn) => simulate(system, nightOf(turn)).resolution.result.hp,
  );
  expect(hitPoints).toEqual(hitPoints.map((_, turn) => 1 + turn));
  expect(made.scripts).toBeLessThan(20);
});

test.each([
  ['a field of the night', ({ night }) => night.day, (turn) => turn + 1],
  ['a field of a member', ({ party }) => party[0].hp, (turn) => turn + 1],
  ['a copy of a member', ({ party }) => ({ ...party[0] }).hp, (turn) => turn + 1],
  ['a field that some members lack', ({ party }) => party[0].exhaustion, (turn) => turn % 3 || undefined],
])('a step that reads %s only on a rare roll gets tonight’s, and no earlier night’s', (_, read, expected) => {
  const { system } = systemWith((gm, camp) => {
    const isRare = gm.roll({
      key: 'rare',
      dice: [{ key: 'rare', count: 1, sides: 20 }],
      read: (it) => it === 1,
    });
    return isRare ? { read: read(camp) } : {};
  });
  const results = Array.from({ length: 200 }, (_, turn) => {
    const night = nightOf(turn, turn % 3 ? { exhaustion: turn % 3 } : {});
    return { turn, ...simulate(system, night).resolution.result };
  });
  const rare = results.filter((it) => 'read' in it);
  expect(rare.length).toBeGreaterThan(4);
  expect(rare).toEqual(rare.map(({ turn }) => ({ turn, read: expected(turn) })));
});

test('a step that would fail on an earlier night’s figure is not given it', () => {
  const { system } = systemWith((gm, camp) => {
    const { day } = gm.tonight(camp).night;
    if (day > 30 && camp.night.day !== day) throw new Error('Stale.');
    return { day };
  });
  for (let turn = 0; turn < 40; turn++)
    expect(simulate(system, nightOf(turn)).resolution.result.day).toBe(turn + 1);
});

test('a night that names a stranger is refused, though one just like it was played', () => {
  const { system } = systemWith(() => ({}));
  for (let turn = 0; turn < 20; turn++) simulate(system, nightOf(turn));
  expect(() => simulate(system, { ...nightOf(0), unfed: ['zed'] })).toThrow('there is no "zed" in the party');
  const wounds = [{ member: 'zed', fight: 1, damage: 1 }];
  expect(() => simulate(system, { ...nightOf(0), wounds })).toThrow('there is no "zed" in the party');
});

test('the app’s total is that of its faces, whichever of them count', () => {
  for (const key of ['site', 'cook/é\\dda', 'a "b"'])
    for (const keep of [undefined, 1, 2, -1, -3, 30]) {
      const dice = { key, count: 24, sides: 12, keep };
      const faces = Array.from({ length: dice.count }, (_, place) => appFace('seed', dice, place, 0));
      expect(faces[0]).toBe(1 + Math.floor(12 * chanceOf('seed', key, 0, 0)));
      expect(appTotal('seed', [dice])).toBe(sum(keptPlaces(faces, dice).map((place) => faces[place])));
    }
});

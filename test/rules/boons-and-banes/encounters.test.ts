import { describe, expect, test } from 'vitest';
import { at, camp, camper, comesAt, quietNight, watch } from '../../support/boons-and-banes.ts';
import { onScreen } from '../../support/nights.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** Something comes at hour 3, to a camp whose fire burns so long. */
const visited = ({ fire = 8, plan = {}, dice = {}, ...night } = {}) =>
  camp({ ...night, plan: { carriedWood: fire, ...plan }, dice: { ...comesAt(3), ...dice } });

describe('the chance', () => {
  test.each([
    ['light', 'ruin', 1],
    ['wilderness', 'ruin', 2],
    ['shadowed', 'ruin', 3],
    ['light', 'grove', 2],
    ['shadowed', 'grove', 6],
    ['shadowed', 'sanctum', 0],
  ])('in %s terrain at the %s is %i-in-6', (terrain, site, chance) => {
    const meets = (face) =>
      camp({ ...at(site), plan: { terrain }, dice: { encounter: [face] } }).encounter === 'met';
    expect(FACES.filter(meets)).toEqual(FACES.slice(0, chance));
  });

  test('at site 3 the GM is reminded of a lair', () => {
    const { report } = onScreen(quietNight({ ...at('grove'), dice: comesAt(3) }));
    expect(report.sections.flatMap(({ rows }) => rows.map(({ text }) => text))).toContain(
      'Its lair may be close by.',
    );
  });
});

describe('what comes', () => {
  const animal = { encounter: { animal: true } };

  test('passes site 11 by on 75 or less, before the fire is thought of', () => {
    const outcome = (face) =>
      visited({ ...at('bower'), plan: animal, dice: { 'encounter/pass': [face] } }).encounter;
    expect([75, 76].map(outcome)).toEqual(['passed', 'avoided']);
  });

  test('keeps away if it is an animal and the fire still burns that hour', () => {
    expect(visited({ fire: 3, plan: animal })).toMatchObject({ encounter: 'avoided', surprised: false });
    expect(visited({ fire: 2, plan: animal }).encounter).toBe('met');
  });

  test('is no animal and ends in battle, where a night file does not say', () => {
    expect(visited()).toMatchObject({ encounter: 'met', battle: true });
  });

  test('waits on the screen for the GM to say what it is, and then how it ends', () => {
    const pending = (encounter) =>
      onScreen(quietNight({ plan: { carriedWood: 8, encounter }, dice: comesAt(3) })).pending;
    expect(pending({})).toEqual(['encounter/animal']);
    expect(pending({ animal: false })).toEqual(['encounter/battle']);
  });
});

describe('surprise', () => {
  const leastFace = (night) => {
    const surprised = (face) =>
      visited({ watches: [watch(2, 4, 'ash')], ...night, dice: { 'surprise/ash': [face] } }).surprised;
    return [7, 8, 9, 10, 11, 12, 13, 14].find((face) => !surprised(face));
  };

  test('is avoided by the watcher’s Wisdom check', () => {
    expect(leastFace({ party: [camper('ash', { abilities: { wis: 13 } })] })).toBe(8);
  });

  test('is at −2 once the fire is out, but not for an elf', () => {
    expect(leastFace({ fire: 2 })).toBe(13);
    expect(leastFace({ fire: 2, ...at('ruin'), party: [camper('ash', { traits: ['elf'] })] })).toBe(11);
  });

  test('is at +2 on the knoll of site 9', () => expect(leastFace(at('knoll'))).toBe(9));

  test('is avoided by any one of two watchers', () => {
    const dice = { 'surprise/ash': [1], 'surprise/bryn': [11] };
    expect(visited({ watches: [watch(0, 4, 'ash', 'bryn')], dice }).surprised).toBe(false);
  });

  test.each([
    [0, 3, false],
    [2, 4, false],
    [3, 5, true],
    [0, 2, true],
  ])('at hour 3, with a keen watch from %i to %i only: %s', (from, to, surprised) => {
    expect(visited({ watches: [watch(from, to, 'ash')], dice: { 'surprise/ash': [20] } }).surprised).toBe(
      surprised,
    );
  });

  test('leaves only the watch and those who slept in it in armour', () => {
    const story = (face) =>
      visited({
        party: ['ash', 'bryn', 'corin'].map((id) => camper(id)),
        watches: [watch(2, 4, 'ash')],
        plan: { armoured: ['corin'] },
        dice: { 'surprise/ash': [face] },
      }).summary.encounters[0].story;
    expect(story(2)).toContain('In armour: only ash and corin.');
    expect(story(20)).toContain('everyone starts in armour');
  });

  test('is certain where the only watcher stands no watches', () => {
    const party = [camper('mule', { kind: 'animal' })];
    const night = visited({ party, watches: [watch(0, 8, 'mule')], dice: { 'surprise/mule': [20] } });
    expect(night).toMatchObject({ surprised: true, warnings: ['mule stands no watches.'] });
  });
});

describe('a fight', () => {
  /** Two boons and the battle's bane heal Ash by 5. */
  const fight = (encounter, plan = {}) =>
    visited({
      plan: { pointsOfInterest: 2, encounter, ...plan },
      dice: { 'boons/ash': [3, 3], 'banes/ash': [1] },
    });

  test('is a bane for everyone', () => expect(fight({}).members).toMatchObject([{ banes: 1 }, { banes: 1 }]));

  test('that never happens brings no bane and no damage', () => {
    expect(fight({ battle: false, damage: { ash: 4 } }).of.ash).toMatchObject({ banes: 0, hp: 16 });
  });

  test('does its damage once, down to 0, before the healing', () => {
    expect([4, 99].map((ash) => fight({ damage: { ash } }).of.ash.hp)).toEqual([11, 5]);
  });

  test.each([
    ['recovers', { hp: 5 }],
    ['down', { hp: 0, healed: 0 }],
    ['dead', { hp: 0, dead: true }],
  ])('leaves a member at 0 as the GM says: %s', (ash, result) => {
    expect(fight({ damage: { ash: 10 } }, { fallen: { ash } }).of.ash).toMatchObject(result);
  });

  test('waits on the screen for the fate of a member at 0, and rolls the others meanwhile', () => {
    const night = quietNight({
      plan: { encounter: { battle: true, damage: { ash: 10 } } },
      dice: comesAt(3),
    });
    expect(onScreen(night).pending.toSorted()).toEqual(['fallen/ash', 'pool/bryn']);
  });

  test('that the GM adds has its own hour, bane and damage', () => {
    const night = visited({
      plan: { encounter: { damage: { ash: 2 } }, moreEncounters: { 2: { damage: { ash: 3 } } } },
      dice: { 'encounter-2/hour': [7] },
    });
    expect(night.summary.encounters.map(({ hour }) => hour)).toEqual([3, 7]);
    expect(night).toMatchObject({ moreEncounters: [{ encounter: 'met' }], of: { ash: { banes: 2, hp: 5 } } });
  });
});

describe('a night ended early', () => {
  test('keeps what comes just as it ends, which is why the party left', () => {
    expect(visited({ plan: { ended: { hour: 2 } } })).toMatchObject({ encounter: 'met', battle: true });
  });

  test('warns if that is before a fight that was fought', () => {
    const { warnings } = visited({ plan: { ended: { hour: 1 }, encounter: { battle: true } } });
    expect(warnings).toContain('The night ends before the fight at 00:00, so that fight does not count.');
  });

  test('misses what comes later, and is short of sleep', () => {
    expect(visited({ plan: { ended: { hour: 1 } } })).toMatchObject({
      encounter: 'none',
      of: { ash: { banes: 1 } },
    });
  });

  test('without recovery keeps the damage and changes nothing else', () => {
    const plan = {
      pointsOfInterest: 9,
      encounter: { damage: { ash: 4 } },
      ended: { hour: 3, recovery: false },
    };
    const night = visited({ party: [camper('ash', { weary: true }), camper('bryn')], plan });
    expect(night.members).toMatchObject([
      { hp: 6, weary: true },
      { hp: 10, weary: false },
    ]);
  });
});

import { describe, expect, test } from 'vitest';
import { camp, camper, loneNight, spending } from '../../support/campfire-rest.ts';
import { onScreen } from '../../support/nights.ts';
import { ledgerOf } from '../../support/tonight.ts';

const usedUp = ({ summary }) => summary.supplies.map(({ supply, amount }) => [supply, amount]);

describe('a resource', () => {
  test.each(['rations', 'fresh-food', 'bandages', 'medicine'])('such as %s buys one Hit Die', (resource) => {
    const night = camp({ plan: spending(resource) });
    expect(night.of.ash).toMatchObject({ hp: 11, hitDiceLeft: 4 });
    expect(usedUp(night)).toEqual([[resource, -1]]);
  });

  test('is the only way to heal, and a night gives no dice back', () => {
    const night = camp({ ash: { hitDiceLeft: 2 }, plan: { campfire: true } });
    expect(night.of.ash).toMatchObject({ hp: 10, hitDiceLeft: 2 });
  });

  test('takes the faces in the order spent', () => {
    expect(ledgerOf(camp({ plan: spending('medicine', 'rations') }), 'ash')).toEqual([
      'Medicine (d8): +1 HP',
      'Rations (d8): +2 HP',
      'Spent: −2 HD',
    ]);
  });

  test('counts once a rest, unless the GM allows more', () => {
    const plan = spending('bandages', 'bandages');
    expect(camp({ plan })).toMatchObject({
      of: { ash: { hp: 11 } },
      warnings: ['No die for ash from more bandages: each counts once a rest.'],
    });
    expect(camp({ plan, overrides: { 'allow/spend/again-1/ash': true } }).of.ash.hp).toBe(13);
  });

  test.each([
    ['at full hit points', { hp: 39 }, { hp: 40, hitDiceLeft: 4 }],
    ['with no Hit Dice left', { hitDiceLeft: 1 }, { hp: 11, hitDiceLeft: 0 }],
  ])('is kept %s', (_, ash, after) => {
    const night = camp({ ash, plan: spending('bandages', 'medicine') });
    expect(night.of.ash).toMatchObject(after);
    expect(usedUp(night)).toEqual([['bandages', -1]]);
  });

  test('is spent in full where hit points are unknown', () => {
    const night = camp({ ash: { hp: null, maxHp: null }, plan: spending('bandages', 'medicine') });
    expect(night.of.ash).toMatchObject({ hp: null, healed: 3, hitDiceLeft: 3 });
  });

  test('that is food does nothing for the unfed', () => {
    expect(camp({ unfed: ['ash'], plan: spending('rations', 'bandages') })).toMatchObject({
      of: { ash: { hp: 11, hitDiceLeft: 4 } },
      warnings: ['No die for ash from rations: they went unfed.'],
    });
  });

  test('that is unknown is refused by name', () => {
    expect(() => camp({ plan: spending('ale') })).toThrow('no "ale" among the resources');
  });
});

test.each([
  ['modifier', 14, 7],
  ['modifier', 7, 0],
  ['score', 14, 31],
  ['score', -1, 1],
])('with constitution: %s, a score of %i makes faces of 1 and 2 heal %i', (constitution, con, healed) => {
  const changes = { ash: { abilities: { con }, maxHp: 99 }, plan: spending('bandages', 'medicine') };
  expect(camp({ ...changes, rulings: { constitution } }).of.ash).toMatchObject({ healed, hitDiceLeft: 3 });
});

describe('fresh food', () => {
  test('buys two dice at a campfire, for one portion', () => {
    const night = camp({ plan: { campfire: true, ...spending('fresh-food') } });
    expect(night.of.ash).toMatchObject({ hp: 13, hitDiceLeft: 3 });
    expect(usedUp(night)).toEqual([['fresh-food', -1]]);
  });

  test('keeps its second die if the first is enough', () => {
    const night = camp({ ash: { hp: 39 }, plan: { campfire: true, ...spending('fresh-food') } });
    expect(night.of.ash.hitDiceLeft).toBe(4);
  });

  test.each([
    ['rations', 'fresh-food'],
    ['fresh-food', 'rations'],
  ])('takes the place of rations, given %s and then %s', (...meals) => {
    expect(camp({ plan: { campfire: true, ...spending(...meals) } })).toMatchObject({
      of: { ash: { hp: 13, hitDiceLeft: 3 } },
      warnings: ['No die for ash from rations: fresh food is their meal.'],
    });
  });
});

describe('a song', () => {
  const ash = { gear: ['instrument'] };
  const plan = { campfire: true, ...spending('song') };

  test('buys a die with anyone’s instrument, and may draw an encounter', () => {
    const night = camp({ party: [camper(), camper({ id: 'bryn', ...ash })], plan });
    expect(night.of.ash.hp).toBe(11);
    expect(night.summary.log).toEqual([{ label: 'Noise', text: 'The merrymaking may draw an encounter.' }]);
  });

  test.each([
    ['there is no campfire', { ash, plan: spending('song') }],
    ['the party has no instrument', { plan }],
  ])('buys nothing if %s, unless the GM allows it', (cause, changes) => {
    expect(camp(changes)).toMatchObject({
      of: { ash: { hp: 10 } },
      warnings: [`No die for ash from song: ${cause}.`],
    });
    expect(camp({ ...changes, overrides: { 'allow/spend/song/ash': true } }).of.ash.hp).toBe(11);
  });

  test.each([
    { songDieIsFree: false, before: 5, hp: 13, hitDiceLeft: 3 },
    { songDieIsFree: true, before: 5, hp: 13, hitDiceLeft: 4 },
    { songDieIsFree: false, before: 0, hp: 10, hitDiceLeft: 0 },
    { songDieIsFree: true, before: 0, hp: 11, hitDiceLeft: 0 },
  ])(
    'after bandages, from $before Hit Dice, leaves $hitDiceLeft and $hp HP (songDieIsFree: $songDieIsFree)',
    ({ songDieIsFree, before, ...after }) => {
      const night = camp({
        ash: { ...ash, hitDiceLeft: before },
        plan: { ...plan, ...spending('bandages', 'song') },
        rulings: { songDieIsFree },
      });
      expect(night.of.ash).toMatchObject(after);
    },
  );

  test('adds 1 to the optional encounter roll', () => {
    const night = loneNight({ ash, plan: { ...plan, trackEncounters: true } });
    expect(onScreen(night).roll('encounter').hint).toBe('2-in-10');
  });
});

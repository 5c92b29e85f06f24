import { describe, expect, test } from 'vitest';
import { camp, loneNight } from '../../support/campfire-rest.ts';
import { resolve } from '../../support/nights.ts';
import { ledgerOf, notesOf, setting, watch } from '../../support/tonight.ts';

describe('sleep', () => {
  const awake = (face, { plan = {}, ...changes } = {}) =>
    camp({ ...changes, plan: { sleepless: ['ash'], ...plan }, dice: { 'awake/ash': [face] } }).of.ash;

  test.each([
    ['on the first night', {}, 12],
    ['on the fourth', { ash: { daysAwake: 3 } }, 15],
    ['with Constitution 16', { ash: { abilities: { con: 16 } } }, 9],
    [
      'with a score of 4 as entered',
      { ash: { abilities: { con: 4 } }, rulings: { constitution: 'score' } },
      8,
    ],
    ['with Exhaustion 2', { ash: { exhaustion: 2 } }, 14],
    ['once a campfire has lifted one of 2', { ash: { exhaustion: 2 }, plan: { campfire: true } }, 13],
    ['before tonight’s hardships', { plan: { hardships: { ash: ['water'] } } }, 12],
    ['with an own number of 5', { ash: { checks: { awake: 5 } } }, 6],
  ])('the least face that holds off Exhaustion %s', (_, changes, needs) => {
    expect(awake(needs - 1, changes).exhaustion).toBe(awake(needs, changes).exhaustion + 1);
  });

  test('the days awake grow, pass or fail', () => {
    expect(awake(20)).toMatchObject({ daysAwake: 1, exhaustion: 0 });
    expect(awake(1)).toMatchObject({ daysAwake: 1, exhaustion: 1 });
  });

  test('a 20 is not always enough', () => expect(awake(20, { ash: { daysAwake: 9 } }).exhaustion).toBe(1));

  test('a night of it clears the count', () => {
    expect(camp({ ash: { daysAwake: 3 } }).of.ash.daysAwake).toBe(0);
  });

  test.each([
    [true, 4, 0],
    [true, 5, 1],
    [false, 8, 0],
  ])('with fillIn %s, %i hours on watch make %i days awake', (fillIn, hours, daysAwake) => {
    expect(camp({ watches: [watch(0, hours, 'ash')], plan: { fillIn } }).of.ash.daysAwake).toBe(daysAwake);
  });
});

describe('hardships', () => {
  const after = (list, changes = {}) => camp({ plan: { hardships: { ash: list } }, ...changes }).of.ash;

  test.each([
    [['food'], 1],
    [['water', 'water'], 1],
    [['food', 'water', 'exposure'], 3],
  ])('%j add %i', (list, exhaustion) => expect(after(list).exhaustion).toBe(exhaustion));

  test('being unfed counts as no food, once', () => {
    expect(after([], { unfed: ['ash'] }).exhaustion).toBe(1);
    expect(after(['food'], { unfed: ['ash'] }).exhaustion).toBe(1);
  });

  test('come after the campfire, which cannot lift them tonight', () => {
    expect(camp({ unfed: ['ash'], plan: { campfire: true } }).of.ash.exhaustion).toBe(1);
  });

  test.each([
    [{}, [], 0],
    [{ sky: 'rain' }, ['bedroll'], 1],
    [{ sky: 'rain' }, ['tent'], 0],
    [{ cold: true }, [], 1],
    [{ cold: true }, ['bedroll'], 0],
  ])('a campaign finds exposure in %j with %j: %i', (weather, gear, exhaustion) => {
    expect(camp({ ash: { gear }, weather, plan: { fillIn: true } }).of.ash.exhaustion).toBe(exhaustion);
  });

  test('what was filled in is shown, and the GM can take it away', () => {
    const night = loneNight({ weather: { sky: 'rain' }, plan: { fillIn: true } });
    expect(notesOf(night)).toContain('Exposure | ash | +1 exhaustion');
    expect(resolve(setting(night, 'hardships/ash', [])).of.ash.exhaustion).toBe(0);
  });
});

describe('Exhaustion', () => {
  test('costs an item slot and a point on checks for each', () => {
    const night = camp({ ash: { exhaustion: 2 } });
    expect(night.of.ash).toMatchObject({ slotsLost: 2, penalty: 2 });
    expect(ledgerOf(night, 'ash')).toEqual(['Exhaustion 2: −2 to checks and saves, 2 item slots lost']);
  });

  test('stops a member only once it is above their level', () => {
    const ash = { level: 2, exhaustion: 2 };
    expect(camp({ ash })).toMatchObject({ of: { ash: { immobile: false } }, warnings: [] });
    expect(camp({ ash, unfed: ['ash'] })).toMatchObject({
      of: { ash: { immobile: true } },
      warnings: ['ash is too exhausted to move, and must stay in camp.'],
    });
  });

  test('lets them go on after an hour by the fire', () => {
    const night = camp({ ash: { level: 2, exhaustion: 3 }, plan: { campfire: true, endsDay: false } });
    expect(night.of.ash.immobile).toBe(false);
  });
});

import { describe, expect, test } from 'vitest';
import { camp, camper, evenNight } from '../../support/camping-score.ts';
import { onScreen } from '../../support/nights.ts';
import { fieldOf, setting } from '../../support/tonight.ts';

/** Whether Ash, setting up alone, passes with these faces. */
function passes(faces, { ash = {}, plan = {}, ...changes } = {}) {
  const party = [camper('ash', ash), camper('bryn')];
  const night = camp({ party, plan: { setup: ['ash'], ...plan }, dice: { 'setup/ash': faces }, ...changes });
  return night.partyScore === 2;
}

/** The lowest face with which Ash passes. */
const needs = (changes) =>
  Array.from({ length: 20 }, (_, place) => place + 1).find((face) => passes([face, face], changes));

describe('the DC', () => {
  test.each([
    ['settlement', 0],
    ['countryside', 5],
    ['tamed', 10],
    ['untamed', 15],
    ['deadly', 20],
    ['inhospitable', 25],
    ['alien', 30],
  ])('in %s country is %i', (environment, dc) => expect(camp({ plan: { environment } }).dc).toBe(dc));

  test('is 15 if nothing is said, and meeting it passes', () => expect(needs()).toBe(15));

  test('can be the GM’s own, until another environment is picked', () => {
    const night = setting(evenNight(), 'dc', 12);
    expect(fieldOf(night, 'environment').value).toBeNull();
    expect(fieldOf(setting(night, 'environment', 'deadly'), 'dc').value).toBe(20);
  });

  test('is all that matters: a 20 can fail and a 1 can pass', () => {
    expect(passes([20], { plan: { dc: 25 } })).toBe(false);
    expect(passes([1], { plan: { dc: 0 } })).toBe(true);
  });
});

describe('the check', () => {
  test('adds the Wisdom modifier', () => expect(needs({ ash: { abilities: { wis: 7 } } })).toBe(17));

  test('adds Survival in its place, even at 0', () => {
    expect(needs({ ash: { survival: 5, abilities: { wis: 18 } } })).toBe(10);
    expect(needs({ ash: { survival: 0, abilities: { wis: 18 } } })).toBe(15);
  });

  test('adds the GM’s bonus', () => expect(needs({ plan: { bonus: { ash: 3 } } })).toBe(12));

  test('takes a member’s own number', () => expect(needs({ ash: { checks: { setup: 6 } } })).toBe(6));

  test('ignores a spare face', () => expect(passes([2, 19])).toBe(false));

  test.each([
    ['the GM’s grant', { plan: { advantage: ['ash'] } }],
    ['a helper', { plan: { help: { bryn: 'ash' } } }],
    ['a ranger’s favoured terrain', { ash: { traits: ['ranger'] }, plan: { favouredTerrain: true } }],
  ])('has advantage from %s', (_, changes) => expect(passes([2, 19], changes)).toBe(true));

  test('gains nothing from favoured terrain for anyone but a ranger', () => {
    expect(passes([2, 19], { plan: { favouredTerrain: true } })).toBe(false);
  });

  test('keeps to two dice however many advantages there are', () => {
    expect(passes([2, 3, 19], { plan: { advantage: ['ash'], help: { bryn: 'ash' } } })).toBe(false);
  });
});

describe('exhaustion', () => {
  const ash = { exhaustion: 2 };

  test('in 2014 is disadvantage, and no penalty', () => {
    const changes = { ash, rulings: { edition: '2014' } };
    expect(passes([19, 2], changes)).toBe(false);
    expect(needs(changes)).toBe(15);
  });

  test('in 2014 cancels advantage, leaving the first face', () => {
    const changes = { ash, plan: { advantage: ['ash'], help: { bryn: 'ash' } } };
    expect([passes([19, 2], changes), passes([2, 19], changes)]).toEqual([true, false]);
  });

  test('in 2024 is −2 a level, and no disadvantage', () => {
    const changes = { ash, rulings: { edition: '2024' } };
    expect(passes([19, 2], changes)).toBe(true);
    expect(needs(changes)).toBe(19);
  });
});

describe('the party’s result', () => {
  const ids = ['a', 'b', 'c', 'd', 'e'];

  test.each([
    [[20], 2],
    [[20, 20, 20], 2],
    [[20, 20, 1], 0],
    [[20, 20, 1, 1], 0],
    [[20, 1, 1], -2],
    [[1], -2],
    [[], -2],
  ])('counts attempts and not members: faces %j give %i', (faces, points) => {
    const setup = ids.slice(0, faces.length);
    const dice = Object.fromEntries(setup.map((id, place) => [`setup/${id}`, [faces[place]]]));
    expect(camp({ party: ids.map((id) => camper(id)), plan: { setup }, dice }).partyScore).toBe(points);
  });

  test('leaves out a helper’s own attempt, unless the GM allows both', () => {
    const plan = { help: { bryn: 'ash' } };
    expect(camp({ plan })).toMatchObject({
      partyScore: 2,
      warnings: ['bryn is helping, and so makes no check.'],
    });
    expect(camp({ plan, overrides: { 'allow/both/bryn': true } }).partyScore).toBe(0);
  });

  test('warns of help for someone who makes no check', () => {
    expect(camp({ plan: { setup: [], help: { bryn: 'ash' } } })).toMatchObject({
      partyScore: -2,
      warnings: ['bryn helps someone who makes no check.'],
    });
  });

  test('is the same if a member is down to help themselves', () => {
    expect(camp({ plan: { help: { bryn: 'bryn' } }, dice: { 'setup/bryn': [1, 20] } })).toMatchObject({
      partyScore: 0,
      warnings: ['bryn cannot help with their own check.'],
    });
  });

  test('warns of a helper at 0 hit points', () => {
    const party = [camper('ash'), camper('bryn', { hp: 0 })];
    expect(camp({ party, plan: { setup: ['ash'], help: { bryn: 'ash' } } }).warnings).toContain(
      'bryn is at 0 hit points, and still works.',
    );
  });
});

test('a new campaign gives the check to the best woodsman who is standing', () => {
  const party = [camper('ash'), camper('bryn', { survival: 4 }), camper('corin', { survival: 9, hp: 0 })];
  const { pending } = onScreen({ system: 'camping-score', party, plan: { fillIn: true } });
  expect(pending.filter((key) => key.startsWith('setup/'))).toEqual(['setup/bryn']);
});

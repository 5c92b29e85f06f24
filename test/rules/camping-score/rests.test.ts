import { describe, expect, test } from 'vitest';
import { camp, camper, evenNight, scoring } from '../../support/camping-score.ts';
import { onScreen, resolve } from '../../support/nights.ts';
import { afterwards, fieldOf, ledgerOf, setting } from '../../support/tonight.ts';

const ashAt = (...night) => resolve(scoring(...night)).of.ash;

describe('the outcome', () => {
  test.each([
    [5, 'long', true, 0],
    [4, 'long', false, 0],
    [0, 'long', false, 0],
    [-1, 'short', false, 0],
    [-4, 'short', false, 0],
    [-5, 'short', false, 1],
    [-200, 'short', false, 1],
  ])('of %i is a %s rest (inspiration: %s, exhaustion %i)', (score, rest, inspiration, exhaustion) => {
    expect(ashAt(score)).toMatchObject({ rest, inspiration, exhaustion });
  });

  test('writes inspiration on the sheet, and a lesser night leaves it there', () => {
    expect(afterwards(scoring(5)).ash.state).toEqual({ inspiration: true });
    const inspired = scoring(0, { state: { inspiration: true } });
    expect(afterwards(inspired).ash).not.toHaveProperty('state');
    expect(resolve(inspired).of.ash.inspiration).toBe(false);
  });

  test('passes an animal by', () => {
    const party = [camper('ash'), camper('bryn'), camper('mule', { kind: 'animal' })];
    expect(camp({ party }).of.mule).toMatchObject({ rest: 'none', hp: 10 });
  });
});

describe('a long rest', () => {
  test('restores every hit point, and spends no Hit Dice', () => {
    expect(ashAt(0, {}, { plan: { hitDice: { ash: 2 } } })).toMatchObject({ hp: 40, hitDiceLeft: 5 });
  });

  test.each([
    ['2014', 1, 0, 1],
    ['2014', 5, 0, 2],
    ['2014', 8, 1, 5],
    ['2014', 8, 7, 8],
    ['2024', 5, 0, 5],
    ['2024', 8, 7, 8],
  ])('in %s takes level %i from %i Hit Dice to %i', (edition, level, hitDiceLeft, after) => {
    expect(ashAt(0, { level, hitDiceLeft }, { rulings: { edition } }).hitDiceLeft).toBe(after);
  });

  test.each(['2014', '2024'])('in %s lifts one level of exhaustion, unless hungry', (edition) => {
    const after = (changes) => ashAt(0, { exhaustion: 2 }, { rulings: { edition }, ...changes }).exhaustion;
    expect(after({})).toBe(1);
    expect(after({ unfed: ['ash'] })).toBe(2);
    expect(after({ plan: { events: { ash: ['hungry'] } } })).toBe(2);
  });

  test('at 0 hit points heals, with a warning', () => {
    const night = resolve(scoring(0, { hp: 0 }));
    expect(night.of.ash.hp).toBe(40);
    expect(night.warnings).toContainEqual(expect.stringContaining('asks for 1 before a long rest'));
  });

  test('leaves unknown hit points to the player, and says so', () => {
    const night = resolve(scoring(0, { hp: null, maxHp: null }));
    expect(night.of.ash.hp).toBeNull();
    expect(ledgerOf(night, 'ash')).toContain('Long rest (maximum unknown: left to the player): all HP');
  });
});

describe('a short rest', () => {
  const spend = (count, faces, sheet = {}, rulings = {}) =>
    ashAt(-1, sheet, { rulings, plan: { hitDice: { ash: count } }, dice: { 'heal/ash': faces } });

  test('spends nothing unasked, and lifts no exhaustion', () => {
    expect(ashAt(-1, { exhaustion: 1 })).toMatchObject({ hp: 10, hitDiceLeft: 5, exhaustion: 1 });
  });

  test('adds the Constitution modifier to each die', () => {
    expect(spend(2, [3, 5, 8], { abilities: { con: 14 } })).toMatchObject({ hp: 22, hitDiceLeft: 3 });
  });

  test.each([
    ['2014', 13],
    ['2024', 14],
  ])('in %s, faces of 1 and 6 at −3 take 10 hit points to %i', (edition, hp) => {
    expect(spend(2, [1, 6], { abilities: { con: 4 } }, { edition }).hp).toBe(hp);
  });

  test('stops at full hit points', () => {
    expect(spend(4, [4, 8, 8, 8], { hp: 30 })).toMatchObject({ hp: 40, hitDiceLeft: 3 });
    expect(spend(4, [4], { hp: 40 }).hitDiceLeft).toBe(5);
  });

  test('stops when the dice run out', () => {
    expect(spend(4, [4, 8], { hitDiceLeft: 1 })).toMatchObject({ hp: 14, hitDiceLeft: 0 });
  });

  test('reports what is due where hit points are unknown', () => {
    expect(spend(2, [4, 8], { hp: null, maxHp: null })).toMatchObject({ hp: null, healed: 12 });
  });

  test('refuses a face that the Hit Die lacks', () => {
    expect(() => spend(1, [7], { hitDie: 6 })).toThrow('a d6 cannot show 7');
  });

  test('still heals on the worst night', () => {
    const changes = { plan: { hitDice: { ash: 1 } }, dice: { 'heal/ash': [6] } };
    expect(ashAt(-5, {}, changes)).toMatchObject({ hp: 16, exhaustion: 1 });
  });
});

describe('Hit Dice on the screen', () => {
  const poor = (changes = {}) => evenNight({ plan: { location: 'dangerous' }, ...changes });

  test('are asked for one at a time', () => {
    const asked = (faces) => {
      const night = poor({ dice: { 'heal/ash': faces } });
      return onScreen(setting(night, 'hitDice/ash/all')).pending;
    };
    expect(asked([])).toEqual(['heal/ash/1']);
    expect(asked([8])).toEqual(['heal/ash/2']);
    expect(asked([8, 8, 8, 8])).toEqual([]);
  });

  test('can be added singly, after seeing the last', () => {
    const night = setting(setting(poor(), 'hitDice/ash/another'), 'hitDice/ash/another');
    expect(night.plan.hitDice).toEqual({ ash: 2 });
  });

  test('can be spent by all who are hurt, at one press', () => {
    const party = [camper('ash'), camper('bryn', { hitDiceLeft: 2 }), camper('corin', { hp: 40 })];
    const night = setting(poor({ party }), 'hitDiceForAll');
    expect(night.plan.hitDice).toEqual({ ash: 5, bryn: 2 });
    expect(fieldOf(night, 'hitDiceForAll')).toBeUndefined();
  });
});

test.each([
  [2, -5, []],
  [3, -5, ['ash has exhaustion 4']],
  [4, 0, ['ash came in with exhaustion 4']],
])('exhaustion %i and a score of %i warn %j', (exhaustion, score, warnings) => {
  expect(resolve(scoring(score, { exhaustion })).warnings.map((text) => text.split('.')[0])).toEqual(
    warnings,
  );
});

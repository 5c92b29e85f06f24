import { describe, expect, test } from 'vitest';
import { onScreen, resolve } from '../../support/nights.ts';
import { camp, earned, plainNight } from '../../support/rest-and-recovery.ts';
import { fieldOf, ledgerOf, notesOf, setting } from '../../support/tonight.ts';

test.each([
  ['safety', 'basic', 0.5],
  ['safety', 'moderate', 1],
  ['safety', 'safe', 2],
  ['food', 'minimum', 0],
  ['food', 'fresh', 0.5],
  ['food', 'meal', 1],
  ['food', 'hearty', 1],
  ['music', 'songs', 0.5],
  ['music', 'music', 0.5],
  ['music', 'chorus', 1],
  ['comfort', 'minimum', 0],
  ['comfort', 'basic', 0.5],
  ['comfort', 'sheltered', 1],
  ['comfort', 'comfortable', 1.5],
  ['comfort', 'extravagant', 2],
])('%s of %s adds %d', (aspect, tier, hp) => expect(earned({ plan: { [aspect]: tier } })).toBe(1 + hp));

test.each([
  [false, 1],
  [true, 1.5],
])('basic comfort in the cold needs a campfire (%s)', (campfire, hp) => {
  const changes = { ash: { gear: ['bedroll', 'tent'] }, weather: { cold: true } };
  expect(earned({ ...changes, plan: { comfort: 'basic', campfire } })).toBe(hp);
});

test('a campaign suggests basic comfort once everyone has a tent and a bedroll', () => {
  const [kit, plan] = [{ gear: ['bedroll', 'tent'] }, { fillIn: true }];
  expect(earned({ ash: kit, plan })).toBe(1);
  expect(earned({ ash: kit, bryn: kit, plan })).toBe(1.5);
});

describe('a hearty meal', () => {
  const supper = (cooking, face, gear = ['cookpot']) => ({
    bryn: { gear, proficiencies: { cooking } },
    plan: { food: 'hearty', cook: 'bryn' },
    dice: { 'cook/bryn': [face] },
  });

  test.each([
    [14, 15, 0],
    [14, 14, 0],
    [14, 12, 0],
    [14, 11, 0.5],
    [14, 8, 1],
    [14, 1, 2],
    [23, 19, 0.5],
    [23, 20, 0],
  ])('from Cooking %i and a face of %i adds %d to its flat 1', (cooking, face, margin) => {
    expect(earned(supper(cooking, face))).toBe(2 + margin);
  });

  test('with no cookpot only warns', () => {
    expect(earned(supper(14, 11, []))).toBe(2.5);
    expect(camp(supper(14, 11, [])).warnings).toEqual(['Nobody has a cookpot for the meal.']);
  });

  test('from an untrained cook has no check, unless the GM lets them roll under Intelligence', () => {
    const changes = { ...supper(14, 6), bryn: { gear: ['cookpot'], abilities: { int: 12 } } };
    expect(earned(changes)).toBe(2);
    expect(camp(changes).warnings).toEqual(['bryn lacks the Cooking proficiency.']);
    expect(earned({ ...changes, overrides: { 'allow/cooking/bryn': true } })).toBe(3);
  });

  test('is the only one to take a check', () => {
    expect(earned({ ...supper(14, 1), plan: { food: 'meal', cook: 'bryn' } })).toBe(2);
  });

  test('in a campaign falls to the best cook', () => {
    const cooks = { ash: { proficiencies: { cooking: 9 } }, bryn: { proficiencies: { cooking: 13 } } };
    expect(fieldOf(plainNight({ ...cooks, plan: { fillIn: true, food: 'hearty' } }), 'cook').value).toBe(
      'bryn',
    );
  });
});

describe('music', () => {
  const players = { ash: { proficiencies: { music: 10 } }, bryn: { proficiencies: { music: 16 } } };

  test.each([
    [4, 2.5],
    [11, 1.5],
  ])('from one performer who rolls %i makes the night worth %d', (face, hp) => {
    const plan = { music: 'music', performers: ['ash'] };
    expect(earned({ ...players, plan, dice: { 'music/ash': [face] } })).toBe(hp);
  });

  test.each([
    [4, 13, 3],
    [20, 7, 3.5],
    [20, 20, 2],
  ])('from a chorus that rolls %i and %i counts the best margin once', (ash, bryn, hp) => {
    const plan = { music: 'chorus', performers: ['ash', 'bryn'] };
    expect(earned({ ...players, plan, dice: { 'music/ash': [ash], 'music/bryn': [bryn] } })).toBe(hp);
  });

  test('warns of a chorus of one', () => {
    expect(camp({ ...players, plan: { music: 'chorus', performers: ['ash'] } }).warnings).toEqual([
      'The music calls for 2 trained performers.',
    ]);
  });

  test.each([
    ['none', 0, '2-in-8'],
    ['songs', 1, '3-in-8'],
    ['music', 1, '3-in-8'],
    ['chorus', 2, '4-in-8'],
  ])('of %s adds %i to the GM’s chance of 2-in-8', (music, bonus, hint) => {
    const plan = { music, trackEncounters: true, encounterChance: 2, encounterDie: 8 };
    expect(camp({ plan }).encounterBonus).toBe(bonus);
    expect(onScreen(plainNight({ plan })).roll('encounter').hint).toBe(hint);
  });
});

describe('a member’s own tier', () => {
  test.each([
    ['safety', 'safe', 13],
    ['food', 'meal', 12],
    ['music', 'chorus', 12],
    ['comfort', 'extravagant', 13],
  ])('of %s is theirs alone', (aspect, tier, hp) => {
    const night = resolve(setting(plainNight(), `${aspect}/own/ash`, tier));
    expect(night.members.map(({ hp }) => hp)).toEqual([hp, 11]);
  });

  test('takes the place of the party’s, and is shown', () => {
    const night = plainNight({ plan: { comfort: 'extravagant', own: { ash: { comfort: 'sheltered' } } } });
    expect(earned(night)).toBe(2);
    expect(ledgerOf(resolve(night), 'ash')).toContain('Comfort (sheltered), instead of the party’s: +1 HP');
    expect(notesOf(night)).toContain('ash | Own comfort: Sheltered');
  });

  test('can be the bed that the others lack', () => {
    const night = camp({ weather: { cold: true }, plan: { own: { ash: { comfort: 'comfortable' } } } });
    expect(night.members.map(({ lacks }) => lacks)).toEqual(['', 'bedding']);
  });
});

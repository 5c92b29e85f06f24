import { describe, expect, test } from 'vitest';
import { camp, camper, earned, plainNight } from '../../support/rest-and-recovery.ts';
import { notesOf, tallyOf, watch } from '../../support/tonight.ts';

const COLD = { cold: true };

test('with all four and nothing more, a night heals 1', () => {
  expect(camp().of.ash).toMatchObject({ hp: 11, lacks: '' });
});

test.each([
  ['sleep', 'short of sleep', { watches: [watch(0, 3, 'ash')] }],
  ['food', 'no food', { unfed: ['ash'] }],
  ['safety', 'no safety', { plan: { safety: 'none' } }],
  ['bedding', 'no bedding', { ash: { gear: ['tent'] } }],
])(
  'without %s nothing heals, care included, and the panel says “%s”',
  (lacks, mark, { plan, ...changes }) => {
    const night = camp({
      ...changes,
      bryn: { proficiencies: { healing: 15 } },
      plan: { food: 'meal', care: { ash: { healer: 'bryn' } }, ...plan },
    });
    expect(night.of.ash).toMatchObject({ hp: 10, lacks });
    expect(tallyOf(night, 'ash')).toEqual([mark]);
  },
);

test('each lack is named once, with all who have it', () => {
  expect(notesOf(plainNight({ unfed: ['bryn'], plan: { safety: 'none' } }))).toEqual([
    'A gap in the watches | Everyone | no healing',
    'Went unfed | bryn | no healing',
  ]);
});

test('the GM can overrule them either way', () => {
  const overruled = plainNight({
    unfed: ['ash'],
    overrides: { 'necessities/ash': true, 'necessities/bryn': false },
  });
  expect(camp(overruled).members.map(({ hp }) => hp)).toEqual([11, 10]);
  expect(notesOf(overruled)).toEqual(['Overruled by the GM | bryn | no healing']);
});

describe('sleep', () => {
  test('of exactly 6 hours is enough', () => expect(earned({ watches: [watch(0, 2, 'ash')] })).toBe(1));

  test('counts an hour on two watches once', () => {
    expect(earned({ watches: [watch(0, 2, 'ash'), watch(1, 2, 'ash')] })).toBe(1);
  });

  test('falls short if the night ends early', () => {
    expect(camp({ plan: { ended: { hour: 5 } } }).of.ash.lacks).toBe('sleep');
  });
});

describe('bedding', () => {
  test.each([
    ['a bedroll alone', ['bedroll'], {}, 'bedding'],
    ['a bedroll and a tent', ['bedroll', 'tent'], {}, ''],
    ['a bedroll and a campfire', ['bedroll'], { campfire: true }, ''],
    ['a tent and a campfire', ['tent'], { campfire: true }, 'bedding'],
    ['basic comfort and a campfire', [], { comfort: 'basic', campfire: true }, 'bedding'],
    ['a bed', [], { comfort: 'sheltered' }, ''],
  ])('in the cold, with %s', (_, gear, plan, lacks) => {
    expect(camp({ ash: { gear }, weather: COLD, plan }).of.ash.lacks).toBe(lacks);
  });

  test.each([
    [5, 'bedding'],
    [6, ''],
  ])('from a tracked fire needs 6 hours of wood (%i carried)', (carriedWood, lacks) => {
    const changes = { ash: { gear: ['bedroll', 'tinderbox'] }, weather: COLD };
    expect(camp({ ...changes, plan: { trackFirewood: true, carriedWood } }).of.ash.lacks).toBe(lacks);
  });
});

describe('safety from the watches', () => {
  const party = ['ash', 'fen', 'gil'].map((id) => camper(id));

  test.each([
    ['a gap of an hour', 'none', [watch(0, 7, 'fen', 'gil')], 0],
    ['one awake all night', 'none', [watch(0, 4, 'fen'), watch(4, 8, 'gil')], 1],
    ['two for all but an hour', 'none', [watch(0, 8, 'fen'), watch(0, 7, 'gil')], 1],
    ['one member listed twice', 'none', [watch(0, 8, 'fen'), watch(0, 8, 'fen')], 1],
    ['two all night', 'none', [watch(0, 8, 'fen', 'gil')], 1.5],
    ['two all night', 'peaceful', [watch(0, 8, 'fen', 'gil')], 1.5],
    ['two all night', 'moderate', [watch(0, 8, 'fen', 'gil')], 2],
  ])('with %s, where the place is %s', (_, safety, watches, hp) => {
    expect(earned({ party, watches, plan: { safety } })).toBe(hp);
  });

  test('is not earned by a night of no hours', () => {
    expect(camp({ plan: { safety: 'none', ended: { hour: 0 } } }).of.ash.lacks).toBe('sleep, safety');
  });
});

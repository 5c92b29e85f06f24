import { describe, expect, test } from 'vitest';
import { camp, loneNight, spending } from '../../support/campfire-rest.ts';
import { resolve } from '../../support/nights.ts';
import { afterwards, fieldOf, ledgerOf, notesOf, setting } from '../../support/tonight.ts';

describe('the length of a rest', () => {
  test.each([
    ['hour', 0],
    ['night', 1],
    ['week', 7],
  ])('one %s moves the calendar by %i', (kind, days) => {
    expect(resolve(setting(loneNight(), 'length', kind)).summary.rest).toMatchObject({ kind, days });
  });

  test('an hour heals as a night does, and leaves the day’s toll for the rest that ends it', () => {
    const toll = { sleepless: ['ash'], hardships: { ash: ['water'] } };
    const hour = loneNight({
      ash: { daysAwake: 2 },
      plan: { endsDay: false, ...spending('bandages'), ...toll },
    });
    const { ash, nextPlan } = afterwards(hour);
    expect(ash).toMatchObject({ hp: 11, exhaustion: 0, daysAwake: 2 });
    expect(nextPlan).toMatchObject(toll);
    expect(nextPlan).not.toHaveProperty('spend');
  });
});

describe('an interrupted rest', () => {
  const [ash, plan] = [{ exhaustion: 1 }, { campfire: true, ...spending('bandages') }];

  test('heals, removes and spends nothing', () => {
    const night = camp({ ash, plan: { ...plan, interrupted: true } });
    expect(night.of.ash).toMatchObject({ hp: 10, hitDiceLeft: 5, exhaustion: 1 });
    expect(night.summary.supplies).toEqual([]);
  });

  test('still ends the day', () => {
    const night = camp({ ash: { daysAwake: 2 }, unfed: ['ash'], plan: { interrupted: true } });
    expect(night.of.ash).toMatchObject({ exhaustion: 1, daysAwake: 0 });
  });

  test('follows from a fight, unless the GM says that it does not', () => {
    const fight = (more) =>
      camp({ plan: { ...plan, trackEncounters: true, ...more }, dice: { encounter: [1] } });
    expect(fight({}).interrupted).toBe(true);
    expect(fight({ encounter: { battle: false } }).interrupted).toBe(false);
    expect(fight({ interrupted: false }).of.ash.hp).toBe(11);
  });

  test.each([
    [0, true],
    [1, false],
  ])('follows from leaving after %i hours: %s', (hour, interrupted) => {
    expect(camp({ plan: { ended: { hour } } }).interrupted).toBe(interrupted);
  });
});

describe('a campfire', () => {
  const ash = { exhaustion: 3 };

  test('lifts one Exhaustion, and a cold camp none', () => {
    expect(camp({ ash, plan: { campfire: true } }).of.ash.exhaustion).toBe(2);
    expect(camp({ ash }).of.ash.exhaustion).toBe(3);
    expect(notesOf(loneNight({ ash, plan: { campfire: true } }))).toContain(
      'By the fire | ash | −1 exhaustion',
    );
  });

  test.each([
    { campfireOncePerDay: false, day: 4, exhaustion: 1 },
    { campfireOncePerDay: true, day: 4, exhaustion: 2 },
    { campfireOncePerDay: true, day: 5, exhaustion: 1 },
  ])(
    'on day 4 and another on day $day leave $exhaustion of 3 (campfireOncePerDay: $campfireOncePerDay)',
    ({ day, exhaustion, ...rulings }) => {
      const hour = { rulings, plan: { campfire: true, endsDay: false } };
      const first = afterwards(loneNight({ ...hour, ash, day: 4 }));
      expect(camp({ ...hour, ash: first.ash, day }).of.ash.exhaustion).toBe(exhaustion);
    },
  );

  test.each([
    [['tinderbox'], {}, true],
    [['tinderbox'], { extreme: true }, false],
    [[], {}, false],
  ])('in a campaign follows from gear %j and weather %j: %s', (gear, weather, lit) => {
    expect(camp({ ash: { gear }, weather, plan: { fillIn: true } }).campfire).toBe(lit);
  });
});

describe('a campfire ability', () => {
  const ash = { state: { campfireAbility: 'Mends a blade' } };

  test('is offered by the fire, and goes in the ledger if used', () => {
    const night = setting(loneNight({ ash, plan: { campfire: true } }), 'ability/ash', true);
    expect(ledgerOf(resolve(night), 'ash')).toEqual(['Mends a blade: ability used']);
    expect(afterwards(night).nextPlan).not.toHaveProperty('abilities');
  });

  test.each([{}, { campfire: true, interrupted: true }])('is not offered on a rest of %j', (plan) => {
    expect(fieldOf(loneNight({ ash, plan }), 'ability/ash')).toBeUndefined();
  });
});

describe('a Full Rest', () => {
  const ash = { hitDiceLeft: 0, exhaustion: 7, daysAwake: 3 };
  const terms = { temporaryHp: 6, hpShort: 5, diceShort: 2, exhaustionKept: 1 };
  const week = (plan, sheet = ash) => loneNight({ ash: sheet, plan: { fullRest: true, terms, ...plan } });
  const WHOLE = { hp: 40, hitDiceLeft: 5, exhaustion: 0, daysAwake: 0, immobile: false, temporaryHp: 0 };

  test.each([
    ['modest', WHOLE],
    ['luxurious', { ...WHOLE, temporaryHp: 6 }],
    ['squalid', { ...WHOLE, hp: 35, hitDiceLeft: 3, exhaustion: 1 }],
  ])('in %s lodging leaves %j', (lodging, after) => {
    expect(resolve(week({ lodging })).of.ash).toMatchObject(after);
  });

  test('in squalor takes nothing that the member had', () => {
    const night = resolve(week({ lodging: 'squalid' }, { hp: 38 }));
    expect(night.of.ash).toMatchObject({ hp: 38, hitDiceLeft: 5, exhaustion: 0 });
  });

  test('invents no number for luxury or squalor', () => {
    expect(resolve(week({ lodging: 'luxurious', terms: {} })).of.ash).toMatchObject(WHOLE);
    expect(resolve(week({ lodging: 'squalid', terms: {} })).of.ash).toMatchObject(WHOLE);
  });

  test('asks only for the numbers that its lodgings need', () => {
    const asks = (plan) => Object.keys(terms).filter((term) => fieldOf(week(plan), `term/${term}`));
    expect(asks({})).toEqual([]);
    expect(asks({ ownLodging: { ash: 'luxurious' } })).toEqual(['temporaryHp']);
  });

  test('shows temporary hit points, which last until the next one', () => {
    const spoilt = week({ ownLodging: { ash: 'luxurious' } }, {});
    expect(resolve(spoilt).summary.members[0].dawn.marks).toMatchObject([{ text: '6 temporary HP' }]);
    const sheet = afterwards(spoilt).ash;
    expect(camp({ ash: sheet }).of.ash.temporaryHp).toBe(6);
    expect(resolve(week({}, sheet)).of.ash.temporaryHp).toBe(0);
  });
});

import { describe, expect, test } from 'vitest';
import { camp, plainNight } from '../../support/rest-and-recovery.ts';
import { afterwards, ledgerOf, notesOf, tallyOf } from '../../support/tonight.ts';

/** Worth 6 hit points. */
const MANOR = { safety: 'safe', food: 'meal', comfort: 'extravagant' };

describe('halves', () => {
  test.each([
    [{ food: 'fresh' }, 1],
    [{ food: 'fresh', music: 'songs' }, 2],
    [{ food: 'fresh', music: 'songs', comfort: 'basic' }, 2],
  ])('are added up and then rounded down: %j heals %i', (plan, healed) => {
    expect(camp({ plan }).of.ash.healed).toBe(healed);
  });

  test.each([
    [false, [11, 12, 13]],
    [true, [11, 13, 14]],
  ])('with carryHalves %s, three nights of 1.5 reach %j', (carryHalves, expected) => {
    let ash = {};
    const reached = expected.map(() => {
      ash = {
        ...ash,
        ...afterwards(plainNight({ ash, rulings: { carryHalves }, plan: { food: 'fresh' } })).ash,
      };
      return ash.hp;
    });
    expect(reached).toEqual(expected);
  });

  test('a carried one outlasts a night of no healing, but not a return to health', () => {
    const rulings = { carryHalves: true };
    expect(camp({ rulings, ash: { state: { halfPoint: true } }, unfed: ['ash'] }).of.ash.halfPoint).toBe(
      true,
    );
    expect(camp({ rulings, ash: { hp: 99 }, plan: { food: 'fresh' } }).of.ash.halfPoint).toBe(false);
  });
});

describe('the cap', () => {
  test.each([
    [24, 6, 0],
    [23, 5, 1],
    [8, 2, 4],
  ])('for a maximum of %i lets %i of 6 through', (maxHp, healed, capped) => {
    expect(camp({ ash: { hp: 1, maxHp }, plan: MANOR }).of.ash).toMatchObject({ healed, capped });
  });

  test('shows what it took', () => {
    const changes = { ash: { hp: 1, maxHp: 8 }, plan: { ...MANOR, music: 'songs' } };
    expect(tallyOf(camp(changes), 'ash')).toEqual(['+2 HP', 'cap −4.5']);
    expect(notesOf(plainNight(changes))).toContain('Over the cap | ash | −4.5 HP');
  });

  test.each([
    [true, 1],
    [false, 0],
  ])('with capAtLeastOne %s, a member of 3 hit points heals %i', (capAtLeastOne, healed) => {
    expect(camp({ ash: { hp: 1, maxHp: 3 }, plan: MANOR, rulings: { capAtLeastOne } }).of.ash.healed).toBe(
      healed,
    );
  });

  test.each([
    { careIgnoresCap: false, maxHp: 8, healed: 2 },
    { careIgnoresCap: true, maxHp: 8, healed: 4 },
    { careIgnoresCap: true, maxHp: 16, healed: 5 },
  ])(
    'a night of 2.5 and care of 2.5 heal $healed of $maxHp (careIgnoresCap: $careIgnoresCap)',
    ({ maxHp, healed, ...rulings }) => {
      const night = camp({
        ash: { hp: 1, maxHp },
        bryn: { proficiencies: { healing: 14 } },
        plan: { comfort: 'comfortable', care: { ash: { healer: 'bryn', supplies: true } } },
        dice: { 'care/ash': [11] },
        rulings,
      });
      expect(night.of.ash.healed).toBe(healed);
    },
  );

  test('is left to the player where the maximum is unknown', () => {
    const night = camp({ ash: { hp: null, maxHp: null }, plan: MANOR });
    expect(night.of.ash).toMatchObject({ hp: null, healed: 6 });
    expect(ledgerOf(night, 'ash')).toContain('The maximum is unknown, so the player applies the cap');
  });
});

test('healing stops at the maximum', () =>
  expect(camp({ ash: { hp: 98 }, plan: MANOR }).of.ash.hp).toBe(100));

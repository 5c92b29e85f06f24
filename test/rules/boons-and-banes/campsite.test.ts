import { describe, expect, test } from 'vitest';
import { JOBS } from '../../../src-main/rules/boons-and-banes/tables.ts';
import { at, camp, camper, quietNight } from '../../support/boons-and-banes.ts';
import { onScreen } from '../../support/nights.ts';

const SCOUTING = { jobs: { ash: 'scout' } };
const withTraits = (...traits) => traits.map((own, index) => camper(['ash', 'bryn'][index], { traits: own }));

describe('the roll', () => {
  const dice = { site: [2, 3, 6] };

  test('is 2d6 with no scout', () => expect(camp({ dice }).site).toBe(5));

  test('is 1d6 with no scout in inhospitable country', () => {
    expect(camp({ dice, plan: { inhospitable: true } }).site).toBe(2);
  });

  test.each([false, true])('is a scout’s best two of three (inhospitable: %s)', (inhospitable) => {
    expect(camp({ dice, plan: { ...SCOUTING, inhospitable } }).site).toBe(9);
  });

  test('takes a knack that house rules give the scout’s job', () => {
    const jobs = JOBS.rows.map((job) => ({ ...job, knack: 'halfling', knackBonus: 3 }));
    expect(camp({ party: withTraits(['halfling']), plan: SCOUTING, profile: { jobs } }).site).toBe(6 + 3);
  });

  test('gains nothing from a second scout, and warns of it', () => {
    const night = camp({
      party: withTraits([], ['ranger']),
      plan: { jobs: { ash: 'scout', bryn: 'scout' } },
    });
    expect(night.site).toBe(6 + 1);
    expect(night.warnings).toEqual(['Only one member scouts, so bryn adds nothing.']);
  });
});

describe('modifiers to a roll of 6', () => {
  test.each([
    ['rain', 4],
    ['snow', 4],
    ['fog', 5],
    ['cloud', 6],
  ])('%s makes it %i', (sky, site) => expect(camp({ weather: { sky } }).site).toBe(site));

  test('darkness takes 2, on top of the weather', () => {
    expect(camp({ plan: { dark: true }, weather: { sky: 'fog' } }).site).toBe(3);
  });

  test('elves and rangers in the party add 1 between them', () => {
    expect(camp({ party: withTraits(['elf'], ['ranger']) }).site).toBe(7);
  });

  test.each([
    { elfBonusesStack: true, bryn: [], site: 9 },
    { elfBonusesStack: false, bryn: [], site: 8 },
    { elfBonusesStack: false, bryn: ['ranger'], site: 9 },
  ])(
    'an elf scout finds site $site (elfBonusesStack: $elfBonusesStack, with $bryn)',
    ({ bryn, site, ...rulings }) => {
      expect(camp({ party: withTraits(['elf'], bryn), plan: SCOUTING, rulings }).site).toBe(site);
    },
  );

  test('the total is held between 1 and 13, after every modifier', () => {
    const party = withTraits(['elf']);
    expect(camp({ party, dice: { site: [1, 1] }, plan: { dark: true }, weather: { sky: 'rain' } }).site).toBe(
      1,
    );
    expect(camp({ party, dice: { site: [6, 6, 6] }, plan: SCOUTING }).site).toBe(13);
  });
});

describe('the sites', () => {
  test.each([
    ['mire', 1, 0, 2, false],
    ['hollow', 2, 0, 1, false],
    ['grove', 3, 0, 0, true],
    ['thicket', 4, 0, 1, true],
    ['ferns', 5, 0, 0, true],
    ['ruin', 6, 0, 0, true],
    ['overhang', 7, 0, 0, true],
    ['ring', 8, 0, 0, true],
    ['knoll', 9, 0, 0, true],
    ['meadow', 10, 1, 0, true],
    ['bower', 11, 0, 0, true],
    ['dell', 12, 1, 0, true],
    ['sanctum', 13, 2, 0, true],
  ])('%s is site %i: %i boons, %i banes, water %s', (id, site, boons, banes, water) => {
    const night = camp({ ...at(id), plan: { jobs: { ash: 'water' } } });
    expect(night).toMatchObject({ site, water, of: { ash: { boons, banes }, bryn: { boons, banes } } });
  });

  test('site 12 adds d4 uses of herbs to the supplies', () => {
    const night = camp({ ...at('dell'), dice: { 'site/herbs': [3] } });
    expect(night.herbs).toBe(3);
    expect(night.summary.supplies).toEqual([{ supply: 'herbs', amount: 3, why: 'Found at the campsite' }]);
  });

  test('a plain site leaves the supplies alone', () => expect(camp().summary.supplies).toEqual([]));
});

describe('a cramped site with room for three', () => {
  const party = [camper('mule', { kind: 'animal' }), ...['a', 'b', 'c', 'd', 'e'].map((id) => camper(id))];
  const night = { ...at('hollow'), party, dice: { 'site/room': [2] } };

  test.each([
    ['everyone', [1, 1, 1, 1, 1]],
    ['overflow', [0, 0, 0, 1, 1]],
  ])('with crampedBane %s gives the people banes of %j', (crampedBane, banes) => {
    const [, ...people] = camp({ ...night, rulings: { crampedBane } }).members;
    expect(people.map((member) => member.banes)).toEqual(banes);
  });

  test('asks for the room only where it matters', () => {
    const asked = (crampedBane) =>
      onScreen(quietNight({ ...at('hollow'), rulings: { crampedBane } })).pending;
    expect(asked('overflow')).toContain('site/room');
    expect(asked('everyone')).not.toContain('site/room');
  });
});

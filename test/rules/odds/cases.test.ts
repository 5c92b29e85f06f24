import { expect, test } from 'vitest';
import { oddsAsJson } from '../../../src-main/rules/odds/odds.ts';
import { casesOf } from '../../support/cases.ts';
import { oddsFor } from '../../support/odds.ts';

test.each(casesOf('odds'))('case $line is exact', ({ night, expected }) => {
  const members = expected.members.map(({ id, meanHealing, weary }) => ({
    id,
    meanHealing: expect.closeTo(meanHealing, 9),
    weary: expect.closeTo(weary, 9),
  }));
  expect(oddsAsJson(oddsFor(night))).toMatchObject({ members });
});

import type { Ruling } from '../../../src-shared/rulebook.ts';
import { between, FLAG, oneOf, optionsOf } from '../engine/choices.ts';

export const CHECKS: Ruling<'roll-high' | 'roll-under' | 'd6' | 'dc'> = {
  key: 'checks',
  label: 'How the table rolls checks',
  why: 'The text calls for Wisdom, Charisma and Constitution checks, and leaves the mechanic to your game.',
  control: oneOf(
    optionsOf({
      'roll-high': 'd20 + score, 21 or more',
      'roll-under': 'd20, at or under the score',
      d6: 'd6 + B/X modifier, 4 or more',
      dc: 'd20 + 5e modifier, against a DC',
    }),
  ),
  usually: 'roll-high',
  upFront: true,
};

export const DC: Ruling<number> = {
  key: 'dc',
  label: 'The DC',
  why: 'Checks against a DC need one. The other three ways of rolling ignore it.',
  control: between(0, 40),
  usually: 10,
};

export const ELF_BONUSES_STACK: Ruling<boolean> = {
  key: 'elfBonusesStack',
  label: 'An elf or ranger scout also counts as the party’s guide',
  why: 'The text gives a bonus for such a scout and another for such a member, without saying whether one person earns both.',
  control: FLAG,
  usually: true,
};

export const CRAMPED_BANE: Ruling<'everyone' | 'overflow'> = {
  key: 'crampedBane',
  label: 'Who suffers a cramped site',
  why: 'The text says how many fit and that there is a bane, but not whose it is.',
  control: oneOf(optionsOf({ everyone: 'Everyone', overflow: 'Those past 1d4+1, in party order' })),
  usually: 'everyone',
};

export const BURNED_MEAL_KEEPS_BOON: Ruling<boolean> = {
  key: 'burnedMealKeepsBoon',
  label: 'A burned meal keeps another cook’s boon',
  why: 'With two cooks, one can succeed while the other fumbles, and the text does not say which wins.',
  control: FLAG,
  usually: false,
};

export const RECOVERY_ROLL: Ruling<'each' | 'party'> = {
  key: 'recoveryRoll',
  label: 'Who rolls the shared boons and banes',
  why: 'The text lets one roll serve the whole party, though some dice are personal.',
  control: oneOf(optionsOf({ each: 'Each member rolls all of theirs', party: 'Once for the party' })),
  usually: 'each',
};

export const RULINGS = [CHECKS, DC, ELF_BONUSES_STACK, CRAMPED_BANE, BURNED_MEAL_KEEPS_BOON, RECOVERY_ROLL];

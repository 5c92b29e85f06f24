import type { Member } from '../../../src-shared/member.ts';
import { ABILITY_NAMES, type Ability } from '../../../src-shared/vocabulary.ts';
import { abilityModifier } from '../camp/ability-modifier.ts';
import { clamp, dieWith } from '../engine/dice.ts';
import { edgeOf, helpText } from '../engine/extras.ts';
import { spelledOut, totalOf, type Modifier } from '../engine/marks.ts';
import type { Ask, Gm } from '../engine/step.ts';
import { isWeary, type Tonight } from './plan.ts';
import { CHECKS, DC } from './rulings.ts';
import { numberFor } from './tables.ts';

export type CheckResult = 'pass' | 'fail' | 'fumble';

export interface Check {
  /** Names the check among the member's own numbers. */
  id: string;
  key: string;
  label: string;
  rule: string;
  member: Member;
  ability: Ability;
  bonuses: Modifier[];
}

const B_X_STEPS = [4, 6, 9, 13, 16, 18];
const oldSchoolModifier = (score: number) => B_X_STEPS.filter((step) => score >= step).length - 3;

/** For each mechanic: its die, and what that must show before any bonus. */
const MECHANICS = {
  'roll-high': { sides: 20, under: false, target: (score: number) => 21 - score },
  'roll-under': { sides: 20, under: true, target: (score: number) => score },
  d6: { sides: 6, under: false, target: (score: number) => 4 - oldSchoolModifier(score) },
  dc: { sides: 20, under: false, target: (score: number, dc: number) => dc - abilityModifier(score) },
};

const OUTCOMES: Ask<CheckResult>['outcomes'] = [
  { value: 'pass', label: 'Pass' },
  { value: 'fail', label: 'Fail' },
  { value: 'fumble', label: 'Fumble' },
];

/** The roll for a check, and the working behind the number that it needs. */
export function askCheck(gm: Gm, camp: Tonight, check: Check): Ask<CheckResult> {
  const { id, key, label, rule, member, ability } = check;
  const { sides, under, target } = MECHANICS[camp.ruling(CHECKS)];
  const score = member.abilities[ability];
  const own = member.checks[id];
  const help = camp.extras.helpFor(member);
  const bonuses = [
    ...check.bonuses,
    { why: 'weary', amount: isWeary(gm.tonight(camp).member(member.id)) ? numberFor(camp, 'weary') : 0 },
  ];

  // The best face always passes and the worst never does, which the clamp expresses.
  const base = own ?? target(score, camp.ruling(DC));
  const bonus = totalOf([...bonuses, ...help.bonuses]);
  const needs = under ? clamp(base + bonus, 1, sides - 1) : clamp(base - bonus, 2, sides);
  const basis = () => (own === undefined ? `${ABILITY_NAMES[ability]} ${score}` : `own number ${own}`);

  return {
    key,
    label,
    rule,
    hint: under ? `needs ${needs} or less` : `needs ${needs}+`,
    working: camp.isTold ? [basis(), ...spelledOut(bonuses), ...helpText(help)].join(', ') : '',
    dice: dieWith(key, sides, under ? -edgeOf(help) : edgeOf(help)),
    read(face) {
      if (face === (under ? sides : 1)) return 'fumble';
      return (under ? face <= needs : face >= needs) ? 'pass' : 'fail';
    },
    outcomes: OUTCOMES,
  };
}

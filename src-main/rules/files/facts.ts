import type { Scalar } from '../../../src-shared/field.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import type { Mark } from '../../../src-shared/summary.ts';
import {
  ABILITIES,
  ABILITY_NAMES,
  GEAR,
  hoursUpTo,
  KINDS,
  SEASONS,
  SKIES,
  TERRAINS,
  TRAITS,
  WEATHER_FLAGS,
  type Need,
} from '../../../src-shared/vocabulary.ts';
import { isWet } from '../../../src-shared/weather-text.ts';
import { abilityModifier } from '../camp/ability-modifier.ts';
import { isUnhurt, withExtras } from '../camp/dawn.ts';
import type { Camp } from '../engine/camp.ts';
import type { Modifier } from '../engine/marks.ts';
import type { Step } from '../engine/step.ts';
import { HIT_DICE, hitPointsOf, HP } from './body.ts';
import { derive, either, eitherWay, fixed, lyingAmong, NO, plus, ZERO } from './cells.ts';
import type { Formula, Type } from './formula.ts';
import { RULE_LIMITS } from './limits.ts';
import { memberIn, variable, type FilePlan, type Run, type Scope } from './run.ts';

/** The names that any formula can use. */

export interface Fact extends Formula<Scope> {
  /** It is a member's. */
  own?: boolean;
  /** As a modifier's reason. */
  label?: string;
  /**
   * Known only once play has begun: in the `steps`, after the `night`, in a `loop`, in a loop over `hours`,
   * or for a `check`.
   */
  only?: 'steps' | 'night' | 'loop' | 'hours' | 'check';
  /** Called when a formula is found to use it. */
  onUse?(): void;
}

export const TALLY = variable(true, 0);
/** An extra's, for the system to write. */
export const TALLY_LINES = variable<(Modifier & { rule: string })[]>(true, []);
export const MARKS = variable<Mark[]>(true, []);
export const KILLED = variable(true, false);
/** What the system's own recovery came to, for an extra's dawn. */
export const HEALED = variable(true, 0);
export const FIRE = variable(false, 0);

/** A supply that is not counted never runs out. */
export const PLENTY = RULE_LIMITS.figure;

const fact = (type: Type, read: Fact['read'], more: Partial<Fact> = {}): Fact => ({ type, read, ...more });

const ofTheDay = <T extends Scalar>(
  type: Type,
  read: (night: Night, run: Run) => T,
  words?: readonly string[],
) => fact(type, ({ run }) => fixed(read(run.camp.night, run)), { words });

const ofAMember = (
  type: Type,
  read: (member: Member, camp: Camp<FilePlan>) => Scalar,
  more: Partial<Fact> = {},
) => fact(type, (scope) => fixed(read(memberIn(scope), scope.run.camp)), { own: true, ...more });

/** No weather reaches those who sleep at an inn. */
const outdoors = (read: (night: Night) => boolean) =>
  ofTheDay('flag', (night, { isAtInn }) => !isAtInn && read(night));

const MILD = { low: 12, high: 20 };

function temperatureOf({ temperature, hot, weather: { cold, extreme } }: Night, { isAtInn }: Run) {
  if (isAtInn) return MILD;
  if (temperature) return temperature;
  if (cold) return extreme ? { low: -20, high: -10 } : { low: 0, high: 8 };
  return hot ? { low: 22, high: extreme ? 43 : 33 } : MILD;
}

const hourIn = ({ span, encounter }: Scope): Step<number> =>
  encounter ? derive([encounter.hour], (hour) => hour ?? 0) : fixed((span?.from ?? 0) + 1);

const fireIn = ({ run }: Scope) => (run.isAtInn ? fixed(run.camp.night.hours) : run.fire());

const counting = (of: 'met' | 'battle') => (scope: Scope) =>
  scope.run
    .night()
    .encounters.reduce(
      (count, it) => derive([count, eitherWay(it[of])], (count, is) => count + Number(is)),
      ZERO,
    );

const some = (of: 'met' | 'battle') => (scope: Scope) =>
  scope.run.night().encounters.reduce((some, it) => either(some, eitherWay(it[of])), NO);

/** The extras' lines join the rest system's own count when it is first read. */
const FROM_EXTRAS = variable<number>(true, (scope) => {
  const { run } = scope;
  const unit = run.tallyUnit;
  run.night();
  return run.show(
    withExtras(run.camp, memberIn(scope), ZERO, (gm, line) => {
      gm.line({ who: memberIn(scope), ...line, unit });
      return line.amount;
    }),
  );
});

export const tallyIn = (scope: Scope) => plus(scope.run.get(TALLY, scope), scope.run.get(FROM_EXTRAS, scope));

/** A lodging feeds those who rest there for days. */
const shareIn = (scope: Scope, need: Need) =>
  scope.run.days > 1 && !scope.run.camp.night.ownBoard ? 1 : scope.run.camp.shareOf(memberIn(scope), need);

/** How many times their usual day the rules underneath ask of a member, so that an extra need not ask it twice. */
const neededAlready = (need: Need) =>
  fact('number', (scope) => fixed(scope.run.host?.needs?.(memberIn(scope), need, scope.run.camp) ?? 1), {
    own: true,
  });

const slept = (member: Member, { run }: Scope) => run.camp.sleep(member, run.hours);

export const FACTS = new Map<string, Fact>(
  Object.entries({
    day: ofTheDay('number', ({ day }) => day ?? 1),
    season: ofTheDay('word', ({ season }) => season, SEASONS),
    terrain: ofTheDay('word', ({ terrain }) => terrain, TERRAINS),
    sky: ofTheDay('word', ({ weather }, { isAtInn }) => (isAtInn ? 'clear' : weather.sky), SKIES),
    wet: outdoors(({ weather }) => isWet(weather.sky)),
    ...Object.fromEntries(WEATHER_FLAGS.map((flag) => [flag, outdoors(({ weather }) => weather[flag])])),
    hot: outdoors(({ hot }) => hot),
    low: ofTheDay('number', (night, run) => temperatureOf(night, run).low),
    high: ofTheDay('number', (night, run) => temperatureOf(night, run).high),
    resting: ofTheDay('flag', ({ resting }) => resting),
    late: ofTheDay('flag', ({ late }) => late ?? false),
    sights: ofTheDay('number', ({ sights }) => sights ?? 0),
    inn: ofTheDay('flag', (_, { isAtInn }) => isAtInn),
    'party.size': ofTheDay('number', (_, { members }) => members.length),
    'night.hours': ofTheDay('number', (_, { hours }) => hours),
    'night.unwatched': ofTheDay('number', (_, { camp, hours, isAtInn }) =>
      isAtInn ? 0 : hoursUpTo(hours).filter((hour) => camp.watchersAt(hour).length === 0).length,
    ),
    'fire.hours': fact('number', (scope) => lyingAmong(fireIn(scope), () => [0, RULE_LIMITS.figure]), {
      only: 'steps',
    }),
    'fire.lit': fact(
      'flag',
      (scope) => eitherWay(derive([fireIn(scope), hourIn(scope)], (fire, hour) => fire >= hour)),
      { only: 'steps' },
    ),
    'fire.lasts': fact(
      'flag',
      (scope) => eitherWay(derive([fireIn(scope)], (fire) => fire >= scope.run.hours)),
      {
        only: 'steps',
      },
    ),
    met: fact('flag', some('met'), { only: 'night' }),
    fought: fact('flag', (scope) => scope.encounter?.battle ?? some('battle')(scope), { only: 'night' }),
    fights: fact('number', counting('battle'), { only: 'night' }),

    turn: fact('number', ({ turn = fixed(1) }) => turn, { only: 'loop' }),
    hour: fact('number', hourIn, { only: 'hours' }),
    awake: fact(
      'flag',
      (scope) => derive([hourIn(scope)], (hour) => scope.run.camp.isOnWatch(memberIn(scope), hour)),
      { only: 'hours', own: true },
    ),
    check: fact('word', ({ check = '' }) => fixed(check), { only: 'check' }),

    name: ofAMember('word', ({ name }) => name),
    kind: ofAMember('word', ({ kind }) => kind, { words: KINDS }),
    level: ofAMember('number', ({ level }) => level),
    hp: fact('number', (scope) => scope.run.get(HP, scope), { own: true }),
    maxHp: ofAMember('number', (member) => member.maxHp ?? hitPointsOf(member)),
    hurt: fact(
      'flag',
      (scope) =>
        derive(
          [scope.run.get(HP, scope)],
          (hp) => memberIn(scope).hp === null || !isUnhurt(memberIn(scope), hp),
        ),
      { own: true },
    ),
    duskHp: ofAMember('number', hitPointsOf),
    wounded: ofAMember(
      'flag',
      (member, camp) =>
        camp.night.hurt.includes(member.id) || camp.woundsOf(member).some(({ damage = 0 }) => damage > 0),
    ),
    fell: ofAMember(
      'flag',
      (member, camp) =>
        camp.night.fell.includes(member.id) || member.hp === 0 || camp.wounded(member).hp === 0,
    ),
    hitDie: ofAMember('number', ({ hitDie }) => hitDie),
    hitDiceLeft: fact('number', (scope) => scope.run.get(HIT_DICE, scope), { own: true }),
    slept: fact('number', (scope) => fixed(slept(memberIn(scope), scope)), { own: true }),
    watched: fact('number', (scope) => fixed(scope.run.hours - slept(memberIn(scope), scope)), { own: true }),
    food: fact('number', (scope) => fixed(shareIn(scope, 'food')), { own: true }),
    water: fact('number', (scope) => fixed(shareIn(scope, 'water')), { own: true }),
    'food.need': neededAlready('food'),
    'water.need': neededAlready('water'),
    unfed: fact('flag', (scope) => fixed(shareIn(scope, 'food') < 1), { own: true }),
    thirsty: fact('flag', (scope) => fixed(shareIn(scope, 'water') < 1), { own: true }),
    ...Object.fromEntries(
      ABILITIES.flatMap((ability) => {
        const label = ABILITY_NAMES[ability];
        return [
          [ability, ofAMember('number', ({ abilities }) => abilities[ability], { label })],
          [
            `${ability}.mod`,
            ofAMember('number', ({ abilities }) => abilityModifier(abilities[ability]), { label }),
          ],
        ];
      }),
    ),
    ...Object.fromEntries(
      TRAITS.map((trait) => [trait, ofAMember('flag', ({ traits }) => traits.includes(trait))]),
    ),
    ...Object.fromEntries(
      GEAR.map((item) => {
        const innHasIt = item === 'tent' || item === 'bedroll';
        return [
          item,
          ofAMember(
            'flag',
            ({ gear }, { night }) => gear.includes(item) || (innHasIt && night.stay !== undefined),
          ),
        ];
      }),
    ),
  }),
);

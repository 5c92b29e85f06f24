import { numeral, signed } from '../../../src-shared/text.ts';
import type { Path } from '../../../src-shared/validate.ts';
import { clamp } from '../engine/dice.ts';
import { swing } from '../engine/marks.ts';
import { isAllowed } from '../engine/overrides.ts';
import { FURTHER_CHECKS } from '../engine/plan.ts';
import type { Step } from '../engine/step.ts';
import { amountIn, withAmount, type Effect } from './amounts.ts';
import { both, derive, either, negated, NO, pick, valueOr, ZERO } from './cells.ts';
import type { Context } from './context.ts';
import type { FileSupply } from './declared.ts';
import { FIRE, PLENTY } from './facts.ts';
import { roundedDown } from './formula.ts';
import { marchEffects } from './march-effects.ts';
import { cited, Mistake, suggestion } from './mistake.ts';
import { keyIn, labelIn, type Scope } from './run.ts';
import type { StepSpec } from './schema.ts';

/** The effects that are the party's: supplies, the fire and encounters. */

function supplyNamed({ declared: { supplies } }: Context, name: string, path: Path): FileSupply {
  const supply = supplies.get(name);
  if (supply) return supply;
  throw new Mistake(
    path,
    `There is no supply ${cited(name)}. Add it under “supplies”.${suggestion(name, supplies.keys())}`,
  );
}

function moveSupply(scope: Scope, { id, name, left, isWatched }: FileSupply, by: Step<number>) {
  const { run, member } = scope;
  const amount = pick(scope.guard, by, ZERO);
  const before = isWatched && run.get(left, scope);
  if (before && valueOr(before, 0) < PLENTY)
    run.set(
      left,
      scope,
      derive([before, amount], (left, by) => clamp(left + by, 0, PLENTY - 1)),
    );
  const why = member ? `${scope.why} (${member.name})` : scope.why;
  run.tell([amount], (gm, amount) => {
    if (amount === 0) return;
    // The GM may have had a supply of her own by this name before the rules brought it.
    const supply = Object.hasOwn(gm.tonight(run.camp).night.stock, name.toLowerCase())
      ? name.toLowerCase()
      : id;
    gm.supply({ supply, amount, why });
    // The name comes first, since nothing says what one of them is called.
    const effect = { ...swing(amount), text: `${name.toLowerCase()} ${signed(amount)}` };
    if (member) gm.line({ who: member, why: scope.why, rule: scope.rule, effect });
    else gm.note(why, '', effect);
  });
}

/** Gives the scope in which a step can pay for what it uses, and the means to pay. */
export function compileCosts(context: Context, { use = {} }: StepSpec, path: Path) {
  const costs = Object.entries(use).map(([name, spec]) => ({
    supply: supplyNamed(context, name, [...path, 'use', name]),
    amount: amountIn(context, spec, [...path, 'use', name]),
  }));
  for (const { supply } of costs) supply.isWatched = true;
  const name = `use-${context.uses.size}`;
  return (scope: Scope): { paid: Scope; pay: () => void } => {
    const { run } = scope;
    const due = costs.map(({ supply, amount }) => ({
      supply,
      amount: derive([amount(scope)], (it) => Math.max(0, it)),
    }));
    let { guard } = scope;
    for (const { supply, amount } of due) {
      const key = `${keyIn(scope, name)}/${supply.id}`;
      const short = derive([run.get(supply.left, scope), amount], (left, amount) => left < amount);
      const objection = `${labelIn(scope, scope.why)}: there is not enough ${supply.name.toLowerCase()}, so it does nothing.`;
      run.tell([both(scope.guard, short)], (gm, short) => short && gm.allow(key, objection));
      if (!isAllowed(run.camp.night, key)) guard = both(guard, negated(short));
    }
    const paid = { ...scope, guard };
    const pay = () => {
      for (const { supply, amount } of due)
        moveSupply(
          paid,
          supply,
          derive([amount], (it) => -it),
        );
    };
    return { paid, pay };
  };
}

function bringEncounter({ run, guard, span }: Scope) {
  const { plan, night } = run.camp;
  const isWhole = !span || (span.from === 0 && span.to >= night.hours);
  const same = (number: number) =>
    run.checks.has(number) &&
    plan.moreEncounters[number]?.span?.from === span?.from &&
    plan.moreEncounters[number]?.span?.to === span?.to;
  const number = isWhole
    ? 1
    : (FURTHER_CHECKS.find(same) ?? FURTHER_CHECKS.find((it) => !run.checks.has(it)) ?? 1);
  if (number > 1)
    plan.moreEncounters[number] = { name: '', damage: {}, ...plan.moreEncounters[number], span };
  run.keepSecret(guard);
  run.checks.set(number, either(run.checks.get(number) ?? NO, guard));
}

export function partyEffects(context: Context, spec: StepSpec, path: Path): Effect[] {
  const finds = Object.entries(spec.find ?? {}).map(([name, amount]) => {
    const supply = supplyNamed(context, name, [...path, 'find', name]);
    return withAmount(context, amount, [...path, 'find', name], (scope, found) =>
      moveSupply(
        scope,
        supply,
        derive([found], (it) => Math.max(0, it)),
      ),
    );
  });
  const stoke = (scope: Scope, figure: Step<number>) => {
    const hours = pick(scope.guard, derive([figure], roundedDown), ZERO);
    scope.run.set(
      FIRE,
      scope,
      derive([scope.run.get(FIRE, scope), hours], (fire, more) => clamp(fire + more, 0, 9999)),
    );
    scope.run.tell(
      [hours],
      (gm, hours) =>
        hours !== 0 && gm.fire({ wood: [`${scope.member?.name ?? scope.why} ${numeral(hours)}`] }),
    );
  };
  return [
    ...finds,
    ...(spec.fire === undefined ? [] : [withAmount(context, spec.fire, [...path, 'fire'], stoke)]),
    ...(context.declared.kind === 'travel'
      ? marchEffects(context, spec, path)
      : spec.encounter
        ? [() => bringEncounter]
        : []),
  ];
}

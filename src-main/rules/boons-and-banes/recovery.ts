import { LIMITS } from '../../../src-shared/limits.ts';
import type { Member } from '../../../src-shared/member.ts';
import { counted, numeral } from '../../../src-shared/text.ts';
import { NIGHT_HOURS } from '../../../src-shared/vocabulary.ts';
import { heal } from '../camp/healing.ts';
import { hoursInCamp } from '../camp/plan.ts';
import type { Wounds } from '../camp/wounds.ts';
import { between, FLAG } from '../engine/choices.ts';
import { die, type Dice } from '../engine/dice.ts';
import { bad, good, plain, swing } from '../engine/marks.ts';
import { known, part, step, type Gm, type Step } from '../engine/step.ts';
import type { Outcome } from '../engine/system.ts';
import { numberFor, type Tonight } from './plan.ts';
import { add, EMPTY, type Pool } from './pool.ts';
import { RECOVERY_ROLL } from './rulings.ts';

/** Boons less banes. With no dice there is nothing to ask for. */
function rollPool(gm: Gm, label: string, suffix: string, { boons, banes }: Pool): number {
  const groups: Dice[] = [
    { key: `boons${suffix}`, label: 'boons', count: boons, sides: 6 },
    { key: `banes${suffix}`, label: 'banes', count: banes, sides: 6, sign: -1 },
  ];
  const dice = groups
    .filter(({ count }) => count > 0)
    .map((group) => ({ ...group, count: Math.min(group.count, LIMITS.dice) }));
  if (dice.length === 0) return 0;
  return gm.roll({ key: `pool${suffix}`, label, rule: 'recovery', dice, read: (net) => net });
}

const rollsOnce = (camp: Tonight) => camp.ruling(RECOVERY_ROLL) === 'party';

/** The party's dice, and what they came to if they are rolled once for all. */
export interface SharedDice {
  pool: Step<Pool>;
  net: Step<number>;
}

export function shareDice(camp: Tonight, pool: Step<Pool>): SharedDice {
  if (!rollsOnce(camp) || camp.plan.ended?.recovery === false) return { pool, net: known(0) };
  const net = step([pool], (gm, pool) => {
    const net = rollPool(gm, 'The party', '', pool);
    gm.verdict('pool', swing(net));
    return net;
  });
  return { pool, net };
}

function whyNoPool(camp: Tonight, member: Member): string | null {
  if (!member.heals) return 'Does not heal by resting';
  if (camp.isUnfed(member)) return 'Went without food or water';
  return camp.plan.ended?.recovery === false ? 'The night ended without recovery' : null;
}

export interface Recovery {
  /** All of the member's dice, the party's included. Null for one who rolls none. */
  pool: Step<Pool | null>;
  net: Step<number | null>;
}

export function recover(
  camp: Tonight,
  member: Member,
  shared: SharedDice,
  own: Step<Pool>,
  wounds: Step<Wounds>,
): Recovery {
  const excuse = whyNoPool(camp, member);
  if (excuse !== null) {
    const net = step([], (gm) => {
      gm.line({ who: member, why: excuse, rule: 'recovery', effect: plain('no recovery') });
      return null;
    });
    return { pool: known(null), net };
  }

  const once = rollsOnce(camp);
  const standing = part(wounds, ({ fate }) => fate === 'recovers');
  const toRoll = step([once ? known(EMPTY) : shared.pool, own, standing], (gm, shared, own, standing) => {
    if (!standing) return null;
    const count = (unit: 'boon' | 'bane', computed: number) => {
      const label = `${once ? 'Own' : 'All'} ${unit}s`;
      const figure = { key: `${unit}-count/${member.id}`, label, control: between(0, LIMITS.dice), member };
      return gm.figure({ ...figure, unit }, computed);
    };
    const { boons, banes } = add(shared, own);
    return { boons: count('boon', boons), banes: count('bane', banes) };
  });

  const net = step([toRoll, shared.net], (gm, pool, sharedNet) => {
    if (!pool) return null;
    const ownNet = rollPool(gm, member.name, `/${member.id}`, pool);
    const net = sharedNet + ownNet;
    const effect = net > 0 ? swing(net, 'HP') : net < 0 ? bad('weary') : plain('a tie');
    const rolled = `${counted(pool.boons, 'boon')} less ${counted(pool.banes, 'bane')} came to ${numeral(ownNet)}`;
    const why = once ? `${rolled}, and the party’s dice to ${numeral(sharedNet)}` : rolled;
    gm.verdict(`pool/${member.id}`, effect);
    gm.line({ who: member, why, rule: 'recovery', amount: Math.max(0, net), unit: 'HP', effect });
    return net;
  });
  const pool = once ? step([toRoll, shared.pool], (_, own, shared) => own && add(own, shared)) : toRoll;
  return { pool, net };
}

/** Whether a caster fails to prepare spells. */
export function loseSpells(
  camp: Tonight,
  member: Member,
  disturbed: Step<boolean>,
  wounds: Step<Wounds>,
): Step<boolean> {
  if (!member.traits.includes('caster')) return known(false);
  const key = `spells/${member.id}`;
  const sleptShort = camp.sleep(member, hoursInCamp(camp.plan)) < NIGHT_HOURS;
  const alive = part(wounds, ({ fate }) => fate !== 'dead');

  return step([disturbed, alive], (gm, disturbed, alive) => {
    const label = `${member.name}’s spells`;
    if (!alive) return false;
    if (!sleptShort && !disturbed) {
      gm.note(label, '', good('prepared'));
      return false;
    }
    const chance = numberFor(camp, 'spells');
    const result = gm.roll({
      ...{ key, label, hint: `lost ${chance}-in-6`, rule: 'spells', dice: die(key, 6) },
      read: (face) => (face <= chance ? 'fail' : 'pass'),
      outcomes: [
        { value: 'pass', label: 'Prepared' },
        { value: 'fail', label: 'Not prepared' },
      ],
    });
    const effect = result === 'fail' ? bad('no spells') : good('prepared');
    gm.verdict(key, effect);
    gm.line({ who: member, why: 'Spells after broken sleep', rule: 'spells', effect });
    return result === 'fail';
  });
}

export function wake(
  member: Member,
  { pool, net }: Recovery,
  wounds: Step<Wounds>,
  spellsFailed: Step<boolean>,
) {
  const healing = step([wounds, part(net, (net) => Math.max(0, net ?? 0))], (gm, { hp, fate }, due) =>
    fate === 'dead' ? { hp, healed: 0 } : heal(gm, member, hp, due),
  );
  const weary = step([part(net, (net) => (net === null ? member.weary : net < 0))], (gm, weary) =>
    gm.figure({ key: `weary/${member.id}`, label: 'Weary', control: FLAG, member }, weary),
  );

  return step(
    [healing, weary, pool, wounds, spellsFailed],
    (_, { hp, healed }, weary, pool, { fate }, spellsFailed): Outcome => {
      const caster = member.traits.includes('caster');
      const marks = [fate === 'down' && 'down', weary && 'weary', spellsFailed && 'no spells'];
      return {
        healed,
        changes: { hp, weary },
        dead: fate === 'dead',
        marks: fate === 'dead' ? [bad('dead')] : marks.flatMap((mark) => (mark ? bad(mark) : [])),
        result: { weary, ...pool, ...(caster && { spellsFailed }) },
      };
    },
  );
}

import type { Member } from '../../../src-shared/member.ts';
import type { Shift } from '../../../src-shared/night.ts';
import { NIGHT_HOURS } from '../../../src-shared/vocabulary.ts';

const SHIFT_HOURS = 2;
const SHIFTS = NIGHT_HOURS / SHIFT_HOURS;

type Cost = (member: Member, hours: number) => number;

/** The cheapest way to share the night's shifts, as a watcher for each. Of equal ways, the fairest. */
function shareOut(watchers: Member[], cost: Cost): Member[] {
  // Far below any real cost, so that it only settles ties.
  const unfairness = (shifts: number) => shifts ** 2 / 1000;
  let best = [{ cost: 0, rota: [] as Member[] }];
  for (const member of watchers) {
    const next = [...best];
    for (const so of best) {
      for (let shifts = 1; so.rota.length + shifts <= SHIFTS; shifts++) {
        const total = so.cost + cost(member, shifts * SHIFT_HOURS) + unfairness(shifts);
        const rota = [...so.rota, ...Array<Member>(shifts).fill(member)];
        if (total < (next[rota.length]?.cost ?? Infinity) - 1e-9) next[rota.length] = { cost: total, rota };
      }
    }
    best = next;
  }
  return best[SHIFTS]?.rota ?? [];
}

/** Covers the night at the least cost. Whoever is left over and loses nothing by it doubles up. */
export function arrangeWatches(party: readonly Member[], cost: Cost): Shift[] {
  const watchers = party.filter(({ watches, hp }) => watches && hp !== 0);
  const rota = shareOut(watchers, cost);
  const spare = watchers.filter((member) => !rota.includes(member) && cost(member, SHIFT_HOURS) === 0);
  return Array.from({ length: SHIFTS }, (_, shift) => ({
    from: shift * SHIFT_HOURS,
    to: (shift + 1) * SHIFT_HOURS,
    members: [rota[shift], spare[shift]].flatMap((member) => member?.id ?? []),
  }));
}

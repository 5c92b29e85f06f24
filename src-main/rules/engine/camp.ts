import type { Scalar } from '../../../src-shared/field.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Night, Shift, Wound } from '../../../src-shared/night.ts';
import type { Ruling, Stat, Table, TableRow } from '../../../src-shared/rulebook.ts';
import type { Summary } from '../../../src-shared/summary.ts';
import { refuseAt } from '../../../src-shared/validate.ts';
import type { Gear, Need } from '../../../src-shared/vocabulary.ts';
import { isWet } from '../../../src-shared/weather-text.ts';
import {
  checkNight,
  fallsIn,
  fateIn,
  NO_SUCH_MEMBER,
  NO_SUCH_ROW,
  type CheckedNight,
  type PlanRules,
} from './check-night.ts';
import { NO_EXTRAS } from './extras.ts';
import { rowsOf } from './house-rules.ts';
import type { CampPlan, Fate } from './plan.ts';
import { take } from './wounds.ts';

export interface CampRules<P extends CampPlan = CampPlan> extends PlanRules<P> {
  /** How many times their usual food or water a member needs today. */
  needs?(member: Member, need: Need, camp: Camp<P>): number;
}

/** A night that has been checked against its system, with the questions that all rules ask of it. */
export class Camp<P extends CampPlan = CampPlan> {
  readonly night: Night;
  readonly party: readonly Member[];
  readonly stats: readonly Stat[];
  /** These three are this play's own copies, which its choices edit. */
  readonly plan: P;
  readonly unfed: string[];
  readonly thirsty: string[];
  /** The watches as they are kept: less the fallen, and anyone who stands none and has not been allowed to. */
  readonly watches: Shift[];
  /** The night's length, unless it is cut short. */
  readonly hoursInCamp: number;
  /** Set before the system's script is made. */
  extras = NO_EXTRAS;
  /** Cleared for a night that nobody will read, whose script may then leave out what only tells the story. */
  isTold = true;
  readonly #system: CampRules<P>;
  readonly #checked: CheckedNight<P>;
  #members: Map<string, Member> | undefined;
  #wounds: Map<string, Wound[]> | undefined;

  constructor(system: CampRules<P>, night: Night, checked = checkNight(system, night)) {
    this.#system = system;
    this.#checked = checked;
    this.night = night;
    this.party = night.party;
    this.stats = system.stats;
    this.plan = checked.plan;
    this.unfed = checked.unfed;
    this.thirsty = checked.thirsty;
    this.watches = checked.watches;
    this.hoursInCamp = Math.min(this.plan.ended?.hour ?? night.hours, night.hours);
  }

  /** A fresh camp, with no script made from it, for a night that differs in nothing that was checked. */
  on(night: Night): Camp<P> {
    return new Camp(this.#system, night, this.#checked);
  }

  get wet(): boolean {
    return isWet(this.night.weather.sky);
  }

  member(id: string): Member {
    this.#members ??= new Map(this.party.map((member) => [member.id, member]));
    const member = this.#members.get(id);
    if (!member) throw refuseAt([], `there is no "${id}" in the party`, NO_SUCH_MEMBER);
    return member;
  }

  ruling<T extends Scalar>(ruling: Ruling<T>): T {
    return (this.#checked.rulings[ruling.key] as T | undefined) ?? ruling.usually;
  }

  rows<R extends TableRow>(table: Table<R>): R[] {
    return rowsOf(table, this.night.profile);
  }

  row<R extends TableRow>(table: Table<R>, id: string): R {
    const row = this.rows(table).find((row) => row.id === id);
    if (!row) throw refuseAt([], `there is no "${id}" among the ${table.id}`, NO_SUCH_ROW);
    return row;
  }

  /** Whether anyone has it. */
  has(gear: Gear): boolean {
    return this.party.some((member) => member.gear.includes(gear));
  }

  /** The share of today's need that a member had, from 0 to 1. */
  shareOf(member: Member, need: Need): number {
    if (!member.eats || member.needs?.[need] === 0) return 1;
    const without = need === 'food' ? this.night.unfed : this.night.thirsty;
    return without.includes(member.id) ? 0 : (this.night[need][member.id] ?? 1);
  }

  /** In rations, or days of water. */
  needOf(member: Member, need: Need): number {
    if (!member.eats) return 0;
    return (member.needs?.[need] ?? 1) * (this.#system.needs?.(member, need, this) ?? 1);
  }

  isUnfed(member: Member): boolean {
    return this.shareOf(member, 'food') < 1;
  }

  isThirsty(member: Member): boolean {
    return this.shareOf(member, 'water') < 1;
  }

  /** What a member went without, in words. Most systems treat the two alike. */
  lackOf(member: Member): 'food' | 'water' | 'food and water' | null {
    if (this.isUnfed(member)) return this.isThirsty(member) ? 'food and water' : 'food';
    return this.isThirsty(member) ? 'water' : null;
  }

  woundsOf({ id }: Member): Wound[] {
    this.#wounds ??= Map.groupBy(this.night.wounds, ({ member }) => member);
    return this.#wounds.get(id) ?? [];
  }

  /** The member after the wounds that wait on no die. */
  wounded(member: Member): Member {
    return take(member, this.woundsOf(member), this.stats).at(-1)?.after ?? member;
  }

  /** What the GM has said of a member, if anything. */
  fateOf(member: Member): Fate | undefined {
    return fateIn(this.#checked, member);
  }

  isDead(member: Member): boolean {
    return this.fateOf(member) === 'dead';
  }

  /** Whether a member has died or is down for good before this hour. */
  isOutBy({ id }: Member, hour: number): boolean {
    return (this.#checked.falls.get(id) ?? Infinity) < hour;
  }

  /** The hour of each fall, by member, as these dice tell it. */
  fallsWith(dice: Night['dice']): Map<string, number> {
    return fallsIn(this.#system, this.night, this.#checked, dice);
  }

  watchersAt(hour: number): Member[] {
    return [...(this.#checked.watchers[hour - 1] ?? [])].map((id) => this.member(id));
  }

  isOnWatch({ id }: Member, hour: number): boolean {
    return this.#checked.watchers[hour - 1]?.has(id) ?? false;
  }

  hoursOnWatch({ id }: Member, until = this.hoursInCamp): number {
    return this.#checked.watchers.reduce(
      (hours, on, place) => hours + Number(place < until && on.has(id)),
      0,
    );
  }

  sleep(member: Member, until = this.hoursInCamp): number {
    return until - this.hoursOnWatch(member, until);
  }

  /** The rest of a system that has only nights. */
  get asNight(): Summary['rest'] {
    return { kind: 'night', title: 'Night', start: this.night.start, hours: this.hoursInCamp, days: 1 };
  }
}

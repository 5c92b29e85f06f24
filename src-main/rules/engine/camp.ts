import type { Scalar } from '../../../src-shared/field.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Night, Shift } from '../../../src-shared/night.ts';
import type { Ruling, Table, TableRow } from '../../../src-shared/rulebook.ts';
import { refuseAt, validate } from '../../../src-shared/validate.ts';
import { HOURS, NIGHT_HOURS, type Gear } from '../../../src-shared/vocabulary.ts';
import { checkProfile, checkRulings, rowsOf } from './house-rules.ts';
import { strangersIn, type Mention } from './mentions.ts';
import { isAllowed } from './overrides.ts';
import type { Plan, System } from './system.ts';

const NIGHT_MENTIONS: Mention[] = [
  { at: 'watches.*.members.*', value: 'member' },
  { at: 'unfed.*', value: 'member' },
];

/** Every id in a night that names no member of its party and no row of its tables. */
export function strangersOf(system: System, night: Night) {
  const members = new Set(night.party.map(({ id }) => id));
  const mentions = [...NIGHT_MENTIONS, ...system.mentions.map((it) => ({ ...it, at: `plan.${it.at}` }))];
  return strangersIn(night, mentions, (of, id) => {
    const table = system.tables.find((table) => table.id === of);
    return table ? rowsOf(table, night.profile).some((row) => row.id === id) : members.has(id);
  });
}

/** A night that has been checked against its system, with the questions that all rules ask of it. */
export class Camp<P extends Plan = Plan> {
  readonly night: Night;
  readonly party: readonly Member[];
  readonly plan: P;
  /** The watches, less anyone who stands none and has not been allowed to. */
  readonly watches: Shift[];
  readonly wet: boolean;
  readonly #rulings: Night['rulings'];
  readonly #members = new Map<string, Member>();
  readonly #watchers: Set<Member>[];

  constructor(system: System<P>, night: Night) {
    this.#rulings = checkRulings(system, night.rulings);
    checkProfile(system, night.profile);
    this.night = night;
    this.party = night.party;
    this.plan = validate(system.plan, night.plan, ['plan']);
    this.wet = night.weather.sky === 'rain' || night.weather.sky === 'snow';

    for (const [index, member] of night.party.entries()) {
      if (this.#members.has(member.id))
        throw refuseAt(['party', index, 'id'], `"${member.id}" is used twice`);
      this.#members.set(member.id, member);
    }
    const [stranger] = strangersOf(system, night);
    if (stranger) {
      const where = stranger.of === 'member' ? 'in the party' : `among the ${stranger.of}`;
      throw refuseAt(stranger.path, `there is no "${stranger.id}" ${where}`);
    }

    const mayWatch = (id: string) => this.member(id).watches || isAllowed(night, `watch/${id}`);
    this.watches = night.watches.map((shift) => ({ ...shift, members: shift.members.filter(mayWatch) }));
    this.#watchers = HOURS.map((hour) => {
      const shifts = this.watches.filter(({ from, to }) => from < hour && hour <= to);
      return new Set(shifts.flatMap(({ members }) => members.map((id) => this.member(id))));
    });
  }

  member(id: string): Member {
    const member = this.#members.get(id);
    if (!member) throw refuseAt([], `there is no "${id}" in the party`);
    return member;
  }

  ruling<T extends Scalar>(ruling: Ruling<T>): T {
    return (this.#rulings[ruling.key] as T | undefined) ?? ruling.usually;
  }

  rows<R extends TableRow>(table: Table<R>): R[] {
    return rowsOf(table, this.night.profile);
  }

  row<R extends TableRow>(table: Table<R>, id: string): R {
    const row = this.rows(table).find((row) => row.id === id);
    if (!row) throw refuseAt([], `there is no "${id}" among the ${table.id}`);
    return row;
  }

  /** Whether anyone has it. */
  has(gear: Gear): boolean {
    return this.party.some((member) => member.gear.includes(gear));
  }

  isUnfed(member: Member): boolean {
    return member.eats && this.night.unfed.includes(member.id);
  }

  watchersAt(hour: number): Member[] {
    return [...(this.#watchers[hour - 1] ?? [])];
  }

  isOnWatch(member: Member, hour: number): boolean {
    return this.#watchers[hour - 1]?.has(member) ?? false;
  }

  hoursOnWatch(member: Member, until = NIGHT_HOURS): number {
    return this.#watchers.slice(0, until).filter((watchers) => watchers.has(member)).length;
  }

  sleep(member: Member, until = NIGHT_HOURS): number {
    return until - this.hoursOnWatch(member, until);
  }
}

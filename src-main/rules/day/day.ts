import type { Rollable } from '../../../src-shared/encounter-table.ts';
import type { Value } from '../../../src-shared/field.ts';
import type { Split } from '../../../src-shared/groups.ts';
import type { Place, Provisions, Supply } from '../../../src-shared/journey.ts';
import { LIMITS } from '../../../src-shared/limits.ts';
import type { PartyMember } from '../../../src-shared/member.ts';
import type { March, Night, Profile, Stay } from '../../../src-shared/night.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import type { Leg, Measure } from '../../../src-shared/route.ts';
import type { Need, Status, Terrain } from '../../../src-shared/vocabulary.ts';
import type { RawPlan } from '../engine/plan.ts';
import type { Blow } from '../engine/wounds.ts';
import { isSame, changed, valueAt, withChange, type Change } from './changes.ts';

/** The day as plain data: how things stood at its dawn, and what the GM has entered since. */

export interface NightShape extends Pick<Night, 'hours' | 'start' | 'watches'> {
  /** How many equal watches it is shared into. */
  shifts: number;
  /** Until the GM sets her own, it is as the rules have it for so many in camp. */
  followsRules?: boolean;
}

/** Days out of camp, which take the place of tonight. */
export interface ChosenStay extends Omit<Stay, 'recovery'> {
  /** The party is fed by others, and leaves its own supplies alone. */
  board: boolean;
  /** By system or extra. They end with the stay, so the camp's habits are as they were. */
  plans: Record<string, RawPlan>;
}

/** How far the party has come, and how much further it believes itself to be. */
export interface Position {
  miles: number;
  astray: number;
}

/** The choices that hold until the GM changes them. */
export interface Habits {
  system: string;
  extras?: string[];
  /** The campaign's own copies of rule files: the hash of each one's text, by its id. */
  ruleFiles?: Record<string, string>;
  /** The party's own, which its rules move. */
  tracks?: Night['tracks'];
  /** Where there is no route to say. */
  terrain?: Terrain;
  /** The id of the travel rules. Without them the day asks nothing. */
  travel?: string;
  march?: Partial<Pick<March, 'road' | 'guide' | 'pace' | 'navigator' | 'foragers'>>;
  route?: Leg[];
  measure?: Measure;
  position?: Position;
  /** The share of their need that everyone takes, while the party is on short rations. */
  rations?: Partial<Record<Need, number>>;
  /** These three are by system, extra or travel rules, so that changing the rules loses nothing. */
  rulings: Record<string, Night['rulings']>;
  profiles: Record<string, Profile>;
  plans: Record<string, RawPlan>;
  night: NightShape;
  provisions: Provisions;
  recovery: Stay['recovery'];
  /** The id of the one in use. */
  encounterTable: string | null;
}

/** Those that hold until the rest that ends the day. */
export interface DayChoices {
  place?: string;
  /** In place of the usual night. */
  oneNight?: NightShape;
  /** Those who go without, however much there is. */
  unfed?: string[];
  thirsty?: string[];
  /** Those who take another share than the rest. */
  food?: Night['food'];
  water?: Night['water'];
  resting?: boolean;
  /** Of today's march. `told` is that the players know where they really are. */
  today?: Partial<Pick<March, 'road' | 'forced' | 'marchHours'>> & {
    terrain?: Terrain;
    late?: boolean;
    told?: boolean;
    ownTable?: boolean;
  };
  /** A new route, which they take at the next dawn. */
  setsOut?: Leg[];
  /** The GM's word, in place of the weather's. */
  hot?: boolean;
  /** Those who were hurt, or dropped to 0, before an earlier rest of the same day. */
  hurt?: string[];
  fell?: string[];
  /** The same for points of interest. */
  sights?: number;
  /** The GM has attended to an encounter by day, so it no longer comes before the night's. */
  sawMeeting?: boolean;
}

export interface Choices extends Habits, DayChoices {
  stay?: ChosenStay;
  /** By staple: who goes without, and what share the others take, for as long as it is `short` by at least so many. */
  without?: Record<string, { ids: string[]; short: number; share?: number }>;
  /** Everyone counts as fed, however short the supplies. */
  makeDo?: boolean;
  /** A rest of several days is fed from the party's stock, and not by its lodging. */
  ownBoard?: boolean;
  /** The encounter that the GM last attended to, which new wounds are put down to. It may be `BY_DAY`. */
  fight?: number;
  /** By key: how far wounds have taken an overruled figure below 0, in case they are taken back. */
  belowZero?: Record<string, number>;
}

/** In place of a fight's number. */
export const BY_DAY = 0;

export interface State {
  date: number;
  party: PartyMember[];
  stock: Supply[];
  choices: Choices;
}

/** An event happened by day, unless it names a fight. */
export interface Timed {
  fight?: number;
  /** Its fight was in a night that has been started over, so it now counts as by day. */
  abandoned?: boolean;
  /** By day, the hour of the clock, if the GM has said. */
  at?: number;
}

export type Happening = {
  kind: 'happening';
  what: 'encounter' | 'sight' | 'note';
  text: string;
  at?: number;
};

export const isEncounterByDay = (event: DayEvent) => event.kind === 'happening' && event.what === 'encounter';

export type WoundEvent = { kind: 'wound'; member: string } & Blow & Timed;
/** Only one that `revives`, having been entered over a death, brings back the dead. */
export type StatusEvent = { kind: 'status'; member: string; status: Status; revives?: true } & Timed;

/** These two are the main party's. */
export type SplitEvent = { kind: 'split'; group: string } & Pick<Split, 'members' | 'shares'>;
export type RejoinEvent = {
  kind: 'rejoin';
  group: string;
  /** Follows from the group's own day, and is kept here so that this one plays without it. */
  brings: Pick<State, 'party' | 'stock'> & { hurt: string[]; fell: string[] };
};

/** Something that happened. Damage, healing and stock are changes, so that they hold on a different dawn. */
export type DayEvent =
  | WoundEvent
  | StatusEvent
  | SplitEvent
  | RejoinEvent
  | { kind: 'join'; sheet: PartyMember }
  | { kind: 'leave'; member: string }
  | { kind: 'move'; member: string; to: string }
  | { kind: 'sheet'; member: string; changes: Change[] }
  | Happening
  | { kind: 'stock'; supply: string; by: number; at?: number }
  /** Adds or edits a supply. An `amount` starts or stops its count. One that is `ofRules` starts uncounted. */
  | { kind: 'supply'; supply: string; changes: Partial<Omit<Supply, 'id'>>; ofRules?: true }
  | { kind: 'discard'; supply: string };

/** What bears on a day's result, and is set in the campaign's calendar, weather and tables. */
export interface Circumstances extends Pick<Night, 'season' | 'weather' | 'temperature' | 'hot'> {
  tracksHp: boolean;
  /** These two as they are printed. */
  date: string;
  sky: string;
  table: Rollable | null;
  /** By id, those that the route names. */
  legTables?: Record<string, Rollable>;
}

/** What a rest system knew of the ground at a place. */
export interface Campsite {
  system: string;
  /** How its roll for the site came out, where it has one. */
  call: string | null;
  choices: Record<string, Value>;
  /** The encounter table that was in use. */
  terrain: string | null;
}

/** All that a day reads of the rest of the campaign. */
export interface Surroundings extends Circumstances {
  campaign: string;
  /** The text of each of the campaign's rule files, by its id. */
  rules: Record<string, string>;
  tables: { id: string; name: string }[];
  /** The night's table, where a trek file gives it one apart from the day's. */
  campTable?: Rollable;
  /** The hour of the clock at which the sun sets. */
  dusk?: number;
  /** Today's place, if the party has camped there before. */
  place: (Place & { site: Campsite | null }) | null;
}

/** Members who were left behind. */
export interface Group extends Pick<Split, 'name' | 'inn'> {
  /** That of its first day. */
  id: string;
  /** Its place among the groups. */
  number: number;
}

/** All of a day but its dawn. A day that waits for an earlier one to end again is only this. */
export interface Entries {
  /** Tells it from every other, whatever happens to its dice. */
  id: string;
  events: DayEvent[];
  /** To the choices of its dawn. */
  choices: Change[];
  seed: string;
  dice: Night['dice'];
  overrides: Night['overrides'];
  /** On a reopened day: each circumstance as it was played, which holds while the campaign's is still `whileStill`. */
  pinned: Partial<Record<keyof Circumstances, { played: unknown; whileStill: unknown }>>;
  /** The rest are only for a split party. This is whose day it is, unless the main party's. */
  group?: Group;
  /** Why this group kept camp from breaking, and which was on screen then. */
  halt?: { why: string; from: string | null };
  /** On a waiting day that began before the reopened rest: what it held by then. */
  before?: Pick<Entries, 'events' | 'choices'>;
}

/** One rest and what led up to it. A date with an hour's rest in it has two. */
export interface Day extends Entries {
  dawn: State;
  /** The days of the groups off screen. */
  others?: Day[];
}

/** A day that waits, with those of its other groups. */
export type Waiting = Entries & { others?: Entries[] };

export const blankEntries = (id: string, seed: string): Entries => ({
  id,
  seed,
  events: [],
  choices: [],
  dice: {},
  overrides: {},
  pinned: {},
});

export const choicesOf = (day: Day): Choices => changed(day.dawn.choices, day.choices);

/** Its watches may have been set for a longer night, on a day that has waited for an earlier one. */
export function nightOf({ oneNight, night }: Choices): NightShape {
  const shape = oneNight ?? night;
  if (shape.watches.every(({ to }) => to <= shape.hours)) return shape;
  const watches = shape.watches.filter(({ from }) => from < shape.hours);
  return { ...shape, watches: watches.map((shift) => ({ ...shift, to: Math.min(shift.to, shape.hours) })) };
}

export const hasDice = ({ dice, overrides }: Entries) => Object.keys({ ...dice, ...overrides }).length > 0;

export const isUntouched = (day: Entries) => day.events.length + day.choices.length === 0 && !hasDice(day);

export function withEvents(day: Day, ...events: DayEvent[]): Day {
  if (day.events.length + events.length > LIMITS.events)
    throw new Refusal(
      'bad-input',
      `A day holds at most ${LIMITS.events} wounds and edits. Break camp first.`,
    );
  return { ...day, events: [...day.events, ...events] };
}

/** Sets one choice. Undefined removes it. */
export function withChoice(day: Day, path: string[], value: unknown): Day {
  if (isSame(valueAt(choicesOf(day), path), value)) return day;
  return { ...day, choices: withChange(day.choices, value === undefined ? { path } : { path, value }) };
}

/** Puts one item on a list of choices, or takes it off. */
export function withListed(day: Day, path: string[], item: string, listed: boolean): Day {
  if (((valueAt(choicesOf(day), path) ?? []) as string[]).includes(item) === listed) return day;
  return { ...day, choices: withChange(day.choices, { path: [...path, item], listed }) };
}

export const withChoices = (day: Day, choices: Partial<Choices>): Day =>
  Object.entries(choices).reduce((day, [key, value]) => withChoice(day, [key], value), day);

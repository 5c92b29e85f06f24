import type { Scalar } from '../../../src-shared/field.ts';
import type { Member, Sheet } from '../../../src-shared/member.ts';
import type { Night, Profile } from '../../../src-shared/night.ts';
import type { Line, Mark, Summary } from '../../../src-shared/summary.ts';
import type { Camp, CampRules } from './camp.ts';
import type { Choice } from './choices.ts';
import type { CheckHelp } from './extras.ts';
import { campPlanSchema, type CampPlan, type Lifetimes, type RawPlan } from './plan.ts';
import type { PartyChance, Step } from './step.ts';

/** How a member comes out of the rest. */
export interface Outcome {
  /** Hit points regained, or due where the hit points are unknown. */
  healed: number;
  /** What breaking camp writes to the member's sheet: hit points, Hit Dice and the system's stats. */
  changes: Sheet & Record<string, unknown>;
  dead?: boolean;
  marks: Mark[];
  /** The member's fields in the JSON result, beside `id`, `name`, `hp` and `healed`. */
  result: Record<string, Scalar | null>;
}

/** As much of an outcome as the odds report. */
export type Prospect = Pick<Outcome, 'healed' | 'marks'>;

/** The odds need none of this. It makes them quicker, or more exact in what they name. */
export interface OddsScript {
  /** The step that `outcome` takes its healing and marks from, where the rest would only slow the count. */
  prospect?(member: Member): Step<Prospect>;
  /** Marks that are listed even at no chance, each with its name in JSON. */
  listed?(member: Member): { id: string; mark: Mark }[];
  /** In place of the steps marked with `signOf`. */
  party?: Partial<Record<PartyChance, Step<boolean>>>;
}

export interface SectionScript {
  title: string;
  /** A step's rows appear in the first section that needs it. */
  steps: Step[];
  waiting?: string;
  /** Its rolls and notes go into the summary's log. Rolls that the ledger explains need not. */
  logged?: boolean;
}

/** A step's value, or undefined while it waits. */
export type Peek = <T>(step: Step<T>) => T | undefined;

/** One night under one system, ready to be played. */
export interface Script {
  rest: Summary['rest'];
  setting: string;
  weatherEffects: string[];
  sections: SectionScript[];
  /** The system's columns in the Party panel. */
  columns: { title: string; choices(member: Member, peek: Peek): Choice[] }[];
  /** Switches shown beside a member's bedroll and tent. */
  bedding?(member: Member): Choice[];
  /** Choices shown when a member's result is opened. */
  details?(member: Member): Choice[];
  /** Choices shown in the Firewood panel. */
  fireChoices?: Choice[];
  job(member: Member): string;
  /** Hours slept, where that is not the rest less the member's watches. */
  sleep?(member: Member): number | undefined;
  tally: { title: string; of(lines: Line[], member: Member): Mark[] };
  outcome(member: Member): Step<Outcome>;
  /** The party's fields in the JSON result. */
  result: Step<Record<string, unknown>>;

  /** The party's own tracks, as the rest leaves them. */
  tracks?: Step<Night['tracks']>;

  odds?: OddsScript;
}

export interface TrackTerms {
  min: number;
  max: number;
  /** In the order that they are reached. */
  thresholds: { at: number; text: string; fatal: boolean }[];
}

export const DAY_FACTS = ['resting', 'hot', 'terrain', 'late'] as const;
export type DayFact = (typeof DAY_FACTS)[number];

export interface System<P extends CampPlan = CampPlan> extends CampRules<P> {
  /** What a campaign starts from, where that differs from a night file's defaults. */
  firstPlan?: RawPlan;
  lifetimes: Lifetimes<P>;
  /** Thins what lasts, where that depends on more than the field. `party` is as the rest left it. */
  carryOver?(plan: Partial<P>, after: { party: readonly Member[]; profile: Profile }): Partial<P>;
  /** Whether its plan can hold this. Only rules that can be replaced need say: an older version may have stored it. */
  takes?(field: string, value: unknown): boolean;
  /** The bounds and thresholds of a track that it owns, for extras that move it. */
  track?(key: string, member: Member, camp: Camp<P>): TrackTerms | undefined;
  /** The same for one of the party's, with what it starts at. */
  partyTrack?(key: string, camp: Camp<P>): (TrackTerms & { start: number }) | undefined;
  /** What it does to a check that an extra calls for, with its tracks as that extra has moved them. */
  help?(member: Member, kind: string, camp: Camp<P>, tracks: Map<string, Step<number>>): Step<CheckHelp>;
  /** The night that it is written for, with so many in camp. */
  usualNight?: (size: number) => { hours: number; start: number; shifts: number };
  /** The facts of the day that it reads and the screen does not otherwise ask for. */
  asks?: DayFact[];
  /** Those that are played with it. */
  travel?: TravelRules;
  /** The key of its roll for the campsite, whose outcome a named place remembers. */
  siteRoll?: string;
  /** How it rates an inn. Without one, Emberwatch's own recovery applies. */
  inn?: { text: string; plan: Partial<P> };
  /** The checks for which a member can have their own number. */
  checks(camp: Camp<P>): { id: string; name: string }[];
  /** What a member carries from day to day, such as being weary. */
  states(member: Member, camp: Camp<P>): Mark[];
  /** How much so many hours on watch would hurt this member: 0 if not at all. */
  watchCost(member: Member, hours: number, camp: Camp<P>): number;
  script(camp: Camp<P>): Script;
}

export interface TravelRules {
  id: string;
  name: string;
  /** Plays the march, by the same engine as a night. */
  march: System;
  /** The names that they use, and so the facts of the day that the screen asks for. */
  reads: ReadonlySet<string>;
  /** The party's tracks that days under a roof clear. */
  rested: string[];
  restIsDue(camp: Camp): boolean;
  /** What is wrong with playing them with this rest system. */
  mismatches: string[];
}

/** Whether a system's plan has a place for this. */
export const planTakes = (system: System, field: string, value: unknown) =>
  system.takes?.(field, value) ??
  (Object.hasOwn(system.lifetimes, field) || Object.hasOwn(campPlanSchema.shape, field));

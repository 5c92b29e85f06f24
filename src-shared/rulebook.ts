import type { Control, Scalar, Value } from './field.ts';
import type { Sheet } from './member.ts';

export interface Rule {
  id: string;
  title: string;
  text: string;
  /** An addition of Emberwatch's, and not the author's rule. */
  ours?: boolean;
}

/** Something that the source leaves open, settled for each campaign. */
export interface Ruling<T extends Scalar = Scalar> {
  key: string;
  label: string;
  why: string;
  control: Control;
  usually: T;
  /** Asked when a campaign is made. */
  upFront?: boolean;
}

export type TableRow = { id: string; name: string } & Record<string, Value>;

export interface Table<R extends TableRow = TableRow> {
  id: string;
  title: string;
  /** The rule that the table belongs to. */
  rule: string;
  /** Every field of a row but its id and name. */
  columns: { key: string; label: string; control: Control }[];
  rows: R[];
  /** What a new row starts as. Absent where the rules would have no use for one. */
  blank?: Omit<R, 'id' | 'name'>;
}

/** A rest system as the GM reads it. */
export interface Rulebook {
  id: string;
  name: string;
  blurb: string;
  source: { title: string; author: string; url: string };
  rules: Rule[];
  rulings: Ruling[];
  tables: Table[];
  /** The parts of a member's sheet that matter under this system, beyond those that always do. */
  sheet: (keyof Sheet)[];
  /** What it keeps in a member's `state`. */
  stateFields: { key: string; label: string; control: Control }[];
}

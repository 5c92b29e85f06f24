import type { Control, Value } from '../../../src-shared/field.ts';
import type { Ruling, Stat } from '../../../src-shared/rulebook.ts';
import type { CheckHelp } from '../engine/extras.ts';
import type { Lifetime } from '../engine/plan.ts';
import type { Step } from '../engine/step.ts';
import type { Fact } from './facts.ts';
import type { Scope, Variable } from './run.ts';
import type { RuleSpec } from './schema.ts';
import type { Lookup } from './tables.ts';
import type { Track } from './tracks.ts';

/** The top of a file, once read: what it puts on a member, and what the party and the GM choose. */

export interface FileChoice {
  /** In the plan. */
  field: string;
  label: string;
  about: string | undefined;
  own: boolean;
  advice: boolean;
  lasts: Lifetime;
  control: Control;
  /** Of a list: how many may be picked. */
  most: number | undefined;
  valueIn(scope: Scope): Value;
}

export interface FileSupply {
  id: string;
  name: string;
  left: Variable<number>;
  /** A step or a formula asks how much is left. */
  isWatched: boolean;
}

export interface Declared {
  kind: RuleSpec['kind'];
  /** Put before its keys. Empty for a rest system. */
  prefix: string;
  names: Map<string, Fact>;
  stats: Stat[];
  tracks: Map<string, Track>;
  /** By the name that steps use. */
  supplies: Map<string, FileSupply>;
  jobs: Record<string, string>;
  rulings: Ruling[];
  choices: FileChoice[];
  tables: Map<string, Lookup>;
  tally: string | undefined;
  /** What the file does to a member's check. */
  help(scope: Scope): Step<CheckHelp>;
  /** The parts of its formulas, which every check works out again. */
  helpSize: number;
}

export const KIND_NAMES = { rest: 'a rest system', extra: 'an extra', travel: 'travel rules' };

export const notFor = (word: string, home: Declared['kind'], kind: Declared['kind']) =>
  `“${word}” is for ${KIND_NAMES[home]}, and ${kind === 'travel' ? 'these are' : 'this is'} ${KIND_NAMES[kind]}.`;

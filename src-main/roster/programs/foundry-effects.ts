/** A dnd5e actor's file holds stored values. The sheet shows them after its active effects. */
import { quoted } from '../words.ts';
import type { Datum } from './datum.ts';
import { systemOf } from './foundry-actor.ts';

type Operation = (value: number, change: number) => number;

// By name from Foundry 14, and before that by position in this list, from 1.
const OPERATIONS = new Map<unknown, Operation>([
  ['multiply', (value, change) => value * change],
  ['add', (value, change) => value + change],
  ['downgrade', Math.min],
  ['upgrade', Math.max],
  ['override', (_, change) => change],
  ['subtract', (value, change) => value - change],
]);
const MODES = [...OPERATIONS.keys()];
const LONGEST_FORMULA = 200;

interface Change {
  path: string;
  operation: Operation | undefined;
  formula: string;
  priority: number;
}

function isIdle(item: Datum): boolean {
  const system = systemOf(item);
  // Before 3.2, 1 meant that attunement was required and not yet made.
  const needsAttunement = ['required', '1'].includes(system.at('attunement').text ?? '');
  return system.at('equipped').value === false || (needsAttunement && system.at('attuned').value !== true);
}

export function activeEffects(actor: Datum): Datum[] {
  const items = actor.at('items').list;
  const idOf = (item: Datum) => item.at('_id').text ?? '';
  const originOf = (effect: Datum) => /Item\.(\w+)$/.exec(effect.at('origin').text ?? '')?.[1];
  const idle = new Set<string | undefined>(items.filter(isIdle).map(idOf));
  const own = actor.at('effects').list;

  // Before 3.0 an item's effects were copied to the actor, and would count twice.
  const version = actor.either('_stats.systemVersion', 'flags.exportSource.systemVersion').text ?? '';
  const copied = new Set(version ? [] : own.map(originOf));
  const transferred = (parseInt(version) < 3 ? [] : items)
    .filter((item) => !isIdle(item) && !copied.has(idOf(item)))
    .flatMap((item) => item.at('effects').list)
    .filter((effect) => effect.at('transfer').value === true && effect.at('type').value !== 'enchantment');
  return [...own.filter((effect) => !idle.has(originOf(effect))), ...transferred].filter(
    (effect) => effect.at('disabled').value !== true,
  );
}

function changeIn(change: Datum): Change {
  const mode = change.at('type').text ?? MODES[(change.at('mode').number ?? 0) - 1];
  return {
    path: change.at('key').text?.replace(/^(system|data)\./, '') ?? '',
    operation: OPERATIONS.get(mode),
    formula: change.at('value').text ?? '',
    priority: change.at('priority').number ?? (MODES.indexOf(mode) + 1) * 10,
  };
}

export class EffectiveValues {
  /** What a formula's "@" names stand for. The reader adds to them as it learns more. */
  readonly variables = new Map<string, number>();
  readonly #system: Datum;
  readonly #changes: Map<string, Change[]>;
  readonly #notes: string[];

  constructor(actor: Datum, effects: Datum[], notes: string[]) {
    const changes = effects.flatMap((effect) =>
      effect.either('system.changes', 'changes').list.map(changeIn),
    );
    changes.sort((one, other) => one.priority - other.priority);
    this.#changes = Map.groupBy(changes, ({ path }) => path);
    this.#system = systemOf(actor);
    this.#notes = notes;
  }

  /** A stored number, after effects. */
  number(path: string): number | undefined {
    const stored = this.#system.at(path).number;
    return stored === undefined ? undefined : this.#changed(path, stored);
  }

  /** A stored formula, which is usually empty, after effects. */
  bonus(path: string): number {
    return this.#changed(path, this.#evaluate(path, this.#system.at(path).text ?? '0') ?? 0);
  }

  #changed(path: string, stored: number): number {
    let value = stored;
    for (const { operation, formula } of this.#changes.get(path) ?? []) {
      // "2<=20" adds 2, to at most 20.
      const [amount = '', ceiling] = formula.split('<=');
      const change = this.#evaluate(path, amount);
      if (change === undefined || !operation) continue;
      value = Math.min(operation(value, change), Math.max(value, Number(ceiling) || Infinity));
    }
    return value;
  }

  /** Sums and products of numbers and known names. Dice and functions are beyond a fixed number. */
  #evaluate(path: string, formula: string): number | undefined {
    const factor = (text: string) =>
      text.startsWith('@') ? (this.variables.get(text.slice(1)) ?? NaN) : Number(text || NaN);
    const term = (text: string) =>
      text
        .replace(/^[+-]/, '')
        .split('*')
        .reduce((product, each) => product * factor(each), text.startsWith('-') ? -1 : 1);
    const terms = formula.length > LONGEST_FORMULA ? null : formula.replaceAll(' ', '').match(/[+-]?[^+-]+/g);
    const value = terms?.reduce((total, each) => total + term(each), 0);
    if (Number.isFinite(value)) return value;
    this.#notes.push(`The formula ${quoted(formula)} on ${path} was not counted.`);
    return undefined;
  }
}

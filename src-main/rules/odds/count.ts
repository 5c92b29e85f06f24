import type { Night } from '../../../src-shared/night.ts';
import type { Step } from '../engine/step.ts';
import { Budget, COST } from './budget.ts';
import { Reckoner, type Branches } from './reckoner.ts';
import { advance, columnOf, NOTHING_UNKNOWN, product, type Table } from './table.ts';
import { forgetPoolsIfMany } from './totals.ts';
import { Values } from './values.ts';

/** What a step gave for the inputs that it has been run with, looked up by one input's place at a time. */
interface Runs {
  branches: Branches | null;
  by: (Runs | undefined)[];
}

interface Node {
  step: Step;
  values: Values;
  /** One for each of the step's needs. */
  inputs: Node[];
  /** The inputs that are not settled, each once. */
  needs: Node[];
  /** It has one value, however the dice fall. */
  settled: boolean;
  /** A bit for each first roll that it depends on. Steps with no bit in common are independent. */
  roots: bigint;
  /** Higher than that of its needs, and unique. */
  rank: number;
  /** The question that first came to it, or null once a second has. */
  askedBy: Step | null;
  runs: Runs;
}

/** Puts the steps of one question after all those that several share. */
const OWN = 2 ** 24;

const rankOf = ({ rank, askedBy }: Node) => (askedBy ? OWN + rank : rank);

/** Splits steps into sets that share no dice. */
function independentSets(nodes: readonly Node[]): Node[][] {
  let sets: bigint[] = [];
  for (const node of nodes) {
    const roots = sets.reduce((roots, set) => (set & node.roots ? roots | set : roots), node.roots);
    sets = sets.filter((set) => !(set & roots));
    sets.push(roots);
  }
  return sets.map((set) => nodes.filter(({ roots }) => roots & set));
}

/**
 * Works out the exact chances of steps' values, by variable elimination. To know some steps together,
 * it takes the last of them, finds the others together with that one's needs, and runs it on each row.
 * The party's steps come before any member's, so each member soon asks for a table that is already made.
 */
export class Count {
  readonly #budget = new Budget();
  readonly #gm: Reckoner;
  readonly #nodes = new Map<Step, Node>();
  readonly #tables = new Map<string, Table>();
  #nextRoot = 1n;

  /** Naming the questions beforehand shows which steps they share. Others may be asked too. */
  constructor(night: Night, questions: readonly Step[]) {
    forgetPoolsIfMany();
    this.#gm = new Reckoner(night, this.#budget);
    for (const question of questions) this.#nodeFor(question, question);
  }

  /** What has been taken for granted so far, as clauses. */
  get assumptions(): string[] {
    return [...this.#gm.assumptions];
  }

  /** Each value that the step can have, once. */
  chancesOf<T>(step: Step<T>): { value: T; chance: number }[] {
    const node = this.#nodeFor(step, step);
    const values = node.values.list as T[];
    if (node.settled) return values.map((value) => ({ value, chance: 1 }));
    const table = this.#together([node]);
    return columnOf(table, node).map((place, row) => ({
      value: values[place] as T,
      chance: table.chances[row] ?? 0,
    }));
  }

  #nodeFor(step: Step, question: Step): Node {
    const met = this.#nodes.get(step);
    if (met) {
      if (met.askedBy !== question) share(met);
      return met;
    }
    const inputs = step.needs.map((need) => this.#nodeFor(need, question));
    const needs = inputs.filter((input, index) => !input.settled && inputs.indexOf(input) === index);
    const node: Node = {
      step,
      values: new Values(),
      inputs,
      needs,
      settled: false,
      roots: needs.reduce((roots, need) => roots | need.roots, 0n),
      rank: this.#nodes.size,
      askedBy: question,
      runs: { branches: null, by: [] },
    };
    this.#nodes.set(step, node);

    if (needs.length === 0) {
      node.runs.branches = this.#run(node, NOTHING_UNKNOWN, 0);
      node.settled = node.values.list.length === 1;
      if (!node.settled) node.roots = this.#nextRoot <<= 1n;
    }
    return node;
  }

  #run({ step, inputs, values }: Node, table: Table, row: number): Branches {
    const given = inputs.map(
      (input) => input.values.list[input.settled ? 0 : (columnOf(table, input)[row] ?? 0)],
    );
    return this.#gm.branchesOf(step, given, values);
  }

  /** Runs a step only on inputs that can really come up together, and on each of those once. */
  #branchesByRow(node: Node, table: Table): Branches[] {
    this.#budget.spend(table.chances.length * node.needs.length * COST.row);
    const columns = node.needs.map((need) => columnOf(table, need));
    return table.chances.map((_, row) => {
      let { runs } = node;
      for (const column of columns) runs = runs.by[column[row] ?? 0] ??= { branches: null, by: [] };
      return (runs.branches ??= this.#run(node, table, row));
    });
  }

  /** The table of some unsettled steps, given in order of rank. */
  #together(nodes: readonly Node[]): Table {
    const last = nodes.at(-1);
    if (!last) return NOTHING_UNKNOWN;
    const key = nodes.map(({ rank }) => rank).join();
    let table = this.#tables.get(key);
    if (table) return table;

    this.#budget.spend(nodes.length * COST.run);
    const sets = nodes.length > 1 ? independentSets(nodes) : [];
    if (sets.length > 1) {
      table = sets.map((set) => this.#together(set)).reduce((a, b) => product(a, b, this.#budget));
    } else {
      const kept = nodes.slice(0, -1);
      const wanted = kept.concat(last.needs.filter((need) => !kept.includes(need)));
      const before = this.#together(wanted.sort((a, b) => rankOf(a) - rankOf(b)));
      table = advance(before, kept, last, this.#branchesByRow(last, before), this.#budget);
    }
    this.#tables.set(key, table);
    return table;
  }
}

function share(node: Node) {
  if (node.askedBy === null) return;
  node.askedBy = null;
  node.needs.forEach(share);
}

import type { Scalar } from '../../../src-shared/field.ts';
import type { Encounter, Fire, SupplyMove } from '../../../src-shared/summary.ts';
import type { Camp } from './camp.ts';
import type { Choice } from './choices.ts';
import { appTotal } from './dice.ts';
import { withEncounterNews, withFireNews } from './news.ts';
import type { Happenings } from './run-script.ts';
import type { Ask, Figure, Gm } from './step.ts';
import { WordlessGm } from './wordless-gm.ts';

/** The GM of a night that nobody will read: rolls what the app would, takes the usual answers, and tells no story. */
export class SimulatingGm extends WordlessGm implements Gm, Happenings {
  readonly dice = {};
  readonly supplies: SupplyMove[] = [];
  readonly encounters = new Map<number, Encounter>();
  campfire: Fire | null = null;
  /** How often a step has asked or told something that is tonight's alone. */
  calls = 0;
  readonly #camp: Camp;

  constructor(camp: Camp) {
    super();
    this.#camp = camp;
  }

  roll<T>({ dice, read }: Ask<T>): T {
    this.calls += 1;
    return read(appTotal(this.#camp.night.seed ?? '', dice));
  }

  override tonight(): Camp {
    this.calls += 1;
    return this.#camp;
  }

  decide<T extends Scalar>({ value }: Choice<T | null>, assumed: T): T {
    return value ?? assumed;
  }

  figure<T extends Scalar>(_: Figure, computed: T): T {
    return computed;
  }

  allow(): boolean {
    return false;
  }

  supply(move: SupplyMove) {
    this.calls += 1;
    this.supplies.push(move);
  }

  fire(news: Partial<Fire>) {
    this.calls += 1;
    this.campfire = withFireNews(this.campfire, news);
  }

  encounter(number: number, news: Partial<Encounter>) {
    this.calls += 1;
    this.encounters.set(number, withEncounterNews(this.encounters.get(number), number, news));
  }
}

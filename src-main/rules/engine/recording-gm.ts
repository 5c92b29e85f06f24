import type { Control, Field, Scalar } from '../../../src-shared/field.ts';
import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import type { RollRow, Row } from '../../../src-shared/report.ts';
import type { Encounter, Fire, Line, Mark, SupplyMove } from '../../../src-shared/summary.ts';
import { listed, valueText } from '../../../src-shared/text.ts';
import { FLAG, oneOf, type Choice } from './choices.ts';
import { plain, swing } from './marks.ts';
import { withEncounterNews, withFireNews } from './news.ts';
import { allowKey, calledOutcome, isAllowed, overrideOf } from './overrides.ts';
import { readPool, rollersOf, rollMissing, whyLapsed } from './rolls.ts';
import { WAITING, type Happenings } from './run-script.ts';
import type { Ask, CampTonight, Figure, Gm, LedgerEntry } from './step.ts';

export interface PlayOptions {
  /** The app rolls the missing dice: all of them, or all but those that the table had rolled and must roll again. */
  rolls?: 'all' | 'untouched';
  /** Takes the usual answer to an open decision, as a night file does, instead of waiting. */
  assume?: boolean;
}

const CALL_LAPSED = 'What you called is no longer one of its outcomes.';

/** The GM of a played night: answers the steps from what is stored, and writes down all that they say. */
export class RecordingGm implements Gm, Happenings {
  readonly dice: Night['dice'];
  readonly asks = new Map<string, { ask: Ask<unknown>; row: RollRow }>();
  readonly choices = new Map<string, Choice>();
  /** The keys that an override can stand under, each with what it is called and what it can hold. */
  readonly overridable = new Map<string, { label: string; control: Control }>();
  readonly memberFigures = new Map<Member, Field[]>();
  readonly lines: Line[] = [];
  readonly supplies: SupplyMove[] = [];
  readonly encounters = new Map<number, Encounter>();
  readonly expected = new Set<number>();
  campfire: Fire | null = null;
  /** The rows of the section being played. */
  rows: Row[] = [];

  readonly #night: Night;
  readonly #options: PlayOptions;

  constructor(night: Night, options: PlayOptions) {
    this.#night = night;
    this.#options = options;
    this.dice = { ...night.dice };
  }

  tonight(camp: CampTonight): CampTonight {
    return camp;
  }

  roll<T>(ask: Ask<T>): T {
    const { key, label, rule, hint = '', working = '', outcomes = [] } = ask;
    if (this.asks.has(key)) throw new Error(`The die "${key}" was asked for twice.`);
    if (outcomes.length > 0) this.overridable.set(key, { label, control: oneOf(outcomes) });
    const { sides, faces = [] } = this.dice[key] ?? {};
    if (
      faces.length > 0 &&
      sides === undefined &&
      ask.dice.length > 1 &&
      ask.dice.every((it) => it.key !== key)
    )
      this.warn(
        `The faces under "${key}" are not used. Give them under ${listed(ask.dice.map((it) => `"${it.key}"`))}.`,
      );
    const called = calledOutcome(this.#night, ask);
    const { rolls } = this.#options;
    const lapsed = whyLapsed(this.dice, ask);
    const appRolls = rolls === 'all' || (rolls === 'untouched' && !lapsed);
    if (called === null && appRolls) rollMissing(this.dice, ask, this.#night.seed ?? '');

    const reading = readPool(this.dice, ask);
    const { total } = reading;
    const rollers = rollersOf(this.dice, key, reading);
    const typedBy = (['gm', 'table'] as const).find((roller) => rollers.includes(roller)) ?? null;
    const overruled = typedBy === 'gm' || (called !== null && total !== null && ask.read(total) !== called);
    const pending = called === null && total === null;
    const row: RollRow = {
      kind: 'roll',
      key,
      label,
      hint,
      working,
      ...(ask.picksRow && { picksRow: true }),
      ...(ask.secret && { secret: true }),
      rule,
      outcomes,
      ...reading,
      called,
      overruled,
      typedBy,
      pending,
      lapsed: pending ? lapsed || (key in this.#night.overrides ? CALL_LAPSED : '') : '',
      verdict: null,
    };
    this.rows.push(row);
    this.asks.set(key, { ask, row });

    if (called !== null) return called as T;
    if (total === null) throw WAITING;
    return ask.read(total);
  }

  decide<T extends Scalar>(choice: Choice<T | null>, assumed: T): T {
    const value = choice.value ?? (this.#options.assume ? assumed : null);
    this.offer(choice.label, [{ ...choice, value, pending: value === null }]);
    if (value === null) throw WAITING;
    return value;
  }

  figure<T extends Scalar>({ key, label, control, member, unit }: Figure, computed: T): T {
    this.overridable.set(key, { label, control });
    const given = overrideOf(this.#night, key, control) as T | null;
    const value = given ?? computed;
    const field = { key, label, control, value, figure: { computed, overruled: given !== null } };
    if (!member) this.rows.push({ kind: 'fields', label, fields: [field] });
    else {
      // An extra may work a figure out again, after the system has.
      const others = this.memberFigures.get(member)?.filter((other) => other.key !== key) ?? [];
      this.memberFigures.set(member, [...others, field]);
      if (given === null) return value;
      const why = `${label} overruled by the GM, from ${valueText(control, computed)}`;
      const amount = unit === undefined ? 0 : Number(value) - Number(computed);
      const effect = plain(valueText(control, given));
      this.line({ who: member, why, amount, unit, effect, rule: 'overruling' });
    }
    return value;
  }

  allow(key: string, objection: string): boolean {
    const allow = { key: allowKey(key), allowed: isAllowed(this.#night, key) };
    this.overridable.set(allow.key, { label: 'Allow', control: FLAG });
    this.rows.push({ kind: 'warning', text: objection, allow });
    return allow.allowed;
  }

  aside(tell: () => void) {
    tell();
  }

  verdict(key: string, verdict: Mark, working?: string) {
    const row = this.asks.get(key)?.row;
    if (row) Object.assign(row, { verdict, working: working ?? row.working });
  }

  line({ who, why, rule, amount, unit = '', effect }: LedgerEntry) {
    const shared = !('id' in who);
    const ids = ('id' in who ? [who] : who).map(({ id }) => id);
    effect ??= amount === undefined ? plain('') : swing(amount, unit);
    this.lines.push({ who: ids, shared, why, amount: amount ?? 0, unit, effect, rule });
  }

  note(label: string, text: string, verdict?: Mark) {
    this.rows.push({ kind: 'note', label, text, verdict });
  }

  offer(label: string, choices: Choice[], verdict?: Mark) {
    this.rows.push({ kind: 'fields', label, fields: this.fieldsFor(choices), verdict });
  }

  warn(text: string) {
    this.rows.push({ kind: 'warning', text });
  }

  supply(move: SupplyMove) {
    this.supplies.push(move);
  }

  fire(news: Partial<Fire>) {
    this.campfire = withFireNews(this.campfire, news);
  }

  expect(number: number) {
    this.expected.add(number);
  }

  encounter(number: number, news: Partial<Encounter>) {
    this.encounters.set(number, withEncounterNews(this.encounters.get(number), number, news));
  }

  /** Remembers how to set each choice, and returns them as plain data for the screen. */
  fieldsFor(choices: readonly Choice[] = []): Field[] {
    return choices.map((choice) => {
      this.choices.set(choice.key, choice);
      const { key, label, control, value, hint, pending, follows, forTravel } = choice;
      return { key, label, control, value, hint, pending, follows, forTravel };
    });
  }
}

import type { Member } from '../../../src-shared/member.ts';
import type { Night } from '../../../src-shared/night.ts';
import { isInterchangeable } from './plain-data.ts';

/** Stands for the names of all the fields, which a copy reads. */
const NAMES = '*';

/** The same object, which adds each field that is read of it to `read`. */
function watched<T extends object>(whole: T, read: Set<string>): T {
  const noting = <V>(field: string | symbol, value: V) => {
    if (typeof field === 'string') read.add(field);
    return value;
  };
  return new Proxy(whole, {
    get: (whole, field) => noting(field, whole[field as keyof T]),
    has: (whole, field) => noting(NAMES, field in whole),
    ownKeys: (whole) => noting(NAMES, Reflect.ownKeys(whole)),
    getOwnPropertyDescriptor: (whole, field) => noting(field, Reflect.getOwnPropertyDescriptor(whole, field)),
  });
}

const valueIn = (whole: object, field: string) =>
  field === NAMES ? Object.keys(whole) : (whole as Record<string, unknown>)[field];

/** Two nights are alike to a system if they agree in every field, theirs or a member's, that it has ever read. */
export class Likeness {
  readonly #ofNight = new Set(['party']);
  readonly #ofMember = new Set<string>();
  /** A number for each value seen, by its JSON. */
  readonly #labels = new Map<string | undefined, number>();
  /** Most of a night is as the last one had it, and needs no second look. */
  #last: { value: unknown; label: number }[] = [];
  #lastParty: { member: Member; read: object }[] = [];

  /** How many fields count. Once that grows, earlier keys mean nothing. */
  get fields(): number {
    return this.#ofNight.size + this.#ofMember.size;
  }

  get labels(): number {
    return this.#labels.size;
  }

  /** Keys from before this mean nothing. */
  forgetLabels() {
    this.#labels.clear();
    this.#last = [];
    this.#lastParty = [];
  }

  /** The night, but it notes what is read of it. */
  standInFor(night: Night): Night {
    const party = night.party.map((member) => watched(member, this.#ofMember));
    // The dice are the one part of a night that is added to afterwards.
    return watched({ ...night, party, dice: { ...night.dice } }, this.#ofNight);
  }

  /** The same for nights that are alike. */
  keyOf(night: Night): string {
    const labels: number[] = [];
    for (const field of this.#ofNight)
      if (field !== 'party') labels.push(this.#labelOf(valueIn(night, field), labels.length));
    for (const [place, member] of night.party.entries())
      labels.push(this.#labelOf(this.#readOf(member, place), labels.length));
    return String.fromCodePoint(...labels);
  }

  #readOf(member: Member, place: number): object {
    const last = this.#lastParty[place];
    if (last?.member === member) return last.read;
    const read: Record<string, unknown> = {};
    for (const field of this.#ofMember) read[field] = valueIn(member, field);
    this.#lastParty[place] = { member, read };
    return read;
  }

  #labelOf(value: unknown, place: number): number {
    const last = this.#last[place];
    if (last && isInterchangeable(last.value, value)) {
      last.value = value;
      return last.label;
    }
    const text = JSON.stringify(value);
    const label = this.#labels.get(text) ?? this.#labels.size;
    this.#labels.set(text, label);
    this.#last[place] = { value, label };
    return label;
  }
}

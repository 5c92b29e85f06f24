/** What a draft would change in a member, field by field. */
import { isDeepStrictEqual } from 'node:util';
import type { Member, PartyMember, Sheet } from '../../src-shared/member.ts';
import {
  ALL_COLUMN_FIELDS,
  COLUMN_FIELDS,
  type ColumnField,
  type DraftMember,
  type FieldChange,
} from '../../src-shared/roster.ts';
import { numeral, signed } from '../../src-shared/text.ts';
import { ABILITIES, GEAR, PROFICIENCIES, TRAITS } from '../../src-shared/vocabulary.ts';

type Values = Partial<Record<ColumnField, unknown>>;

const COMPARED = ALL_COLUMN_FIELDS.filter((field) => field !== 'id' && field !== 'rations');
const STATE_OF_PLAY: ColumnField[] = [
  'status',
  'hp',
  'hitDiceLeft',
  'exhaustion',
  'weary',
  'daysAwake',
  'state',
];

/** A sheet's values by column. */
export const flatSheet = (sheet: Sheet): Values => ({ ...sheet, ...sheet.abilities, ...sheet.proficiencies });

/** The sheet as it would stand with every change taken. */
function proposed(member: Member, { sheet, id, traitsSuggested }: DraftMember): Member {
  const next: Member = { ...member, ...sheet, abilities: { ...member.abilities, ...sheet.abilities } };
  if (id === undefined) {
    // Another program knows nothing of what the GM added here, so it only ever adds. A guess from an
    // unchanged ancestry and class is not made again, since the GM may have turned it down.
    const isOldGuess = traitsSuggested && next.ancestry === member.ancestry && next.class === member.class;
    const traits = [...member.traits, ...(isOldGuess ? [] : next.traits)];
    next.traits = TRAITS.filter((trait) => traits.includes(trait));
    next.gear = GEAR.filter((gear) => member.gear.includes(gear) || next.gear.includes(gear));
    next.proficiencies = { ...member.proficiencies, ...sheet.proficiencies };
  }
  if (typeof sheet.hp === 'number') next.hp = Math.min(sheet.hp, next.maxHp ?? Infinity);
  return next;
}

function shown(field: ColumnField, value: unknown): string {
  if (typeof value === 'number') {
    return field === 'hitDie' ? `d${value}` : field === 'survival' ? signed(value) : numeral(value);
  }
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.join(', ');
  return Object.entries(value ?? {})
    .map(([key, each]) => `${key}: ${String(each)}`)
    .join(', ');
}

export function changesFor(member: PartyMember, draft: DraftMember): FieldChange[] {
  const before = flatSheet(member);
  const after: Values = { ...flatSheet(proposed(member, draft)), status: draft.status ?? member.status };
  return COMPARED.filter((field) => !isDeepStrictEqual(before[field], after[field])).map((field) => ({
    field,
    label: COLUMN_FIELDS[field],
    from: shown(field, before[field]),
    to: shown(field, after[field]),
    // Hit points that were unknown have no play to erase.
    ticked: !STATE_OF_PLAY.includes(field) || before[field] === null,
  }));
}

/** Takes the named changes and keeps everything else. The status is the caller's to set. */
export function applyChanges<M extends Member>(member: M, draft: DraftMember, fields: readonly string[]): M {
  const next = proposed(member, draft);
  const result = {
    ...member,
    abilities: { ...member.abilities },
    proficiencies: { ...member.proficiencies },
  };
  for (const field of COMPARED.filter((each) => fields.includes(each))) {
    if (isAmong(ABILITIES, field)) result.abilities[field] = next.abilities[field];
    else if (isAmong(PROFICIENCIES, field)) {
      result.proficiencies[field] = next.proficiencies[field];
      if (next.proficiencies[field] === undefined) delete result.proficiencies[field];
    } else if (field !== 'status') Object.assign(result, { [field]: next[field] });
  }
  if (result.maxHp !== null) result.hp = Math.min(result.hp ?? Infinity, result.maxHp);
  if (result.level < member.level && !fields.includes('hitDiceLeft') && draft.id === undefined) {
    result.hitDiceLeft = Math.min(result.hitDiceLeft, result.level);
  }
  return result;
}

const isAmong = <T extends string>(words: readonly T[], word: string): word is T =>
  words.some((each) => each === word);

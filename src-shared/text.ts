/** Small pieces of wording that the screen, the ledger and paper share. */
import type { Control, Value } from './field.ts';
import { WEATHER_FLAGS, type Weather } from './vocabulary.ts';

/** "+2" or "−1", with a true minus sign. */
export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** "2" or "−1". */
export const numeral = (amount: number) => (amount < 0 ? signed(amount) : String(amount));

export const NUMBERS = `one two three four five six seven eight nine ten eleven twelve`.split(' ');

/** "seven", or "13". */
export const spelled = (count: number) => NUMBERS[count - 1] ?? numeral(count);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${numeral(count)} ${Math.abs(count) === 1 ? one : many}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** "an elf" or "a tent", but "seasonings". */
export const withArticle = (noun: string) =>
  /[^s]s$/.test(noun) ? noun : `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** "Ash, Bryn and Corin". `Intl.ListFormat` would add its start-up to every launch and every thread. */
export const listed = (items: readonly string[]) =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : (items[0] ?? '');

export const named = (members: readonly { name: string }[]) => listed(members.map(({ name }) => name));

/** "Elf ranger 3", "Hireling" or "Mule". */
export function describeMember(member: { kind: string; ancestry: string; class: string; level: number }) {
  const what = [member.ancestry, member.ancestry ? member.class.toLowerCase() : member.class]
    .join(' ')
    .trim();
  if (member.kind !== 'adventurer') return capitalised(what || member.kind);
  return what ? `${capitalised(what)} ${member.level}` : '';
}

/** "9/14", or "9" where the maximum is unknown. */
export const hitPointsText = (hp: number | null, maxHp: number | null) =>
  hp === null ? '' : maxHp === null ? `${hp}` : `${hp}/${maxHp}`;

/** The clock time at which an hour of a rest begins. Hour 1 begins at `start`. */
export const clockAt = (hour: number, { start }: { start: number }) =>
  `${String((start + hour - 1) % 24).padStart(2, '0')}:00`;

/** Null is for the dead. */
export const sleepText = (hours: number | null) => (hours === null ? 'is dead' : `sleeps ${hours} h`);

/** A field's value as its control shows it. */
export function valueText(control: Control, value: Value): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return numeral(value);
  const options = 'options' in control ? control.options : [];
  const labelOf = (chosen: string) => options.find((option) => option.value === chosen)?.label ?? chosen;
  return [value ?? []].flat().map(labelOf).join(', ');
}

/** "Snow, cold and windy". */
export const weatherText = (weather: Weather) =>
  [capitalised(weather.sky), listed(WEATHER_FLAGS.filter((flag) => weather[flag]))]
    .filter(Boolean)
    .join(', ');

/** "15%". Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  const [rounded, exact] = [Math.round(chance * 100), Math.abs(chance - Math.round(chance)) < 1e-9];
  return exact || (rounded > 0 && rounded < 100) ? `${rounded}%` : rounded === 0 ? '<1%' : '>99%';
}

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** "½", or "40%". */
export const shareText = (share: number) => FRACTIONS[share] ?? percent(share);

/** "½" or "1½". */
export const halvesText = (amount: number) => numeral(amount).replace(/(?:(?<!\d)0)?\.5$/, '½');

/** Each part that is there, as a sentence of its own. */
export const sentences = (...parts: (string | false | null)[]) =>
  parts.flatMap((part) => (part ? capitalised(part).replace(/(?<![.!?…]”?)$/, '.') : [])).join(' ');

/** "+3.0 HP", or words for what would round to nothing. */
export function meanText(healing: number): string {
  const size = Math.abs(healing).toFixed(1);
  if (size === '0.0') return healing > 1e-9 ? 'barely heals' : 'no healing';
  return `${healing < 0 ? '−' : '+'}${size} HP`;
}

/** Signed marks run on, as in "+3 −1". Any other is set apart, as in "−1 · 1 to long rest". */
export const separatorBefore = (mark: string, index: number) =>
  index === 0 ? '' : /^[\d\p{L}]/u.test(mark) ? ' · ' : ' ';

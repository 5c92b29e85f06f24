/** What a calendar says of a day of the campaign. */
import { firstDateOf, type Calendar, type CalendarDate } from '../../../src-shared/calendar.ts';
import { SEASONS, type Season } from '../../../src-shared/vocabulary.ts';
import { remembering } from '../engine/plain-data.ts';
import { hasWeekdays, lengthOf, monthAt, wrap, yearsOf, type FullDate } from './years.ts';

const SEASON_DAYS = 91;

/** The day of its season on which a journey starts, unless it is given. */
export const EARLY_IN_A_SEASON = 30;

/** A year of four seasons with no months, of which `day` is the given date. */
export const plainCalendar = (day: number, season: Season, date: number): Calendar => ({
  months: SEASONS.map((season) => ({ name: '', days: SEASON_DAYS, season })),
  anchor: { day, month: SEASONS.indexOf(season), date, year: null },
});

const countOf = ({ months, anchor }: Calendar, day: number) =>
  yearsOf(months).countTo({ ...anchor, year: anchor.year ?? 0 }) + day - anchor.day;

/** A calendar that counts no years is reckoned from year 0. */
export const fullDateOf = (calendar: Calendar, day: number): FullDate =>
  yearsOf(calendar.months).dateAt(countOf(calendar, day));

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  const { month, date, year } = fullDateOf(calendar, day);
  return { month, date, year: calendar.anchor.year === null ? null : year };
}

/** Its place in the week, or null for a day that has none. */
export function weekdayOf(calendar: Calendar, day: number): number | null {
  const { months, week } = calendar;
  if (!week) return null;
  const date = fullDateOf(calendar, day);
  const month = monthAt(months, date.month);
  if (!hasWeekdays(month)) return null;
  const count =
    month.firstWeekday !== undefined
      ? month.firstWeekday + date.date - firstDateOf(month)
      : week.first + (week.restarts ? date.date - 1 : yearsOf(months).weekdaysTo(date));
  return wrap(count, week.names.length);
}

/** "3 Frostmoon 412", or with all that a calendar can add, "Restday, 3 Frostmoon 412 AF (Lantern Night)". */
export function dateText(calendar: Calendar, day: number): string {
  const { months, week, anchor, era = '' } = calendar;
  const { month, date, year } = fullDateOf(calendar, day);
  const { name, between, festivals = [] } = monthAt(months, month);
  const standsAlone = between && lengthOf(months, month, year) === 1;
  const dated =
    name && `${standsAlone ? '' : date} ${name} ${anchor.year === null ? '' : `${year} ${era}`}`.trim();
  const text = [week?.names[weekdayOf(calendar, day) ?? -1], dated].filter(Boolean).join(', ');
  const feasts = festivals.flatMap((it) => (it.date === date && it.name ? it.name : [])).join(', ');
  return text && feasts ? `${text} (${feasts})` : text || feasts;
}

/** Where a day falls in its season. */
export interface TimeOfYear {
  season: Season;
  /** The season on the nearer side of it. */
  neighbour: Season;
  /** 0 at the height of the season, and a half where it turns. */
  leaning: number;
}

export const timeOfYear = remembering((calendar: Calendar, day: number): TimeOfYear => {
  const [years, count] = [yearsOf(calendar.months), countOf(calendar, day)];
  const { year } = years.dateAt(count);
  const starts = [...years.at(year - 1).seasons, ...years.at(year).seasons, ...years.at(year + 1).seasons];
  const now = starts.findLastIndex(({ start }) => start <= count);
  const { season } = starts[now] ?? monthAt(calendar.months, 0);
  const last = starts.findLastIndex((it, at) => at < now && it.season !== season);
  const [before, own] = [starts[last], starts[last + 1]];
  const after = starts.find((it, at) => at > now && it.season !== season);
  if (!before || !own || !after) return { season, neighbour: season, leaning: 0 };

  const [since, until] = [count + 0.5 - own.start, after.start - count - 0.5];
  const neighbour = since < until ? before.season : after.season;
  return { season, neighbour, leaning: 0.5 - Math.min(since, until) / (since + until) };
});

/** A figure for the day, from one for the height of each season. */
export const blend = (figures: Record<Season, number>, { season, neighbour, leaning }: TimeOfYear) =>
  figures[season] * (1 - leaning) + figures[neighbour] * leaning;

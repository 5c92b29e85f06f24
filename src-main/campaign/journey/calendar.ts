import type { CALENDAR } from '../../../src-shared/contract/journey.ts';
import { JOURNEY_LIMITS, type Calendar } from '../../../src-shared/journey.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { dateOf, timeOfYear, withDate, withMonths, withSeason } from '../../rules/journey/calendar.ts';
import type { Db } from '../../store/database.ts';
import { readJourney, writeJourney } from '../../store/journey.ts';
import { restsBefore } from '../../store/rests.ts';
import { hasBegun, readEvening, writeEvening } from '../../store/tonight.ts';
import { forgetWeather, readDays, writeDay } from '../../store/weather.ts';
import type { Handlers } from '../handlers.ts';
import { FORECAST_DAYS, rerollForecast, today } from './forecast.ts';

/** The forecast stands unless one of its days lands in another season. */
function changeCalendar(db: Db, change: (calendar: Calendar, today: number) => Calendar) {
  const [was, day] = [readJourney(db, 'calendar'), today(db)];
  const calendar = change(was, day);
  writeJourney(db, { calendar });
  const moved = Array.from(
    { length: FORECAST_DAYS + 1 },
    (_, ahead) => timeOfYear(was, day + ahead).season !== timeOfYear(calendar, day + ahead).season,
  );
  if (moved.includes(true)) rerollForecast(db, hasBegun(db) || !moved[0]);
}

export const calendar: Handlers<typeof CALENDAR> = {
  'calendar/months'(db, { months }) {
    changeCalendar(db, (calendar, day) => withMonths(calendar, day, months));
    return 'editing the months';
  },

  'calendar/date'(db, date) {
    changeCalendar(db, (calendar, day) => withDate(calendar, day, date));
    return 'setting the date';
  },

  'calendar/season'(db, { season }) {
    changeCalendar(db, (calendar, day) => withSeason(calendar, day, season));
    return 'setting the season';
  },

  'calendar/day'(db, { day }) {
    if (restsBefore(db, null, 1).length > 0)
      throw new Refusal('not-ready', 'The journal has begun counting days. Use “Skip days” to move on.');
    const [evening, calendar] = [readEvening(db), readJourney(db, 'calendar')];
    const forecast = readDays(db, evening.day, evening.day + JOURNEY_LIMITS.daysAhead);
    // Only the count changes: today keeps its date and its weather.
    writeEvening(db, { ...evening, day });
    writeJourney(db, { calendar: withDate(calendar, day, dateOf(calendar, evening.day)) });
    forgetWeather(db);
    for (const weather of forecast) writeDay(db, { ...weather, day: weather.day + day - evening.day });
    return 'setting the day';
  },
};

import { plainCalendar, timeOfYear } from '../../src-main/rules/journey/calendar.ts';
import { USUAL_CLIMATE } from '../../src-main/rules/journey/climates.ts';
import { rollDay } from '../../src-main/rules/journey/weather.ts';
import { isWet } from '../../src-shared/weather-text.ts';

export const YEAR = 364;

/** Years of a climate's weather, from the first day of spring. */
export function simulate(id, seed, years) {
  const world = { seed, calendar: plainCalendar(1, 'spring', 1), climate: { ...USUAL_CLIMATE, id } };
  let weather;
  return Array.from({ length: years * YEAR }, (_, index) => {
    weather = rollDay(world, index + 1, weather);
    return { ...weather, season: timeOfYear(world.calendar, index + 1).season };
  });
}

const average = (days, of) => days.reduce((total, day) => total + Number(of(day)), 0) / days.length;

/** Shares are of all days, and temperatures are midway between the high and the low. */
export function figuresOf(days) {
  const wet = ({ sky }) => isWet(sky);
  const warmth = (season) =>
    average(
      days.filter((day) => day.season === season),
      ({ high, low }) => (high + low) / 2,
    );
  const wetAfter = (wasWet) =>
    average(
      days.filter((_, index) => index > 0 && wet(days[index - 1]) === wasWet),
      wet,
    );
  return {
    summer: warmth('summer'),
    winter: warmth('winter'),
    wet: average(days, wet),
    snow: average(days, ({ sky }) => sky === 'snow'),
    fog: average(days, ({ sky }) => sky === 'fog'),
    windy: average(days, ({ wind }) => wind !== 'calm' && wind !== 'breeze'),
    wetAfterWet: wetAfter(true),
    wetAfterDry: wetAfter(false),
  };
}

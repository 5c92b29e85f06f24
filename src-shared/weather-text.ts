/** The words for a day's weather, which the screen, paper and the terminal share. */
import type { DayWeather, Unit, Wind } from './journey.ts';
import { capitalised, numeral } from './text.ts';
import type { Sky } from './vocabulary.ts';

export const WIND_NAMES: Record<Wind, string> = {
  calm: 'calm',
  breeze: 'breeze',
  strong: 'strong wind',
  gale: 'gale',
  storm: 'storm',
};

export const isWet = (sky: Sky) => sky === 'rain' || sky === 'snow';

/** Adding zero turns −0 into 0. */
export const inUnit = (celsius: number, unit: Unit) =>
  Math.round(unit === 'F' ? celsius * 1.8 + 32 : celsius) + 0;

/** Keeps a tenth of a degree, so that a whole number of °F reads back as it was typed. */
export const toCelsius = (degrees: number, unit: Unit) =>
  unit === 'F' ? Math.round((degrees - 32) / 0.18) / 10 : degrees;

/** "−6°". */
export const degrees = (celsius: number, unit: Unit) => `${numeral(inUnit(celsius, unit))}°`;

/** "−6 °C". */
export const temperature = (celsius: number, unit: Unit) => `${numeral(inUnit(celsius, unit))} °${unit}`;

/** "Steady snow". */
export const skyText = ({ name, sky, fall }: DayWeather) =>
  name || capitalised(isWet(sky) ? `${fall} ${sky}` : sky === 'cloud' ? 'overcast' : sky);

/** "Steady snow, breeze, high −1 °C, low −6 °C". */
export const dayText = (day: DayWeather, unit: Unit) =>
  `${skyText(day)}, ${WIND_NAMES[day.wind]}, high ${temperature(day.high, unit)}, low ${temperature(day.low, unit)}`;

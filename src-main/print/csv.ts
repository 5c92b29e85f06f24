import Papa from 'papaparse';
import { encounterName, skyOf } from '../../src-shared/headlines.ts';
import type { Written } from './wording.ts';

const HEADINGS = [
  ...[
    'Day',
    'Date',
    'Rest',
    'System',
    'Place',
    'Weather',
    'Fire hours',
    'Encounters',
    'Supplies left',
    'Notes',
  ],
  ...['Member', 'Job', 'Sleep', 'HP before', 'HP after', 'Max HP', 'Healed', 'Outcome'],
];

function rowsOf({ summary, note }: Written) {
  const { day, waypoint, rest, system, fire, encounters, members } = summary;
  const stock = (waypoint?.stock ?? []).map(({ name, after }) => `${name} ${after}`).join('; ');
  const night = [day, waypoint?.date, rest.title, system.name, waypoint?.place, skyOf(summary), fire?.hours];
  return members.map(({ name, job, sleep, hpBefore, maxHp, dawn }, index) => [
    ...[...night, encounters.map(encounterName).join('; '), stock, index === 0 ? note : ''],
    ...[
      name,
      job,
      sleep,
      hpBefore,
      dawn?.hp,
      maxHp,
      dawn?.healed,
      dawn?.marks.map(({ text }) => text).join('; '),
    ],
  ]);
}

/** A row for each member in each rest. Without the byte-order mark, Excel would misread accents. */
export function trekAsCsv(rests: Iterable<Written>): string {
  // Papa's own pattern misses a formula that runs over several lines.
  const lines = (rows: unknown[][]) => `${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
  return ['\ufeff', lines([HEADINGS]), ...Array.from(rests, (rest) => lines(rowsOf(rest)))].join('');
}

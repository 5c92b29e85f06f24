import type { Row } from '../../../src-shared/report.ts';
import { valueText } from '../../../src-shared/text.ts';
import { action, schemaOf } from '../../rules/engine/choices.ts';
import type { Played } from '../../rules/engine/play.ts';
import type { Db } from '../../store/database.ts';
import { readEncounterTables } from '../../store/encounter-tables.ts';
import { readJourney, writeJourney, type Aftermath } from '../../store/journey.ts';
import { placeNamed, readPlace, removePlace, writePlace, type Site } from '../../store/places.ts';
import { writeOverrides } from '../../store/tonight.ts';
import { newRowId } from '../ids.ts';

/** A named place remembers its site, and offers it to a party that comes back. */

const SITE_ROLL = 'site';
/** The choices, under any rest system, that describe the ground and not the party. */
const GROUND = [
  'terrain',
  'inhospitable',
  'desolate',
  'environment',
  'location',
  'structure',
  'safety',
  'comfort',
];

function siteOf(db: Db, { camp, scribe }: Played): { site: Site; siteName: string } {
  const { ask, row } = scribe.asks.get(SITE_ROLL) ?? {};
  const rolled = typeof row?.total === 'number' ? String(ask?.read(row.total)) : null;
  const call = row?.called ?? rolled;
  const ground = GROUND.flatMap((key) => scribe.choices.get(key) ?? []);
  const described = ground.flatMap(({ label, control, value }) =>
    value === true ? label : value ? `${label}: ${valueText(control, value).toLowerCase()}` : [],
  );
  const choices = Object.fromEntries(ground.map(({ key, value }) => [key, value]));
  return {
    site: { system: camp.night.system, call, choices, terrain: readJourney(db, 'terrain') },
    siteName:
      row?.outcomes.find(({ value }) => value === call)?.label.replace(/^\S+\. /, '') ?? described.join(', '),
  };
}

/** Notes a stay at a place. Without a night in camp, the place keeps the site that it had. */
export function visit(db: Db, name: string, day: number, played?: Played): Aftermath['place'] {
  if (name === '') return null;
  const before = placeNamed(db, name) ?? null;
  const place = before ?? { id: newRowId(), name, note: '', siteName: '', site: null };
  // A rest system with nothing to say of the ground does not erase what another knew.
  const found = played && siteOf(db, played);
  writePlace(db, { ...place, day, ...(found?.siteName || !place.siteName ? found : {}) });
  return { id: place.id, before };
}

/** Takes a visit back, and keeps the GM's edits since. */
export function unvisit(db: Db, visited: Aftermath['place']) {
  const place = visited && readPlace(db, visited.id);
  if (!place) return;
  const { day = place.day, site = null, siteName = '' } = visited.before ?? {};
  if (visited.before || place.note) writePlace(db, { ...place, day, site, siteName });
  else removePlace(db, place.id);
}

/** The parts of a remembered site that tonight differs in, and could take. A house rule may have removed some. */
function differences(db: Db, played: Played, site: Site): (() => void)[] {
  const { camp, scribe } = played;
  const now = siteOf(db, played).site;
  const changes = Object.entries(site.choices).flatMap(([key, value]) => {
    const choice = scribe.choices.get(key);
    const fits = choice && choice.value !== value && schemaOf(choice.control).safeParse(value).success;
    return fits ? () => choice.set(value) : [];
  });
  const { call, terrain } = site;
  if (
    call !== null &&
    call !== now.call &&
    scribe.asks.get(SITE_ROLL)?.row.outcomes.some(({ value }) => value === call)
  )
    changes.push(() => writeOverrides(db, { ...camp.night.overrides, [SITE_ROLL]: call }));
  if (terrain !== now.terrain && readEncounterTables(db).some(({ id }) => id === terrain))
    changes.push(() => writeJourney(db, { terrain }));
  return changes;
}

export function offerSite(db: Db, played: Played, name: string) {
  const place = name === '' ? undefined : placeNamed(db, name);
  if (!place) return;
  const { site, siteName, day, note } = place;
  const changes = site?.system === played.camp.night.system ? differences(db, played, site) : [];
  const text = [siteName && `${siteName}.`, note].filter(Boolean).join(' ');
  const rows: Row[] = [{ kind: 'note', label: `Last here on day ${day}`, text }];
  if (changes.length > 0) {
    const same = action('place/same', 'Use the same site', () => changes.forEach((change) => change()));
    rows.push({ kind: 'fields', label: '', fields: played.scribe.fieldsFor([same]) });
  }
  played.report.sections[0]?.rows.unshift(...rows);
}

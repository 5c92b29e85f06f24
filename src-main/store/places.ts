import type { Value } from '../../src-shared/field.ts';
import type { Place } from '../../src-shared/journey.ts';
import { put, remove, sql, type Db } from './database.ts';

/** What a rest system knew of the ground at a place. */
export interface Site {
  system: string;
  /** How its roll for the site came out, where it has one. */
  call: string | null;
  choices: Record<string, Value>;
  /** The encounter table that was in use. */
  terrain: string | null;
}

export type StoredPlace = Place & { site: Site | null };

type Row = Place & { site: string };
const SELECT = 'SELECT id, name, note, day, site_name AS siteName, site FROM places';
const fromRow = (row: Row): StoredPlace => ({ ...row, site: JSON.parse(row.site) as Site | null });

/** "Hex 0412" and "hex  0412" are one place, whichever apostrophe or dash the keyboard gave. */
const keyOf = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\p{Pd}/gu, '-');

function onePlace(db: Db, column: 'id' | 'key', value: string): StoredPlace | undefined {
  const row = sql<Row>(db, `${SELECT} WHERE ${column} = ?`).get(value);
  return row && fromRow(row);
}

export const readPlace = (db: Db, id: string) => onePlace(db, 'id', id);
export const placeNamed = (db: Db, name: string) => onePlace(db, 'key', keyOf(name));

/** The most lately visited first. */
export const findPlaces = (db: Db, text: string, count: number): Place[] =>
  sql<Row>(db, `${SELECT} WHERE instr(key, ?) > 0 ORDER BY day DESC LIMIT ?`)
    .all(keyOf(text), count)
    .map(({ site, ...place }) => place);

export function writePlace(db: Db, { siteName, site, ...place }: StoredPlace) {
  put(db, 'places', { ...place, key: keyOf(place.name), site_name: siteName, site: JSON.stringify(site) });
}

export const removePlace = (db: Db, id: string) => remove(db, 'places', { id });

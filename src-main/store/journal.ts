import type { JournalEntry, TrekPoint } from '../../src-shared/contract/journal.ts';
import { gistOf, titleOf } from '../../src-shared/headlines.ts';
import type { Summary } from '../../src-shared/summary.ts';
import { sum } from '../rules/engine/dice.ts';
import { put, remove, sql, type Db } from './database.ts';

/** A search ignores case and accents, in every script. SQLite's own LIKE folds only ASCII. */
const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function wordsOf(summary: Summary): string {
  const { waypoint, setting, season, system, log, encounters, members } = summary;
  const texts = [
    [titleOf(summary), gistOf(summary), waypoint?.date ?? '', setting, season, system.name],
    log.map(({ label }) => label),
    encounters.map(({ story }) => story),
    members.flatMap(({ name, job, dawn }) => [name, job, ...(dawn?.marks ?? []).map(({ text }) => text)]),
  ];
  return [...new Set(folded(texts.flat().join(' ')).split(/\s+/))].join(' ');
}

export function addEntry(db: Db, rest: number, summary: Summary) {
  const counted = summary.members.filter(({ dawn }) => typeof dawn?.hp === 'number');
  const total = (amounts: number[]) => (counted.length > 0 ? sum(amounts) : null);
  const stock = (summary.waypoint?.stock ?? []).map(({ id, name, after }) => ({ id, name, amount: after }));
  put(db, 'journal', {
    rest,
    day: summary.day,
    title: titleOf(summary),
    gist: gistOf(summary),
    hp: total(counted.map(({ dawn }) => dawn?.hp ?? 0)),
    max_hp: total(counted.map(({ maxHp, dawn }) => maxHp ?? dawn?.hp ?? 0)),
    stock: JSON.stringify(stock),
    words: wordsOf(summary),
  });
}

/** The newest entries before an id that hold every word of the search, in themselves or in their notes. */
export const findEntries = (db: Db, search: string, before: number | null, count: number) =>
  sql<JournalEntry>(
    db,
    `SELECT rest AS id, title, gist, substr(coalesce(notes.text, ''), 1, 200) AS note
     FROM journal JOIN rests ON rests.id = rest LEFT JOIN notes USING (seed)
     WHERE rest < ? AND NOT EXISTS (
       SELECT 1 FROM json_each(?) WHERE instr(journal.words || ' ' || coalesce(notes.words, ''), value) = 0
     ) ORDER BY rest DESC LIMIT ?`,
  ).all(
    before ?? Number.MAX_SAFE_INTEGER,
    JSON.stringify(folded(search).split(/\s+/).filter(Boolean)),
    count,
  );

/** Every rest of those days, oldest first. */
export const trekBetween = (db: Db, from: number, to: number): TrekPoint[] =>
  sql<Omit<TrekPoint, 'stock'> & { stock: string }>(
    db,
    'SELECT rest, day, hp, max_hp AS maxHp, stock FROM journal WHERE day BETWEEN ? AND ? ORDER BY rest',
  )
    .all(from, to)
    .map((point) => ({ ...point, stock: JSON.parse(point.stock) as TrekPoint['stock'] }));

export const readNote = (db: Db, seed: string) =>
  sql<{ text: string }>(db, 'SELECT text FROM notes WHERE seed = ?').get(seed)?.text ?? '';

export function writeNote(db: Db, seed: string, text: string) {
  if (text.trim() === '') remove(db, 'notes', { seed });
  else put(db, 'notes', { seed, text, words: folded(text) });
}

export const readReveals = (db: Db, seed: string): number[] =>
  sql<{ encounter: number }>(db, 'SELECT encounter FROM reveals WHERE seed = ?')
    .all(seed)
    .map(({ encounter }) => encounter);

export function writeReveal(db: Db, seed: string, encounter: number, revealed: boolean) {
  (revealed ? put : remove)(db, 'reveals', { seed, encounter });
}

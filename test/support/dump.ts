/** Every row of a campaign's data, without its undo history. */
export function dumpOf(db) {
  const tables = db
    .prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'undo_*'`)
    .pluck()
    .all();
  const rowsOf = (table) =>
    db
      .prepare(`SELECT * FROM ${table}`)
      .all()
      .map((row) => JSON.stringify(row))
      .sort();
  return Object.fromEntries(tables.map((table) => [table, rowsOf(table)]));
}

import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Refusal } from '../../src-shared/refusal.ts';
import type { Db } from './database.ts';
import { APPLICATION_ID, FORMAT_VERSION, migrate, versionOf } from './migrations.ts';
import { watchForChanges } from './undo.ts';

function prepare(db: Db): Db {
  db.pragma('journal_mode = WAL');
  // What the screen shows as saved has reached the disk.
  db.pragma('synchronous = FULL');
  migrate(db);
  watchForChanges(db);
  return db;
}

function connect(path: string, fileMustExist: boolean): Db {
  const db = new Database(path, { fileMustExist, timeout: 0 });
  // Held until the campaign closes, so that no other copy of Emberwatch can open it.
  db.pragma('locking_mode = EXCLUSIVE');
  return db;
}

export const createCampaignFile = (path: string): Db => prepare(connect(path, false));

export function openCampaignFile(path: string): Db {
  const refuse = (cause: string) => new Refusal('bad-file', `${path}: ${cause}`);
  if (!existsSync(path)) throw refuse('there is no such file.');

  let db: Db | undefined;
  try {
    db = connect(path, true);
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
      throw refuse('this is not a campaign.');
    if (versionOf(db) > FORMAT_VERSION)
      throw refuse('a newer Emberwatch saved this campaign. Update to open it.');
    return prepare(db);
  } catch (error) {
    db?.close();
    if (!(error instanceof Database.SqliteError)) throw error;
    throw refuse(
      error.code === 'SQLITE_BUSY' ? 'this campaign is already open elsewhere.' : `${error.message}.`,
    );
  }
}

import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Refusal } from '../../src-shared/refusal.ts';
import type { Db } from './database.ts';
import { APPLICATION_ID, FORMAT_VERSION, migrate, versionOf } from './migrations.ts';
import { watchForChanges } from './undo.ts';

/** From "The Database Header" in SQLite's file format. */
const HEADER = { length: 100, start: 'SQLite format 3\0', pageSize: 16, applicationId: 68 };
const DAMAGED = 'this campaign is damaged or cut short';

const refuse = (cause: string) => new Refusal('bad-file', `${cause}.`);

function prepare(db: Db): Db {
  db.pragma('journal_mode = WAL');
  // What the screen shows as saved has reached the disk. On macOS that takes both.
  db.pragma('synchronous = FULL');
  db.pragma('fullfsync = ON');
  db.pragma('temp_store = MEMORY');
  // 2 MB holds all that play touches. A backup would fill any larger cache with pages that are read once.
  db.pragma('cache_size = -2000');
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

/** Where SQLite keeps the latest changes of an open campaign. It would apply them to any file at that path. */
export const logOf = (path: string) => `${path}-wal`;

/** Moves the log's changes into the campaign's own file, wherever that has got to. */
export const foldLog = (db: Db) => void db.pragma('wal_checkpoint(TRUNCATE)');

/** The folder counts too, since SQLite keeps its log beside the file. */
export function isReadOnly(path: string): boolean {
  try {
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
    // The system lets an administrator write to a file that is marked read-only.
    return (statSync(path).mode & 0o222) === 0;
  } catch {
    return existsSync(path);
  }
}

/** Read by hand, because SQLite would write to another program's database just by opening and closing it. */
function checkHeader(path: string) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw refuse('there is no such file. It may have been moved, or be on a drive that is unplugged');
  if (!stats.isFile()) throw refuse('this is not a campaign file');
  if (stats.size === 0) throw refuse('this file is empty');

  const [file, header] = [openSync(path, 'r'), Buffer.alloc(HEADER.length)];
  const length = readSync(file, header);
  closeSync(file);
  if (!header.toString('latin1').startsWith(HEADER.start))
    throw refuse('this is not a campaign, or its start is damaged');
  if (length < HEADER.length) throw refuse(DAMAGED);
  if (header.readUInt32BE(HEADER.applicationId) !== APPLICATION_ID)
    throw refuse('this is another program’s database, and not a campaign');
  // SQLite reads a short last page as zeros, without complaint. After a crash, the log holds that page.
  if (stats.size % header.readUInt16BE(HEADER.pageSize) !== 0 && !existsSync(logOf(path)))
    throw refuse(DAMAGED);
}

/** Puts what the system or SQLite said of a file into the GM's words. */
function causeOf(error: unknown): unknown {
  if (error instanceof Refusal || !(error instanceof Error && 'code' in error)) return error;
  if (error.code === 'SQLITE_BUSY')
    return refuse('this campaign is already open in another Emberwatch. Close it there first');
  if (/SQLITE_FULL|ENOSPC/.test(String(error.code)))
    return refuse('the disk is full. Make some room, and try again');
  if (/EACCES|EPERM/.test(String(error.code))) return refuse('you do not have permission to open this file');
  return refuse(/CORRUPT|NOTADB/.test(String(error.code)) ? DAMAGED : error.message);
}

interface Care {
  /** Skips the check of every page, which takes longer the longer the campaign is. */
  trusted?: boolean;
  beforeUpgrade?: (db: Db) => void;
}

/** A file that is refused is left as it was. */
export function openCampaignFile(path: string, { trusted = false, beforeUpgrade }: Care = {}): Db {
  let db: Db | undefined;
  let upgrading = false;
  try {
    checkHeader(path);
    if (isReadOnly(path))
      throw refuse('this campaign or its folder is read-only, so no night could be saved');
    db = connect(path, true);
    if (versionOf(db) > FORMAT_VERSION)
      throw refuse('a newer Emberwatch saved this campaign. Update to open it');
    if (versionOf(db) < 1) throw refuse(DAMAGED);
    if (!trusted && db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw refuse(DAMAGED);
    upgrading = versionOf(db) < FORMAT_VERSION;
    if (upgrading) beforeUpgrade?.(db);
    return prepare(db);
  } catch (error) {
    db?.close();
    const cause = causeOf(error);
    throw upgrading && cause instanceof Refusal
      ? new Refusal(cause.code, `this campaign could not be upgraded: ${cause.message}`)
      : cause;
  }
}

import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, parse } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Backup } from '../../src-shared/contract/backups.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import { logOf } from './campaign-file.ts';
import type { Db } from './database.ts';
import { thinned } from './thinning.ts';

const BACKUP_NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (opening|nights|upgrade|restore|moved)\.emberwatch$/;
const UNFINISHED = '.part';
/** What a crash leaves of a backup that was being written. */
const ABANDONED = /\.emberwatch\.(part|\d+$)/;

/** The backups of one campaign. They go by its path, since a damaged file cannot say which campaign it is. */
export class Shelf {
  readonly folder: string;
  readonly #campaign: string;

  constructor(dataFolder: string, campaign: string) {
    const mark = createHash('sha256').update(campaign).digest('hex').slice(0, 8);
    this.folder = join(dataFolder, 'backups', `${[...parse(campaign).name].slice(0, 50).join('')} ${mark}`);
    this.#campaign = campaign;
  }

  /** Newest first. */
  list(): Backup[] {
    return this.#files()
      .flatMap((id) => {
        const [, hour, minute, second, occasion] = BACKUP_NAME.exec(id) ?? [];
        return occasion
          ? { id, time: Date.parse(`${hour}:${minute}:${second}`), occasion: occasion as Backup['occasion'] }
          : [];
      })
      .sort((a, b) => b.time - a.time);
  }

  pathOf(id: string): string {
    if (!this.list().some((backup) => backup.id === id))
      throw new Refusal('not-found', 'That backup is no longer there.');
    return join(this.folder, id);
  }

  /** For when the next step must not be taken without it. Page for page, so that it works on a damaged file. */
  addAtOnce(db: Db, occasion: Backup['occasion']) {
    writeFileAtomic.sync(this.#newPath(occasion), db.serialize());
  }

  /** Copies a few pages at a time, so that play goes on meanwhile. Then it clears out the old. */
  async add(db: Db, occasion: Backup['occasion']) {
    const path = this.#newPath(occasion);
    await db.backup(path + UNFINISHED);
    renameSync(path + UNFINISHED, path);
    const abandoned = this.#files().filter((name) => ABANDONED.test(name));
    const old = thinned(this.list(), Date.now()).map(({ id }) => id);
    for (const name of [...abandoned, ...old]) rmSync(join(this.folder, name), { force: true });
  }

  /** Notes how the campaign was left, for `isAsClosed`. */
  noteClosing() {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, 'closed'), this.#fingerprint());
  }

  /** Whether nothing has touched the campaign since Emberwatch closed it. */
  isAsClosed(): boolean {
    const note = join(this.folder, 'closed');
    return (
      existsSync(note) &&
      !existsSync(logOf(this.#campaign)) &&
      readFileSync(note, 'utf8') === this.#fingerprint()
    );
  }

  #fingerprint(): string {
    const stats = statSync(this.#campaign, { bigint: true, throwIfNoEntry: false });
    return `${stats?.size} ${stats?.mtimeNs} ${stats?.ctimeNs}`;
  }

  #files = () => (existsSync(this.folder) ? readdirSync(this.folder) : []);

  #newPath(occasion: Backup['occasion']): string {
    mkdirSync(this.folder, { recursive: true });
    return join(this.folder, `${new Date().toISOString().replaceAll(':', '-')} ${occasion}.emberwatch`);
  }
}

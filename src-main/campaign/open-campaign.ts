import { statSync } from 'node:fs';
import type { Backup } from '../../src-shared/contract/backups.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import type { CampaignScreen } from '../../src-shared/screen.ts';
import { openCampaignFile } from '../store/campaign-file.ts';
import type { Db } from '../store/database.ts';
import { Shelf } from '../store/shelf.ts';
import { drawCampaign } from './screen.ts';

const BACK_UP_AFTER = { rests: 5, ms: 10 * 60_000 };

const identityOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** Closes the file if its rows make no campaign. */
export function firstScreenOf(db: Db): CampaignScreen {
  try {
    return drawCampaign(db);
  } catch (error) {
    db.close();
    throw new Refusal('bad-file', `this campaign is damaged: ${(error as Error).message}`);
  }
}

/** A campaign's file for as long as it is open, with its screen and its backups. */
export class OpenCampaign {
  readonly db: Db;
  readonly shelf: Shelf;
  screen: CampaignScreen;
  /** Why the last backup failed. */
  backupTrouble: string | null = null;
  /** Settles when no backup is under way. */
  backingUp = Promise.resolve();

  readonly #identity: bigint | undefined;
  #backedUp: { rest: number; time: number };

  constructor(dataFolder: string, path: string) {
    this.shelf = new Shelf(dataFolder, path);
    const trusted = this.shelf.isAsClosed();
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    this.db = openCampaignFile(path, { trusted, beforeUpgrade: (db) => this.shelf.addAtOnce(db, 'upgrade') });
    this.screen = firstScreenOf(this.db);
    this.#identity = identityOf(path);

    this.#backedUp = this.#now();
    const [newest] = this.shelf.list();
    if (!trusted || !newest || newest.time < changedAt) this.#backUp('opening');
  }

  /** One transaction. The screen is drawn inside it, so a change that leaves tonight unplayable is refused. */
  change(work: (db: Db) => void) {
    const { db } = this;
    // The system would go on taking writes for a file that no longer has a name.
    if (identityOf(db.name) !== this.#identity) {
      throw new Refusal(
        'not-saved',
        `That was not saved: ${db.name} has been moved, replaced or deleted. Use “Save a copy”, and open the copy.`,
      );
    }
    this.screen = db.transaction(() => {
      work(db);
      return drawCampaign(db);
    })();

    const [now, last] = [this.#now(), this.#backedUp];
    const due = now.rest - last.rest >= BACK_UP_AFTER.rests || now.time - last.time >= BACK_UP_AFTER.ms;
    if (now.rest > last.rest && due) this.#backUp('nights');
  }

  /** Leaves the file whole and alone in its folder. */
  close() {
    this.db.close();
    try {
      if (identityOf(this.db.name) === this.#identity) this.shelf.noteClosing();
    } catch {
      // Without the note, the next opening only checks the file more closely.
    }
  }

  #now = () => ({ rest: this.screen.lastRest?.id ?? 0, time: Date.now() });

  #backUp(occasion: Backup['occasion']) {
    this.#backedUp = this.#now();
    this.backingUp = this.backingUp
      .then(async () => {
        if (this.db.open) await this.shelf.add(this.db, occasion);
        this.backupTrouble = null;
      })
      .catch((error: Error) => void (this.backupTrouble = `The last backup failed: ${error.message}.`));
  }
}

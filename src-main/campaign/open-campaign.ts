import type { Odds } from '../../src-shared/odds.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import type { CampaignScreen } from '../../src-shared/screen.ts';
import { oddsOfDay } from '../rules/day/play-day.ts';
import { onceEach } from '../rules/engine/plain-data.ts';
import { discard } from '../store/atomic-files.ts';
import type { BackupFolder } from '../store/backup-folder.ts';
import { CannotOpenError, damaged, openCampaignFile } from '../store/campaign-file.ts';
import type { Db } from '../store/database.ts';
import { identityPage, readIdentity, savesBy } from '../store/file-identity.ts';
import { backupsOf, claimBackups } from '../store/find-backups.ts';
import { isDamage, isIntactCopy } from '../store/integrity.ts';
import { LockedFile } from '../store/locked-file.ts';
import { BackupScheduler } from './backup-scheduler.ts';
import { withOptionLists } from './option-lists.ts';
import { drawCampaign } from './screen.ts';
import { today } from './today.ts';

/** For work whose failure loses nothing, and must not stop the GM. */
export function bestEffort(work: () => void) {
  try {
    work();
  } catch (error) {
    console.error(`Something was skipped: ${(error as Error).message}`);
  }
}

/** Closes the file if its rows make no campaign. */
function orDamaged<T>(db: Db, read: () => T): T {
  try {
    return read();
  } catch (error) {
    db.close();
    if (isDamage(error)) throw damaged();
    console.error(`The campaign could not be read: ${(error as Error).message}`);
    throw new CannotOpenError('damaged', 'this campaign is damaged: what it holds makes no sense.');
  }
}

export function firstScreenOf(db: Db): CampaignScreen {
  return orDamaged(db, () => {
    readIdentity(db);
    return withOptionLists(drawCampaign(db));
  });
}

function backUpBeforeUpgrade(db: Db, folder: BackupFolder) {
  const draft = folder.newDraft();
  try {
    db.prepare('VACUUM INTO ?').run(draft);
    if (!isIntactCopy(draft)) throw damaged();
    folder.keep(draft, { occasion: 'upgrade', time: Date.now(), stamp: '' });
  } finally {
    discard(draft);
  }
}

/** Many inputs, such as a note or a route, leave the day as it was. */
const oddsOnce = onceEach(oddsOfDay);

const strayLogNotice = (log: string) =>
  'This campaign’s file was replaced by another version after Emberwatch last stopped. It has opened whole. ' +
  `The last inputs to the earlier version do not fit it, and are set aside in ${log}`;

const OLDER_NOTICE =
  'This campaign’s file has been replaced by an older version since you last played it on this computer. ' +
  'The later play is under “Backups” in the campaign’s menu.';

/** A campaign's file for as long as it is open, with its screen and its backups. */
export class OpenCampaign {
  readonly db: Db;
  readonly campaignId: string;
  readonly file: LockedFile;
  readonly backups: BackupScheduler;
  screen: CampaignScreen;
  /** What the GM should know of how it came to be open, until she dismisses it. */
  notice: string | null = null;

  #counted: { screen: CampaignScreen; odds: Odds | null } | undefined;

  /** `onWarningsChange` hears when damage is found, or backups fail or work again. */
  constructor(dataFolder: string, path: string, onWarningsChange: () => void) {
    let found: BackupFolder | undefined;
    this.db = openCampaignFile(path, {
      beforeUpgrade(db) {
        found = backupsOf(dataFolder, path, identityPage(db) && readIdentity(db));
        backUpBeforeUpgrade(db, found);
      },
      onSetAside: (log) => (this.notice = strayLogNotice(log)),
    });
    this.screen = firstScreenOf(this.db);
    this.file = orDamaged(this.db, () => new LockedFile(this.db));

    const identity = readIdentity(this.db);
    const folder = found ?? backupsOf(dataFolder, path, identity);
    this.campaignId = identity.campaignId;
    const { last } = folder.manifest;
    if (last && savesBy(last.stamp) > savesBy(this.file.stamp)) {
      this.notice = [this.notice, OLDER_NOTICE].filter(Boolean).join('\n');
      bestEffort(() => folder.markLastAsReplaced());
    }
    bestEffort(() => claimBackups(dataFolder, folder, path, identity.campaignId));
    this.backups = new BackupScheduler(this.db, this.file, folder, onWarningsChange);
    this.backups.backUp('opening');
  }

  /** Settles when no backup is under way. */
  get backingUp(): Promise<void> {
    return this.backups.settled;
  }

  /** Counted once for each screen, and outside its transaction: a fault in the odds must not stop play. */
  get odds(): Odds | null {
    if (this.#counted?.screen !== this.screen) {
      let odds = null;
      bestEffort(() => (odds = oddsOnce(today(this.db))));
      this.#counted = { screen: this.screen, odds };
    }
    return this.#counted.odds;
  }

  /** False once the file has been moved, replaced or deleted, or its drive has gone. */
  get isInPlace(): boolean {
    return this.file.isAt(this.db.name) && !this.file.isOverwritten;
  }

  /** The system would go on taking writes for a file that has lost its name, or now holds another version. */
  checkInPlace() {
    if (this.isInPlace) return;
    throw new Refusal(
      'not-saved',
      'That was not saved: the campaign’s file has been moved, replaced or deleted. Open it again, or use “Save a copy”.',
    );
  }

  /** One transaction. The screen is drawn inside it, so a change that leaves tonight unplayable is refused. */
  change(work: (db: Db) => void) {
    const { db } = this;
    this.checkInPlace();
    if (this.file.isTouched) this.backups.checkAfresh();
    this.screen = this.file.save(() => {
      work(db);
      return withOptionLists(drawCampaign(db));
    });
    this.backups.afterChange();
  }

  /** Backs up the latest play, and leaves the file alone in its folder. */
  close() {
    const { backups, file } = this;
    backups.stop();
    bestEffort(() => {
      if (file.isOverwritten) return;
      if (!this.isInPlace) backups.backUpSync('moved');
      else if (!backups.damaged && !backups.folder.holds(file.stamp)) backups.backUpSync('closing');
    });
    file.close();
  }
}
